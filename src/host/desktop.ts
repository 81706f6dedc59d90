import type { Watcher } from '@/formats/slices'
import { Refusal } from '@/core/i18n/message'
import { REQUESTS, STREAMS, type Bridge, type FileTicket, type Requests, type Streams } from './bridge'
import { readWhole, type Host, type PendingFile } from './host'
import { settleField } from './settle-field'

function requestsOver(bridge: Bridge): Requests & Streams {
  async function ask(name: keyof Bridge['ask'], argument?: unknown): Promise<unknown> {
    const reply = await bridge.ask[name](argument)
    if (!reply.ok) throw new Refusal(reply.reason)
    return reply.value
  }

  async function* pulled(name: keyof Streams, argument?: unknown): AsyncGenerator<unknown> {
    const stream = await ask(name, argument)
    try {
      for (let chunk = await ask('pull', stream); chunk; chunk = await ask('pull', stream)) yield chunk
    } finally {
      await ask('drop', stream)
    }
  }

  return Object.fromEntries([
    ...REQUESTS.map((name) => [name, (argument?: unknown) => ask(name, argument)]),
    ...STREAMS.map((name) => [name, (argument?: unknown) => pulled(name, argument)]),
  ]) as Requests & Streams
}

export function desktopHost(bridge: Bridge): Host {
  const requests = requestsOver(bridge)
  const { readyToClose, pickFiles, collectFiles, readFile, deliverPdf, cancelPdf } = requests
  const pending = (tickets: FileTicket[]): PendingFile[] =>
    tickets.map(({ ticket, ...file }) => ({ ...file, read: () => readFile(ticket) }))
  const watchers = new Map<number, Watcher>()
  let lastTicket = 0
  bridge.on.pdfProgress(({ ticket, share }) => watchers.get(ticket)?.onProgress?.(share))
  return {
    kind: 'desktop',
    ...requests,
    openVault: async () => requests,
    onBackupsChanged: bridge.on.backupsChanged,
    onCommand: bridge.on.command,
    async openFile(kind) {
      const [file] = pending(await pickFiles(kind))
      return file ? readWhole(file) : null
    },
    chooseBackup: async () => pending(await pickFiles('matricule'))[0] ?? null,
    async saveBackup(title, chunks) {
      const stream = await requests.startBackupFile(title)
      if (stream === null) return null
      try {
        for await (const bytes of chunks) await requests.push({ stream, bytes })
        return { name: await requests.finish(stream), warnings: [] }
      } finally {
        await requests.drop(stream)
      }
    },
    chooseFiles: async () => pending(await pickFiles()),
    savePdf(request, watcher) {
      const ticket = ++lastTicket
      watchers.set(ticket, watcher)
      watcher.signal?.addEventListener('abort', () => void cancelPdf(ticket))
      return deliverPdf({ ticket, request }).finally(() => watchers.delete(ticket))
    },
    onFiles(listener) {
      async function collect(): Promise<void> {
        const tickets = await collectFiles()
        if (tickets.length > 0) listener(pending(tickets))
      }
      bridge.on.filesArrived(collect)
      void collect()
    },
    guardClose({ flush }) {
      bridge.on.closing(() => {
        settleField()
        void flush().then(readyToClose)
      })
    },
  }
}
