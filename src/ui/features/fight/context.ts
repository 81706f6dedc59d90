import { uniqWith } from 'es-toolkit/array'
import { computed, inject, provide, type ComputedRef, type InjectionKey } from 'vue'
import { carryOut } from '@/core/action/plan'
import { sameData } from '@/core/data/hash'
import { run } from '@/core/dice/step'
import { diceFor, logged, type Fight, type Fighter, type FightPlan, type Move } from '@/core/fight/fight'
import { characterOf, withCharacters, withLiveSheets, type CharacterFinder } from '@/core/fight/characters'
import { asFight, type FightOf, type GameId } from '@/core/game/narrow'
import { findFighter } from '@/core/fight/fighters'
import { msg, type Label } from '@/core/i18n/message'
import { withoutGeometry } from '@/core/map/placement'
import { nameOf } from '@/ui/kit/i18n'
import type { AnyRecord } from '@/core/records/records'
import { useAct, type Stage } from '@/ui/features/dice/act'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { withLoadedMap } from './geometry'

export interface OpenFight<F extends Fight = Fight> {
  id: string
  /** With each character's live sheet in its fighter, and its map's geometry. */
  fight: ComputedRef<F>
  /** The id of the character that a figure is, while that character is in the fight's campaign. */
  characterIdOf(fighter: Fighter): string | null
  /** Saves a change that is no step of play, such as a name or a cover. */
  edit(label: Label, fight: F, besides?: AnyRecord[]): void
  /** The same, for what takes something away. */
  editWithUndoOffer(label: Label, fight: F): void
  /** Carries out a plan with the fight's dice, and saves its move and its log entries as one undo step. */
  act(plan: FightPlan<F>, overruled?: boolean): Promise<boolean>
  /** The same, as part of a longer deed: steps in a row with one `key` are one undo step. */
  actAsPartOf(key: string, label: Label, plan: FightPlan<F>): Promise<boolean>
  /** The same, where the deed counts in other fights too, each by a plan of its own. */
  actAlsoIn(others: FightDeed[], plan: FightPlan<F>): Promise<boolean>
  /** What to store for a change: the fight, and the characters that it changed. */
  recordsOf(next: F): AnyRecord[]
}

interface FightDeed {
  open: OpenFight
  plan: FightPlan
}

const FIGHT: InjectionKey<OpenFight> = Symbol('fight')

/** A handle on a loaded fight, whose characters must be loaded too. It writes their sheets in the same commit. */
export function openFight(id: string): OpenFight {
  const workspace = useWorkspace()
  const find: CharacterFinder = (characterId) => workspace.data.get('character', characterId)

  // Once deleted, it keeps its last state for the instant that its screen takes to go.
  const fight = computed((last?: Fight): Fight => {
    const stored = workspace.data.get('fight', id) ?? last
    if (!stored) throw new Error(`The fight ${id} is not loaded`)
    return withLoadedMap(workspace.data, withLiveSheets(stored, find))
  })

  const characterIdOf = (fighter: Fighter): string | null =>
    characterOf(fight.value, fighter, find) ? fighter.characterId : null

  function recordsOf(next: Fight): AnyRecord[] {
    const { fight: data, characters } = withCharacters(fight.value, withoutGeometry(next), find)
    return [{ id, type: 'fight', data }, ...characters]
  }

  function edit(label: Label, next: Fight, besides: AnyRecord[] = []): void {
    workspace.commit({ label, put: [...recordsOf(next), ...besides] })
  }

  function editWithUndoOffer(label: Label, next: Fight, besides: AnyRecord[] = []): void {
    workspace.commitWithUndoOffer({ label, put: [...recordsOf(next), ...besides] })
  }

  const stage = (besides: () => AnyRecord[]): Stage<Fight, Move> => ({
    now: () => fight.value,
    dice: () => diceFor(fight.value),
    keep(move, { title, undoLabel, offersUndo }) {
      const actor = findFighter(fight.value, move.reports[0]?.fighterIds?.[0])
      const label = undoLabel ?? (actor ? msg('history.edit', { what: title, name: nameOf(actor) }) : title)
      const save = offersUndo ? editWithUndoOffer : edit
      save(label, logged(move), besides())
    },
  })
  const act = useAct(stage(() => []))

  function actAsPartOf(key: string, label: Label, plan: FightPlan): Promise<boolean> {
    const keep = (move: Move): void =>
      workspace.commit({ label, put: recordsOf(logged(move)), mergeKey: `${id}/${key}` })
    return useAct({ ...stage(() => []), keep })(plan)
  }

  function actAlsoIn(others: FightDeed[], plan: FightPlan): Promise<boolean> {
    const possible = others.filter((it) => it.plan.problem === null)
    // The sheet is this fight's to write: the others keep only their own state and log.
    const theirs = (): AnyRecord[] =>
      possible.flatMap(({ open, plan: own }) => {
        const move = run(carryOut(own, open.fight.value, true), diceFor(open.fight.value))
        return open.recordsOf(logged(move)).filter(({ type }) => type === 'fight')
      })
    const unmet = uniqWith(
      [plan, ...possible.map((it) => it.plan)].flatMap((it) => it.unmet),
      sameData,
    )
    return useAct(stage(theirs))({ ...plan, unmet })
  }

  return { id, fight, characterIdOf, act, actAsPartOf, actAlsoIn, recordsOf, edit, editWithUndoOffer }
}

export function provideFight(open: OpenFight): void {
  provide(FIGHT, open)
}

/** A game's own screens name it, and get its own type of fight. */
export function useFight(): OpenFight
export function useFight<Id extends GameId>(game: Id): OpenFight<FightOf<Id>>
export function useFight(game?: GameId): OpenFight {
  const open = inject(FIGHT)
  if (!open) throw new Error('No fight is open')
  return game ? { ...open, fight: computed(() => asFight(game, open.fight.value)) } : open
}
