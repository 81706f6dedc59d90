// A phone opens a file with fewer rights than a site has.
import { attempt } from 'es-toolkit/util'

function memoryStorage(): Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> {
  const items = new Map<string, string>()
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  }
}

/** Stands in for what the browser withholds, and tells whether its storage is real. */
export function equipBrowser(): boolean {
  const uuid = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-')
  if (!isSecureContext) Object.assign(crypto, { randomUUID: uuid })
  const [refused] = attempt(() => localStorage.getItem(''))
  if (refused) Object.defineProperty(window, 'localStorage', { value: memoryStorage() })
  return !refused
}

/** By the phone's own way to share, or else as a download. */
export async function handOver(file: File): Promise<void> {
  const shared = { files: [file] }
  const failure = navigator.canShare?.(shared)
    ? await navigator.share(shared).catch((error: Error) => error)
    : new Error()
  if (!failure || failure.name === 'AbortError') return
  Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name }).click()
}
