// Before anything loads Dexie, which looks for IndexedDB only once.
import 'fake-indexeddb/auto'
import '@/games'
import fc from 'fast-check'
import { loadLaterMessages } from '@/locales/translator'

fc.configureGlobal({ seed: 117, numRuns: 100 })
await loadLaterMessages()
