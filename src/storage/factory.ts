const ANSWER_MS = 2000

let frame: HTMLIFrameElement | undefined

const current = (): IDBFactory => frame?.contentWindow?.indexedDB ?? indexedDB

/** The page's way in to IndexedDB, which can be replaced. */
export const factory: IDBFactory = {
  open: (name, version) => current().open(name, version),
  deleteDatabase: (name) => current().deleteDatabase(name),
  databases: () => current().databases(),
  cmp: (a, b) => current().cmp(a, b),
}

/** After some failed writes, Chromium never answers the page's own factory again. That of a new frame works. */
export async function replaceSilentFactory(): Promise<void> {
  const answered = (): boolean => true
  const silence = new Promise<boolean>((resolve) => setTimeout(resolve, ANSWER_MS, false))
  if (await Promise.race([factory.databases().then(answered, answered), silence])) return
  frame?.remove()
  frame = document.head.appendChild(document.createElement('iframe'))
}
