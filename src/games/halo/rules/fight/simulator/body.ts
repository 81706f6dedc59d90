import { RememberedStep } from '@/core/dice/remembered-step'
import type { Dice, Step } from '@/core/dice/step'
import { isWounded, mindsWounds } from '@/games/halo/rules/abilities/held'
import { isArmless } from '@/games/halo/rules/armor'
import { inTheOpen } from '@/games/halo/rules/fight/attack/attack'
import { land, type Verdict } from '@/games/halo/rules/fight/attack/resolve'
import type { HaloFighter } from '@/games/halo/rules/fight/state'
import { upkeep } from '@/games/halo/rules/fight/turns'
import { LIMBS } from '@/games/halo/rules/handicaps'
import type { Outcome } from '@/games/halo/rules/health'
import { inUse } from '@/games/halo/rules/items'
import type { Blow } from '@/games/halo/rules/play/blow'
import { isConscious } from '@/games/halo/rules/play/wound'
import { shieldPoints } from '@/games/halo/rules/pools'
import {
  FRESH_ITEM,
  type Handicap,
  type OwnedCondition,
  type Sheet,
  type State,
} from '@/games/halo/rules/sheet'
import type { Memory } from './memory'

/** What a blow or a round did. */
export interface Harm {
  body: Body
  handicaps: Handicap[]
  /** Names the change to handicaps, conditions and `woundsCount`; empty if there is none. */
  mark: string
}

/** A blow, with the number that it shares with those that do the same. */
export interface KnownBlow {
  blow: Blow
  number: number
}

export const keyOfConditions = (conditions: readonly OwnedCondition[]): string =>
  conditions.map(({ entry }) => entry.id).join()

/** Wounded, where an ability waits for that. */
export const woundsCount = (sheet: Sheet): boolean => isWounded(sheet) && mindsWounds(sheet)

export const keyOfHandicaps = (handicaps: readonly Handicap[]): string =>
  handicaps
    .map(({ part, severity }) => part + severity)
    .sort()
    .join()

/** With every weapon loaded and cool. */
export function fullyLoaded({ build, state }: Sheet): Sheet {
  const items = Object.entries(state.items).map(([uid, { used, opened, wear }]) => [
    uid,
    { ...FRESH_ITEM, used, opened, wear },
  ])
  return { build, state: { ...state, items: Object.fromEntries(items) } }
}

/**
 * Only a head wound, a lost arm behind a hand shield, or a hurt torso under a load changes how a blow is taken. All
 * others are filed as one.
 */
function filed(sheet: Sheet, { callsForTests }: Memory): Handicap[] {
  const holdsShield = inUse(sheet, 'handShield').length > 0
  const matters = ({ part, severity }: Handicap): boolean =>
    part === 'head' ||
    (callsForTests && part === 'torso') ||
    (holdsShield && LIMBS[part] === 'arm' && severity === 'heavy')
  return sheet.state.handicaps.map((it) => (matters(it) ? it : { ...it, part: 'leftLeg' }))
}

function keyOfWear({ items }: State): string {
  let key = ''
  for (const uid in items) key += `${uid}:${items[uid]?.wear},`
  return key
}

/** The part of a sheet that takes damage: PV, PB, bleeding, conditions and armour. */
export class Body {
  readonly conscious: boolean
  readonly shielded: boolean
  /** Shared by the bodies that are as hard to hit as this one. */
  readonly guard: number
  private readonly blows: (RememberedStep<Harm> | undefined)[] = []
  private round: RememberedStep<Harm> | undefined

  private constructor(
    readonly sheet: Sheet,
    private readonly owner: HaloFighter,
    private readonly memory: Memory,
    private readonly known: Map<string, Body>,
  ) {
    const subject = { sheet, rules: memory.arena.rules }
    this.conscious = isConscious(subject)
    this.shielded = shieldPoints(subject).current > 0
    const { state } = sheet
    this.guard = memory.numberOf(
      'guards',
      `${owner.id} ${this.shielded} ${isArmless(sheet)} ${woundsCount(sheet)} ${keyOfWear(state)} ${keyOfConditions(state.conditions)}`,
    )
  }

  static of(owner: HaloFighter, memory: Memory): Body {
    return new Body(fullyLoaded(owner.sheet), owner, memory, new Map())
  }

  suffer({ blow, number }: KnownBlow, verdict: Verdict, dice: Dice): Harm {
    const slot = number * 3 + (verdict === 'miss' ? 0 : verdict === 'hit' ? 1 : 2)
    return (this.blows[slot] ?? this.learn(slot, blow, verdict)).run(dice)
  }

  passRound(dice: Dice): Harm {
    this.round ??= this.remember(() => upkeep({ ...this.owner, sheet: this.sheet }, this.memory.arena))
    return this.round.run(dice)
  }

  private learn(slot: number, blow: Blow, verdict: Verdict): RememberedStep<Harm> {
    const target = inTheOpen(this.sheet, this.owner.hero)
    const step = this.remember(() => land(target, blow, verdict, this.memory.arena))
    this.blows[slot] = step
    return step
  }

  private remember(start: () => Step<Outcome>): RememberedStep<Harm> {
    this.memory.size++
    return new RememberedStep(() => this.harmFrom(start()))
  }

  private *harmFrom(step: Step<Outcome>): Step<Harm> {
    const { sheet } = yield* step
    if (sheet === this.sheet) return { body: this, handicaps: [], mark: '' }
    const handicaps = sheet.state.handicaps.slice(this.sheet.state.handicaps.length)
    const conditions = keyOfConditions(sheet.state.conditions)
    const isMarked =
      handicaps.length > 0 ||
      woundsCount(sheet) !== woundsCount(this.sheet) ||
      conditions !== keyOfConditions(this.sheet.state.conditions)
    return {
      body: this.bodyOf(sheet),
      handicaps,
      mark: isMarked ? `${keyOfHandicaps(handicaps)} ${conditions} ${woundsCount(sheet)}` : '',
    }
  }

  private bodyOf(hurt: Sheet): Body {
    const { build, state } = hurt
    const handicaps = filed(hurt, this.memory)
    let key = `${state.hitPointsLost} ${state.shieldPointsLost} ${state.bleeds} ${state.dead} ${state.unplacedHandicaps} ${keyOfWear(state)}`
    for (const { part, threshold } of handicaps) key += ` ${threshold}${part}`
    for (const { entry, roundsLeft } of state.conditions) key += ` ${entry.id}:${roundsLeft}`
    return this.memory.once(this.known, key, () => {
      const sheet = { build, state: { ...state, handicaps } }
      return new Body(sheet, this.owner, this.memory, this.known)
    })
  }
}
