import type { Watcher } from '@/formats/slices'
import { Refusal } from '@/rules/core/message'
import { REQUESTS, type Bridge, type Requests } from './bridge'
import type { Host, PendingFile } from './host'
import { settleField } from './settle-field'

function requestsOver(bridge: Bridge): Requests {
  const entries = REQUESTS.map((name) => [
    name,
    async (argument?: unknown): Promise<unknown> => {
      const reply = await bridge.ask[name](argument)
      if (!reply.ok) throw new Refusal(reply.reason)
      return reply.value
    },
  ])
  return Object.fromEntries(entries) as Requests
}

export function desktopHost(bridge: Bridge): Host {
  const { readyToClose, pickFiles, collectFiles, readFile, deliverPdf, cancelPdf, ...requests } =
    requestsOver(bridge)
  const pending = (tickets: number[]): PendingFile[] => tickets.map((ticket) => () => readFile(ticket))
  const watchers = new Map<number, Watcher>()
  let lastTicket = 0
  bridge.on.pdfProgress(({ ticket, share }) => watchers.get(ticket)?.onProgress?.(share))
  return {
    kind: 'desktop',
    ...requests,
    vault: requests,
    onBackupsChanged: bridge.on.backupsChanged,
    onCommand: bridge.on.command,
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
