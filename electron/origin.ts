import { readFile } from 'node:fs/promises'
import { join, sep } from 'node:path'
import { app, protocol } from 'electron'
import { lookup } from 'mrmime'
import { CONTENT_SECURITY_POLICY } from '@/host/content-security-policy'

/** Fixed for good: IndexedDB is kept per origin. */
const APP_ORIGIN = 'app://matricule'

export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL
export const START_URL = `${DEV_SERVER ?? APP_ORIGIN}/`

export function isAppUrl(url: string): boolean {
  return url.startsWith(START_URL)
}

export function registerAppScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true }
  protocol.registerSchemesAsPrivileged([{ scheme: 'app', privileges }])
}

async function respond({ url }: Request): Promise<Response> {
  const root = join(app.getAppPath(), 'out', 'renderer')
  const { pathname } = new URL(url)
  const path = join(root, pathname === '/' ? 'index.html' : pathname)
  const body = isAppUrl(url) && path.startsWith(root + sep) ? await readFile(path).catch(() => null) : null
  if (!body) return new Response(null, { status: 404 })
  const headers = {
    'Content-Type': lookup(path) ?? 'application/octet-stream',
    'Content-Security-Policy': `${CONTENT_SECURITY_POLICY}; frame-ancestors 'none'`,
    'X-Content-Type-Options': 'nosniff',
  }
  return new Response(new Uint8Array(body), { headers })
}

export function serveApp(): void {
  protocol.handle('app', respond)
}
