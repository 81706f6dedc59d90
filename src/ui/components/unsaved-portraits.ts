import type { InjectionKey } from 'vue'
import type { Portrait } from '@/rules/core/records'

/** Lets a preview show pictures that are not stored yet. */
export const UNSAVED_PORTRAITS: InjectionKey<(id: string | null) => Portrait | undefined> =
  Symbol('portraits')
