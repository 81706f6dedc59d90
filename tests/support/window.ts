import { IDBFactory } from 'fake-indexeddb'
import { createPinia, disposePinia, setActivePinia } from 'pinia'
import { afterEach, beforeEach, onTestFinished, vi } from 'vitest'

/** Fresh stores, as a second window or a restart has. They find what earlier ones of the same test have stored. */
export function newWindow() {
  const pinia = createPinia()
  setActivePinia(pinia)
  onTestFinished(() => disposePinia(pinia))
}

/** A channel that ends with its test, so that no window hears those of the next. */
class Channel extends BroadcastChannel {
  constructor(name) {
    super(name)
    onTestFinished(() => void (this.onmessage = null))
    this.unref()
  }
}

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory())
  vi.stubGlobal('BroadcastChannel', Channel)
  localStorage.clear()
  newWindow()
})

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})
