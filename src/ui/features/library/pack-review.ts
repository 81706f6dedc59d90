import { until } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Change } from '@/core/character/changes'
import type { Text } from '@/core/i18n/text'

export interface PackComparison {
  id: string
  name: Text
  changes: Change[]
}

/** By pack id. */
export type TakenChanges = ReadonlyMap<string, readonly Change[]>

export interface PackReview {
  packs: PackComparison[]
  accept(taken: TakenChanges): void
}

/** An import that waits for the user's word on the packs that were already here. */
export const usePackReview = defineStore('pack-review', () => {
  const review = shallowRef<PackReview | null>(null)

  /** Waits its turn, and resolves once the user has decided. A refusal from `accept` leaves the question open. */
  async function ask(packs: PackComparison[], accept: PackReview['accept']): Promise<void> {
    while (review.value) await until(review).toBeNull()
    review.value = {
      packs,
      accept(taken) {
        if (!review.value) return
        accept(taken)
        review.value = null
      },
    }
    await until(review).toBeNull()
  }

  return { review, ask }
})
