import { computed, inject, type ComputedRef, type InjectionKey } from 'vue'
import { copyOf } from '@/core/catalogue/entry'
import { listedOfKind } from '@/core/catalogue/pack'
import { msg, type Label } from '@/core/i18n/message'
import { removeCopy } from '@/games/halo/rules/build'
import type { HaloFight } from '@/games/halo/rules/fight/state'
import { awaitsTurn } from '@/games/halo/rules/fight/turns'
import { nameHandicap } from '@/games/halo/rules/handicaps'
import { removeHandicap, severityAt } from '@/games/halo/rules/health'
import { addCondition, type Condition } from '@/games/halo/rules/play/conditions'
import { planHandicap } from '@/games/halo/rules/play/plans'
import type { Sheet } from '@/games/halo/rules/sheet'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { useFightsUnderWay } from '@/ui/features/fight/under-way'
import type { Action } from '@/ui/kit/action'
import { say, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { canTakeCondition } from '@/games/halo/rules/machines'

export const ROUNDS_RANGE = { min: 0, max: 999 }

/** Provided by a figure of the tracker to its panels. */
export const AWAITS_TURN: InjectionKey<() => boolean> = Symbol('awaits turn')

export function useAwaitsTurn(characterId: string): () => boolean {
  const { fightsOf } = useFightsUnderWay()
  const waitsIn = (fight: HaloFight): boolean =>
    fight.fighters.some((it) => it.characterId === characterId && awaitsTurn(fight, it.id))
  return inject(AWAITS_TURN, () => fightsOf(characterId).some(({ data }) => waitsIn(data as HaloFight)))
}

type Held = Action & { uid: string; name: Label }

interface Ailments {
  /** Handicaps whose place is still to be rolled. */
  owed: ComputedRef<Action[]>
  /** Handicaps and conditions. Running one removes it. */
  held: ComputedRef<Held[]>
  /** The library's conditions that it does not have. Running one adds it. */
  offered: ComputedRef<(Action & { description: string })[]>
  add(condition: Condition): void
}

/** The open character's handicaps and conditions, as things to press. */
export function useAilments(): Ailments {
  const { id, sheet, subject, catalogue, change, act } = useSheet()
  const isWaiting = useAwaitsTurn(id)

  const owed = computed(() =>
    sheet.value.state.unplacedHandicaps.map((threshold) => ({
      label: t('halo.party.place', { handicap: msg(`halo.thresholdEffect.${severityAt(threshold)}`) }),
      run: () => act(planHandicap(subject.value, threshold, null, newId)),
    })),
  )

  const holding = (uid: string, name: Label, remove: (from: Sheet, uid: string) => Sheet): Held => ({
    uid,
    name,
    label: t('common.remove', { name }),
    run: () => change(msg('history.removed', { name }), remove(sheet.value, uid), { offerUndo: true }),
  })
  const held = computed(() => [
    ...sheet.value.state.handicaps.map((it) => holding(it.uid, nameHandicap(it), removeHandicap)),
    ...sheet.value.state.conditions.map((it) => holding(it.uid, it.entry.name, removeCopy)),
  ])

  function add(condition: Condition): void {
    const next = addCondition(sheet.value, condition, isWaiting(), newId)
    change(msg('history.added', { name: condition.entry.name }), next)
  }

  const offered = computed(() =>
    listedOfKind(catalogue.value, 'condition')
      .filter(({ entry }) => canTakeCondition(sheet.value, entry))
      .filter(({ entry }) => !sheet.value.state.conditions.some((active) => active.entry.id === entry.id))
      .map((listed) => ({
        label: say(listed.entry.name),
        description: say(listed.entry.description),
        run: () => add(copyOf(listed)),
      })),
  )

  return { owed, held, offered, add }
}
