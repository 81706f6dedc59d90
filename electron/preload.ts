import { contextBridge, ipcRenderer } from 'electron'
import { BRIDGE_NAME, NOTICES, REQUESTS, STREAMS } from '@/host/bridge'

// One named function per channel: the page never holds ipcRenderer, nor names a channel itself.
const ask = [...REQUESTS, ...STREAMS].map((name) => [
  name,
  (argument: unknown) => ipcRenderer.invoke(name, argument),
])
const on = NOTICES.map((name) => [
  name,
  (listener: (notice: unknown) => void) => void ipcRenderer.on(name, (_event, notice) => listener(notice)),
])

contextBridge.exposeInMainWorld(BRIDGE_NAME, { ask: Object.fromEntries(ask), on: Object.fromEntries(on) })

// Has Chromium open its database files while the page's scripts load. A failure is met again, and told, later.
indexedDB.databases().catch(() => undefined)
