import { computed, shallowRef, type ComputedRef } from 'vue'
import { sidesPlayed } from '@/echo/rules/sides'
import type { Echo } from '@/core/echo/state'
import { useFight } from './context'
import type { Fight, FightPlan } from '@/core/fight/fight'
import { msg } from '@/core/i18n/message'
import type { Preview } from '@/core/map/preview'

/** The open fight's game of ECHO, while it plays a side. */
export function useEchoState(): ComputedRef<Echo | undefined> {
  const { fight } = useFight()
  return computed(() => (sidesPlayed(fight.value).length > 0 ? fight.value.echo : undefined))
}

/** What ECHO is about to do in the open fight, while it plays by itself. `figureId` is null if it would pass the turn. */
export const echoIntent = shallowRef<{ figureId: string | null; preview: Preview | null } | null>(null)

/** A plan that ends a turn or a phase, which ECHO's figures would then lose. */
export function unlessEchoPlays<F extends Fight>(plan: FightPlan<F>): FightPlan<F> {
  const objects = echoIntent.value?.figureId && plan.unmet.length === 0
  return objects ? { ...plan, unmet: [msg('echo.auto.pending')] } : plan
}
