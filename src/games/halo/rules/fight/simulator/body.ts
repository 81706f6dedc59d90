import { RememberedStep } from '@/core/dice/remembered-step'
import type { Dice, Step } from '@/core/dice/step'
import { isWounded, mindsWounds } from '@/games/halo/rules/abilities/held'
import { isArmless } from '@/games/halo/rules/armor'
import { inTheOpen } from '@/games/halo/rules/fight/attack/attack'
import { aftermath, landDamage, type Verdict } from '@/games/halo/rules/fight/attack/resolve'
import type { HaloFighter } from '@/games/halo/rules/fight/state'
import { needsUpkeep, upkeep } from '@/games/halo/rules/fight/turns'
import type { Outcome } from '@/games/halo/rules/health'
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
import { filingFor, type Filing } from './filing'
import type { Memory } from './memory'

/** What a blow or a round did. */
export interface Harm {
  body: Body
  handicaps: Handicap[]
  /** Numbers the change to handicaps, conditions and `woundsCount`; 0 if there is none. */
  mark: number
  /** Some damage reached the body. */
  wounded: boolean
}

/** A blow, with the numbers that it shares with those that do the same damage, and that leave the same conditions. */
export interface KnownBlow {
  blow: Blow
  damageNumber: number
  /** -1 if it leaves none. */
  aftermathNumber: number
}

export function knownBlow(blow: Blow, isShielded: boolean, memory: Memory): KnownBlow {
  const { inflicts, pins, ...damage } = blow
  const { delivery, engaged, aware, category, types } = blow
  // The attacker's bonus matters to the blow only if it breaks a shield.
  if (!isShielded) damage.attackBonus = 0
  return {
    blow,
    damageNumber: memory.numberOf('blows', JSON.stringify(damage)),
    aftermathNumber:
      inflicts || pins
        ? memory.numberOf(
            'aftermaths',
            JSON.stringify([inflicts, pins, delivery, engaged, aware, category, types]),
          )
        : -1,
  }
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

function keyOfWear({ items }: State): string {
  let key = ''
  for (const uid in items) key += `${uid}:${items[uid]?.wear},`
  return key
}

/** The part of a sheet that takes damage: PV, PB, bleeding, conditions and armour. */
export class Body {
  readonly conscious: boolean
  readonly shielded: boolean
  readonly needsUpkeep: boolean
  /** Shared by the bodies that are as hard to hit as this one. */
  readonly guard: number
  private readonly blows: (RememberedStep<Harm> | undefined)[] = []
  private readonly aftermaths: (RememberedStep<Harm> | undefined)[] = []
  /** Those that end in this body. */
  private readonly harms: Harm[] = []
  /** Its conditions, and whether its wounds count. */
  private readonly ailments: string
  private round: RememberedStep<Harm> | undefined

  private constructor(
    readonly sheet: Sheet,
    private readonly owner: HaloFighter,
    private readonly memory: Memory,
    private readonly known: Map<string, Body>,
    private readonly filing: Filing,
  ) {
    const subject = { sheet, rules: memory.arena.rules }
    this.conscious = isConscious(subject)
    this.shielded = shieldPoints(subject).current > 0
    this.needsUpkeep = needsUpkeep(sheet)
    const { state } = sheet
    this.ailments = `${keyOfConditions(state.conditions)} ${woundsCount(sheet)}`
    this.guard = memory.numberOf(
      'guards',
      `${owner.id} ${this.shielded} ${isArmless(sheet)} ${keyOfWear(state)} ${this.ailments}`,
    )
  }

  static of(owner: HaloFighter, memory: Memory): Body {
    return new Body(fullyLoaded(owner.sheet), owner, memory, new Map(), filingFor(owner.sheet, memory))
  }

  suffer({ blow, damageNumber }: KnownBlow, verdict: Verdict, dice: Dice): Harm {
    const slot = damageNumber * 3 + (verdict === 'miss' ? 0 : verdict === 'hit' ? 1 : 2)
    return (this.blows[slot] ??= this.learnDamage(blow, verdict)).run(dice)
  }

  /** Apart from the damage, since every way of taking it would otherwise learn the tests to resist again. */
  sufferAftermath(
    { blow, aftermathNumber }: KnownBlow,
    verdict: Verdict,
    wounded: boolean,
    dice: Dice,
  ): Harm {
    const slot = aftermathNumber * 3 + (verdict === 'miss' ? 0 : wounded ? 1 : 2)
    return (this.aftermaths[slot] ??= this.learnAftermath(blow, verdict, wounded)).run(dice)
  }

  passRound(dice: Dice): Harm {
    this.round ??= this.remember(() => upkeep({ ...this.owner, sheet: this.sheet }, this.memory.arena))
    return this.round.run(dice)
  }

  private learnDamage(blow: Blow, verdict: Verdict): RememberedStep<Harm> {
    const target = inTheOpen(this.sheet, this.owner.hero)
    return this.remember(() => landDamage(target, blow, verdict, this.memory.arena))
  }

  private learnAftermath(blow: Blow, verdict: Verdict, wounded: boolean): RememberedStep<Harm> {
    const damage = { sheet: this.sheet, dealt: Number(wounded), events: [], tests: [] }
    return this.remember(() => aftermath(damage, blow, verdict, this.memory.arena))
  }

  private remember(start: () => Step<Outcome & { dealt?: number }>): RememberedStep<Harm> {
    this.memory.size++
    return new RememberedStep(() => this.harmFrom(start()))
  }

  private *harmFrom(step: Step<Outcome & { dealt?: number }>): Step<Harm> {
    const { sheet, dealt = 0 } = yield* step
    return this.harmTo(sheet, dealt > 0)
  }

  /** The change to a sheet that a rule made from this body's. */
  harmTo(sheet: Sheet, wounded: boolean): Harm {
    if (sheet === this.sheet) return this.harmThatLeaves([], 0, wounded)
    const before = this.sheet.state
    const handicaps = sheet.state.handicaps.slice(before.handicaps.length)
    const body = this.bodyOf(sheet)
    const isMarked = handicaps.length > 0 || body.ailments !== this.ailments
    const mark = isMarked
      ? 1 + this.memory.numberOf('marks', `${keyOfHandicaps(handicaps)} ${body.ailments}`)
      : 0
    return body.harmThatLeaves(handicaps, mark, wounded)
  }

  /** Most blows end in the same few ways. One object for each stays in the processor's cache. */
  private harmThatLeaves(handicaps: Handicap[], mark: number, wounded: boolean): Harm {
    const known = this.harms.find((it) => it.mark === mark && it.wounded === wounded)
    if (known) return known
    const harm = { body: this, handicaps, mark, wounded }
    this.harms.push(harm)
    return harm
  }

  private bodyOf(hurt: Sheet): Body {
    const { build, state } = hurt
    const handicaps = this.filing(state)
    let key = `${state.hitPointsLost} ${state.shieldPointsLost} ${state.bleeds} ${state.dead} ${state.unplacedHandicaps} ${keyOfWear(state)}`
    key += keyOfHandicaps(handicaps)
    for (const { threshold } of handicaps) key += ` ${threshold}`
    for (const { entry, roundsLeft } of state.conditions) key += ` ${entry.id}:${roundsLeft}`
    return this.memory.once(this.known, key, () => {
      const sheet = { build, state: { ...state, handicaps } }
      return new Body(sheet, this.owner, this.memory, this.known, this.filing)
    })
  }
}
