import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { reasonOf } from '@/formats/problems'
import { sameData } from '@/core/data/hash'
import { msg, Refusal, type Label } from '@/core/i18n/message'

export interface Toast {
  id: number
  message: Label
  tone: 'info' | 'warning' | 'error'
  action?: { label: Label; run(): void }
  /** A fault of the app's, which reloading the window may cure. */
  unexpected?: boolean
}

const SHOWN_AT_ONCE = 3
/** An error stays until it is dismissed. */
const LIFETIMES_MS = { info: 6000, warning: 12_000, error: null }

export const useToasts = defineStore('toasts', () => {
  const shown = shallowRef<Toast[]>([])
  let lastId = 0
  let overruleOffer = 0

  function dismiss(id: number): void {
    shown.value = shown.value.filter((toast) => toast.id !== id)
  }

  function show(
    message: Label,
    { tone = 'info', ...more }: Partial<Omit<Toast, 'id' | 'message'>> = {},
  ): number {
    const id = ++lastId
    // Plain news gives way to other news; what needs an answer stays.
    const kept = shown.value.filter((toast) => tone !== 'info' || toast.tone !== 'info' || toast.action)
    shown.value = [...kept.slice(1 - SHOWN_AT_ONCE), { id, message, tone, ...more }]
    const lifetime = LIFETIMES_MS[tone]
    if (lifetime) setTimeout(dismiss, lifetime, id)
    return id
  }

  function report(error: unknown): void {
    if (!(error instanceof Refusal)) console.error(error)
    const reason = reasonOf(error)
    const unexpected = reason.key === 'problem.unexpected'
    const message = unexpected ? msg('failure.action', { reason }) : reason
    // A fault that repeats is told once.
    shown.value = shown.value.filter((toast) => !sameData(toast.message, message))
    show(message, { tone: 'error', unexpected })
  }

  /** The offer answers one moment: after any change, or on another screen, it would do something else. */
  const withdrawOverrule = (): void => dismiss(overruleOffer)

  function offerOverrule(message: Label, run: () => void): void {
    withdrawOverrule()
    overruleOffer = show(message, { tone: 'warning', action: { label: msg('common.overrule'), run } })
  }

  return { shown, show, dismiss, report, offerOverrule, withdrawOverrule }
})
