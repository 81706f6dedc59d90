import { computed, watchEffect, type ComputedRef } from 'vue'
import type { BattleMap } from '@/core/map/map'
import { addressOf } from '@/ui/features/workspace/images'
import { useWorkspace } from '@/ui/features/workspace/workspace'

/** The address of a map's picture, once it is read. */
export function usePicture(map: () => Pick<BattleMap, 'pictureId'>): ComputedRef<string | undefined> {
  const { data } = useWorkspace()
  const id = computed(() => map().pictureId)
  const picture = computed(() => data.get('picture', id.value))
  watchEffect(() => id.value && data.load([id.value]))
  return computed(() => picture.value && addressOf(picture.value))
}
