import { app, type Session, type WebContents } from 'electron'
import { DEV_SERVER, isAppUrl } from './origin'

/** Writing to the clipboard, which does not let the page read it. */
const MAY_COPY = 'clipboard-sanitized-write'

function isAllowed(url: string): boolean {
  if (isAppUrl(url) || /^(data|blob):/.test(url)) return true
  return (
    DEV_SERVER !== undefined &&
    (url.startsWith(DEV_SERVER.replace('http', 'ws')) || url.startsWith('devtools:'))
  )
}

function closeSession(session: Session): void {
  // The spellchecker would fetch its dictionaries as soon as the session exists.
  session.setSpellCheckerEnabled(false)
  session.setSpellCheckerLanguages([])
  session.setSpellCheckerDictionaryDownloadURL('app://none/')
  session.setPermissionRequestHandler((_contents, permission, answer) => answer(permission === MAY_COPY))
  session.setPermissionCheckHandler(() => false)
  session.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !isAllowed(url) }))
  session.on('will-download', (event) => event.preventDefault())
}

function confine(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  contents.on('will-attach-webview', (event) => event.preventDefault())
  contents.on('will-frame-navigate', (event) => {
    // Only a reload of the page itself goes through.
    if (event.url.split('#')[0] !== contents.getURL().split('#')[0]) event.preventDefault()
  })
}

/** No network, no permission but to copy, no other page. Must run before the app is ready. */
export function lockDown(): void {
  // Chromium's own services bypass the request filter; with no name resolving, they reach nothing.
  // The older spelling, ~NOTFOUND, is now taken for a host name and handed to the resolver.
  if (!DEV_SERVER) app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ^NOTFOUND')
  app.commandLine.appendSwitch('no-proxy-server')
  app.commandLine.appendSwitch('disable-background-networking')
  app.on('session-created', closeSession)
  app.on('web-contents-created', (_event, contents) => confine(contents))
}
