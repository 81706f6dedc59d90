import { createContext } from 'reka-ui'
import { computed, type ComputedRef } from 'vue'
import { Refusal, type Label } from '@/core/i18n/message'
import { roadmapOf, type Roadmap } from '@/games/halo/rules/roadmap/roadmap'
import type { Sheet } from '@/games/halo/rules/sheet'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { useToasts } from '@/ui/features/workspace/toasts'

interface OpenRoadmap {
  roadmap: ComputedRef<Roadmap>
  /** Saves an edit that adds steps, or says that the plan is full. */
  extend(label: Label, edit: () => Sheet): void
}

const [useRoadmap, provide] = createContext<OpenRoadmap>('ProgressTab')
export { useRoadmap }

/** The offers and the plan share one working-out. */
export function provideRoadmap(): void {
  const { subject, catalogue, change } = useSheet()
  const toasts = useToasts()
  provide({
    roadmap: computed(() => roadmapOf(subject.value, catalogue.value)),
    extend(label, edit) {
      try {
        change(label, edit())
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        toasts.show(error.reason, { tone: 'warning' })
      }
    },
  })
}
