import type { InjectionKey } from 'vue'
import type { Adjustment, Explained } from '@/core/explain/explained'

/** Provided by a sheet, so that any explained number on it can take named adjustments. */
export interface Adjuster {
  list(figure: string): Adjustment[]
  add(to: Explained, adjustment: Adjustment): void
  remove(adjustment: Adjustment): void
}

export const ADJUSTER: InjectionKey<Adjuster | null> = Symbol('adjuster')
