import { computed, type ComputedRef } from 'vue'
import { sidesPlayed } from '@/rules/echo/sides'
import type { Echo } from '@/rules/echo/state'
import { useFight } from './context'

/** The open fight's game of ECHO, while it plays a side. */
export function useEchoState(): ComputedRef<Echo | undefined> {
  const { fight } = useFight()
  return computed(() => (sidesPlayed(fight.value).length > 0 ? fight.value.echo : undefined))
}
