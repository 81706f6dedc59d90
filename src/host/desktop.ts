import { Refusal } from '@/rules/core/message'
import { REQUESTS, type Bridge, type Requests } from './bridge'
import type { Host } from './host'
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
  const { readyToClose, ...requests } = requestsOver(bridge)
  return {
    kind: 'desktop',
    ...requests,
    vault: requests,
    onBackupsChanged: bridge.on.backupsChanged,
    onCommand: bridge.on.command,
    guardClose({ flush }) {
      bridge.on.closing(() => {
        settleField()
        void flush().then(readyToClose)
      })
    },
  }
}
