import { statSync } from 'node:fs'
import { join } from 'node:path'

/** The size on disk of every script that the page has run so far, as its debugger lists them. */
export async function scriptBytes(page) {
  const session = await page.context().newCDPSession(page)
  const urls = new Set<string>()
  session.on('Debugger.scriptParsed', ({ url }) => /^app:.*\.js$/.test(url) && urls.add(url))
  await session.send('Debugger.enable')
  await session.detach()
  if (urls.size === 0) throw new Error('The debugger listed no script')
  return [...urls].reduce((sum, url) => sum + statSync(join('out/renderer', new URL(url).pathname)).size, 0)
}
