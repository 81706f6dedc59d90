import { onUnmounted, watchEffect } from 'vue'

let owner: symbol | undefined

/** Sets the accent on the root, so that dialogs and the log take the faction's colour too. */
export function useAccent(accent: () => string): void {
  const self = Symbol()
  const { dataset } = document.documentElement
  watchEffect(() => {
    owner = self
    dataset.accent = accent()
  })
  // The next screen may already have set its own.
  onUnmounted(() => owner === self && delete dataset.accent)
}
