import { computed, type ComputedRef } from 'vue'
import { sidesPlayed } from '@/echo/rules/sides'
import type { Echo } from '@/core/echo/state'
import { useFight } from './context'

/** The open fight's game of ECHO, while it plays a side. */
export function useEchoState(): ComputedRef<Echo | undefined> {
  const { fight } = useFight()
  return computed(() => (sidesPlayed(fight.value).length > 0 ? fight.value.echo : undefined))
}
