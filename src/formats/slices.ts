/** How long work is followed and stopped. */
export interface Watcher {
  signal?: AbortSignal
  onProgress?(share: number): void
}

/** Short enough that the window still answers a click at once. */
const SLICE_MS = 30

/** Lets the window paint. A timer would do, but a hidden window runs only one a second. */
function breathe(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel()
    port1.addEventListener('message', () => (port1.close(), resolve()))
    port1.start()
    port2.postMessage(null)
  })
}

/** Maps a long list without freezing the window. Throws the signal's reason once it is aborted. */
export async function mapInSlices<From, To>(
  list: readonly From[],
  convert: (element: From, index: number) => To,
  { signal, onProgress }: Watcher = {},
): Promise<To[]> {
  const converted: To[] = []
  let sliceEnd = performance.now() + SLICE_MS
  for (const [index, element] of list.entries()) {
    if (performance.now() > sliceEnd) {
      onProgress?.(index / list.length)
      await breathe()
      sliceEnd = performance.now() + SLICE_MS
    }
    signal?.throwIfAborted()
    converted.push(convert(element, index))
  }
  return converted
}
