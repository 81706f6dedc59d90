import { shallowRef, watch, type Ref } from 'vue'
import { carryOut } from '@/core/action/plan'
import { diceFor } from '@/core/fight/fight'
import type { Dice } from '@/core/dice/step'
import type { AttackMove } from '@/games/halo/rules/fight/attack/in-fight'
import { withKeptDice, type KeptDie } from '@/games/halo/rules/fight/attack/kept-dice'
import type { DeclaredAttack } from '@/games/halo/rules/fight/attack/attack'
import { planAttack, type AttackPlan } from '@/games/halo/rules/fight/attack/plan'
import type { Amendment } from '@/games/halo/rules/fight/attack/resolve'
import { useFight } from '@/ui/features/fight/context'
import { useArena } from '@/games/halo/ui/fight/arena'
import { useDice } from '@/ui/features/dice/dice'

/** All that decides an attack's result, so that any part can be changed and the rest kept. */
interface Inputs {
  order: DeclaredAttack
  asGroup: boolean
  amendments: Record<string, Amendment>
  faces: ReadonlyMap<string, number>
  typed: boolean
  roll: Dice
}

/** An attack that has been rolled and does not count yet. */
export interface Pending extends Inputs {
  plan: AttackPlan
  move: AttackMove
  dice: KeptDie[]
}

export interface Attempt {
  pending: Readonly<Ref<Pending | null>>
  roll(order: DeclaredAttack, asGroup: boolean): Promise<void>
  amend(key: string, changes: Amendment): Promise<void>
  setFace(key: string, face: number): Promise<void>
  /** `andRepeat` has the rest of the group follow at once. */
  confirm(andRepeat?: boolean): Promise<void>
  discard(): void
}

/** `drafted` is the order as it would be given now, with what the map says of it. */
export function useAttempt(drafted: () => DeclaredAttack | null): Attempt {
  const { fight, act } = useFight('halo')
  const arena = useArena()
  const table = useDice()
  const pending = shallowRef<Pending | null>(null)
  let latest: Promise<boolean> = Promise.resolve(true)

  /** False if the user gave up on a die, or the fight moved on meanwhile. */
  async function resolve(inputs: Inputs): Promise<boolean> {
    const { order, asGroup, amendments, faces } = inputs
    const start = fight.value
    const plan = planAttack(start, order, arena.value, { asGroup, amendments })
    // With a broken rule, the button reads "Roll anyway".
    const played = await table.play(withKeptDice(carryOut(plan, start, true), faces), inputs.roll)
    if (!played || fight.value !== start) return false
    const { result: move, dice } = played.result
    const kept = new Map([...faces, ...dice.map(({ key, face }) => [key, face] as const)])
    pending.value = { ...inputs, faces: kept, typed: inputs.typed || played.typed, plan, move, dice }
    return true
  }

  async function replay(change: (now: Pending) => Partial<Inputs>): Promise<void> {
    if (pending.value) await (latest = resolve({ ...pending.value, ...change(pending.value) }))
  }

  const discard = (): void => void (pending.value = null)

  async function confirm(andRepeat = false): Promise<void> {
    // A figure still being typed is taken as the button is pressed.
    await latest
    if (andRepeat) await replay(() => ({ asGroup: true }))
    if (!pending.value || (andRepeat && !pending.value.asGroup)) return
    const { plan, move, typed } = pending.value
    const reports = move.reports.map((it) => (it.roll ? { ...it, roll: { ...it.roll, typed } } : it))
    discard()
    await act({ ...plan, unmet: [], play: () => ({ fight: move.fight, reports }) })
  }

  // A result is never applied to a fight other than the one it was worked out on: a cover, a PV or a place
  // changed meanwhile is taken into account. Any step of play drops it, and so does a rule that it did not yet break.
  watch(fight, async (now, before) => {
    if (!pending.value) return
    const { order: rolled, plan } = pending.value
    const order = drafted()
    const stands =
      now.steps === before.steps &&
      order &&
      (['attackerId', 'targetId', 'weaponUid', 'mode'] as const).every((key) => order[key] === rolled[key]) &&
      planAttack(now, order, arena.value).unmet.length <= plan.unmet.length
    if (!stands || !(await (latest = resolve({ ...pending.value, order })))) discard()
  })

  return {
    pending,
    async roll(order, asGroup) {
      const blank = { amendments: {}, faces: new Map<string, number>(), typed: false }
      await (latest = resolve({ ...blank, order, asGroup, roll: diceFor(fight.value) }))
    },
    amend: (key, changes) =>
      replay(({ amendments }) => ({
        amendments: { ...amendments, [key]: { ...amendments[key], ...changes } },
      })),
    setFace: (key, face) => replay(({ faces }) => ({ faces: new Map(faces).set(key, face), typed: true })),
    confirm,
    discard,
  }
}
