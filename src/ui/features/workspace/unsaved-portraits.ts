import type { InjectionKey } from 'vue'
import type { Portrait } from '@/core/records/records'

/** Lets a preview show pictures that are not stored yet. */
export const UNSAVED_PORTRAITS: InjectionKey<(id: string | null) => Portrait | undefined> =
  Symbol('portraits')
