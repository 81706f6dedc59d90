import { sourceOf } from '@/core/catalogue/entry'
import { explain, weakestSource, type Explained, type Term } from '@/core/explain/explained'
import { event, type RuleEvent } from '@/core/dice/log'
import { msg, type Label } from '@/core/i18n/message'
import { spellingsOf } from '@/core/i18n/text'
import { tableTerm } from '@/core/explain/ruleset'
import {
  costOf,
  fireModes,
  loaded,
  magazinesFor,
  MODE_COSTS,
  resistance,
} from '@/games/halo/rules/ammunition'
import { attackCheck, weaponDamage } from '@/games/halo/rules/attacks'
import type { Check } from '@/games/halo/rules/checks'
import type { Outcome } from '@/games/halo/rules/health'
import { itemsOfKind, stateOf, unitsLeft, withItemState } from '@/games/halo/rules/items'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Item, Sheet, Subject } from '@/games/halo/rules/sheet'
import type { FireMode } from '@/games/halo/rules/vocabulary'

const BOOK = 'book:I.5.3'
export const OVERHEATED_ROUNDS = 2
export const COOLING_PER_TURN = 2

type Weapon = Item<'weapon'>

/** How a weapon can be used: its fire modes, or null for a strike or a throw. */
export function usesOf({ entry }: Weapon): readonly (FireMode | null)[] {
  const modes = fireModes(entry)
  return modes.length > 0 ? modes : [null]
}

function modeTerms(rules: Rules, mode: FireMode | null, figure: 'Attack' | 'Damage'): Term[] {
  if (mode === null || mode === 'single') return []
  return [tableTerm(rules, `fire.${mode}${figure}`, msg(`halo.fireMode.${mode}`))].filter(
    ({ amount }) => amount !== 0,
  )
}

function supplyUnmet(sheet: Sheet, weapon: Weapon, mode: FireMode | null): Label[] {
  const { entry } = weapon
  const left = loaded(sheet, weapon)?.left ?? 0
  const needed = costOf(entry, mode ?? 'single')
  return [
    ...(unitsLeft(sheet, weapon) === 0 ? [msg('halo.obstacle.noneLeft')] : []),
    ...(mode && !fireModes(entry).includes(mode) ? [msg('halo.obstacle.mode')] : []),
    ...(stateOf(sheet, weapon).lockedTurns > 0 ? [msg('halo.obstacle.overheated')] : []),
    ...(left < needed
      ? [msg(entry.feed === 'energy' ? 'halo.obstacle.charge' : 'halo.obstacle.rounds', { left, needed })]
      : []),
  ]
}

/** The attack in one fire mode. Too few rounds breaks a rule like any other, which the GM may waive (H23). */
export function shotCheck(subject: Subject, weapon: Weapon, mode: FireMode | null): Check {
  const check = attackCheck(subject, weapon)
  const label = mode
    ? msg('halo.withMode', { what: check.label, mode: msg(`halo.fireMode.${mode}`) })
    : check.label
  return {
    ...check,
    ...explain({ ...check, label }, [...check.terms, ...modeTerms(subject.rules, mode, 'Attack')]),
    unmet: [...check.unmet, ...supplyUnmet(subject.sheet, weapon, mode)],
  }
}

export function shotDamage({ sheet, rules }: Subject, weapon: Weapon, mode: FireMode | null): Explained {
  const damage = weaponDamage(sheet, weapon)
  return explain(damage, [...damage.terms, ...modeTerms(rules, mode, 'Damage')])
}

/** Takes what one use costs: rounds, charge and resistance, or the thing thrown. */
export function spendShot(sheet: Sheet, weapon: Weapon, use: FireMode | null): Outcome {
  const { entry } = weapon
  const state = stateOf(sheet, weapon)
  if (entry.category === 'thrown') {
    const left = Math.max(0, unitsLeft(sheet, weapon) - 1)
    const thrown = withItemState(sheet, weapon, { used: weapon.quantity - left })
    return { sheet: thrown, events: [event(msg('halo.event.thrown', { left }), 'house')] }
  }
  const supply = loaded(sheet, weapon)
  if (!supply) return { sheet, events: [] }

  const mode = use ?? 'single'
  const spent = Math.min(supply.left, costOf(entry, mode))
  const key = entry.feed === 'energy' ? 'halo.event.chargeSpent' : 'halo.event.roundsSpent'
  const ownSalvo = entry.feed === 'rounds' && mode === 'salvo' && entry.salvoRounds > 0
  const source = ownSalvo ? sourceOf(entry, 'salvoRounds') : BOOK
  const events = [event(msg(key, { spent, left: supply.left - spent }), source)]
  const changes = { ...state, spent: supply.full - supply.left + spent }

  const cooling = resistance(sheet, weapon)
  if (cooling) {
    const left = Math.max(0, cooling.left - MODE_COSTS[mode].resistance)
    Object.assign(changes, { heat: cooling.full - left, firedThisTurn: true })
    if (left < cooling.left) events.push(event(msg('halo.event.heated', { left, full: cooling.full }), BOOK))
    // The rest of this round, then two whole rounds (H22).
    if (left === 0) changes.lockedTurns = OVERHEATED_ROUNDS + 1
    if (left === 0) events.push(event(msg('halo.event.overheated', { rounds: OVERHEATED_ROUNDS }), BOOK))
  }
  return { sheet: withItemState(sheet, weapon, changes), events }
}

/** A shot from a sheet, where the target is somebody else's to track: its cost, and what it would do. */
export function fireAway(
  subject: Subject,
  weapon: Weapon,
  mode: FireMode | null,
  { value, terms }: Explained,
): Outcome {
  const types = weapon.entry.damageTypes.map((type) => msg(`halo.damageType.${type}`))
  const { sheet, events } = spendShot(subject.sheet, weapon, mode)
  return {
    sheet,
    events: [event(msg('halo.event.onHit', { value, types }), weakestSource(terms)), ...events],
  }
}

/** At the end of a turn, each energy weapon that was not fired regains resistance. */
export function coolWeapons({ sheet: start }: Subject): Outcome {
  const events: RuleEvent[] = []
  const sheet = itemsOfKind(start, 'weapon').reduce((cooled, weapon) => {
    const { heat, firedThisTurn } = stateOf(cooled, weapon)
    const { name, resistance: full } = weapon.entry
    const next = firedThisTurn ? heat : Math.max(0, Math.min(heat, full) - COOLING_PER_TURN)
    if (next < heat) events.push(event(msg('halo.event.cooled', { name, left: full - next, full }), BOOK))
    return withItemState(cooled, weapon, { heat: next, firedThisTurn: false })
  }, start)
  return { sheet, events }
}

/** An overheated weapon counts rounds, whoever's turn it was fired in (I.5.3). */
export function unlockWeapons({ sheet: start }: Pick<Subject, 'sheet'>): Outcome {
  const events: RuleEvent[] = []
  const sheet = itemsOfKind(start, 'weapon').reduce((freed, weapon) => {
    const { lockedTurns } = stateOf(freed, weapon)
    if (lockedTurns === 1) events.push(event(msg('halo.event.ready', { name: weapon.entry.name }), BOOK))
    return lockedTurns > 0 ? withItemState(freed, weapon, { lockedTurns: lockedTurns - 1 }) : freed
  }, start)
  return { sheet, events }
}

interface Magazine {
  stack: Item<'gear'>
  rounds: number
  /** Its place among the stack's opened magazines; null for a full one. */
  opened: number | null
}

function fullestMagazine(sheet: Sheet, weapon: Weapon): Magazine | undefined {
  const magazines = magazinesFor(sheet, weapon).flatMap((stack): Magazine[] => [
    ...stateOf(sheet, stack).opened.map((rounds, opened) => ({ stack, rounds, opened })),
    ...(unitsLeft(sheet, stack) > 0 ? [{ stack, rounds: stack.entry.capacity, opened: null }] : []),
  ])
  const usable = ({ rounds }: Magazine): number => Math.min(rounds, weapon.entry.capacity)
  return magazines.sort((a, b) => usable(b) - usable(a))[0]
}

export function reloadUnmet(sheet: Sheet, weapon: Weapon): Label[] {
  if (weapon.entry.feed !== 'rounds') return []
  const magazine = fullestMagazine(sheet, weapon)
  const { calibre } = weapon.entry
  if (spellingsOf(calibre).every((it) => it.trim() === '')) return [msg('halo.obstacle.noCalibre')]
  if (!magazine) return [msg('halo.obstacle.noMagazine', { calibre })]
  return magazine.rounds > (loaded(sheet, weapon)?.left ?? 0) ? [] : [msg('halo.obstacle.noFullerMagazine')]
}

/** Fills the weapon from nowhere: a recharge, or a reload that the table allows without a magazine. */
function refill(sheet: Sheet, weapon: Weapon): Outcome {
  const full = loaded(sheet, weapon)?.full ?? 0
  return {
    sheet: withItemState(sheet, weapon, { spent: 0 }),
    events: [event(msg('halo.event.refilled', { full }), 'user')],
  }
}

/** Swaps in the fullest magazine of its calibre. The one that comes out is kept, with what it held. */
export function reload(sheet: Sheet, weapon: Weapon): Outcome {
  const magazine = fullestMagazine(sheet, weapon)
  const supply = loaded(sheet, weapon)
  if (weapon.entry.feed !== 'rounds' || !magazine || !supply || magazine.rounds <= supply.left)
    return refill(sheet, weapon)

  const { used, opened } = stateOf(sheet, magazine.stack)
  const rounds = Math.min(magazine.rounds, supply.full)
  // What does not fit joins the rounds taken out, so that one magazine never becomes two.
  const kept = supply.left + magazine.rounds - rounds
  const drawn = withItemState(sheet, magazine.stack, {
    used: used + (magazine.opened === null ? 1 : 0),
    opened: [...opened.filter((_, index) => index !== magazine.opened), ...(kept > 0 ? [kept] : [])],
  })
  return {
    sheet: withItemState(drawn, weapon, { spent: supply.full - rounds }),
    events: [event(msg('halo.event.reloaded', { rounds, kept }), 'house')],
  }
}
