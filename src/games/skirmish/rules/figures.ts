import { sourceOf } from '@/core/catalogue/entry'
import {
  adjustmentTerms,
  bringTo,
  explain,
  term,
  total,
  type Explained,
  type Term,
} from '@/core/explain/explained'
import { labelled, msg, type Label } from '@/core/i18n/message'
import { tableTerm } from '@/core/explain/ruleset'
import type { Vehicle } from './entries'
import type { Rules, TableKey } from './ruleset'
import { crewOf, vehicleOf, type Body, type Sheet, type Wound } from './sheet'
import { FACINGS, HULL_FACINGS, type Facing, type Score } from './vocabulary'

export const PACES = ['crawl', 'walk', 'run', 'sprint'] as const
export type Pace = (typeof PACES)[number]

const LAST_PENALTY_COLUMN = 7

const worstOf = (wounds: readonly Wound[]): number => Math.max(0, ...wounds.map(({ damage }) => damage))

/** With the user's adjustments, and never below 0. */
function figure(sheet: Sheet, key: string, label: Label, topic: string, own: Term[]): Explained {
  const terms = [...own, ...adjustmentTerms(sheet.adjustments, key)]
  if (total(terms) < 0) terms.push(bringTo(0, terms, msg('skirmish.sheet.floor'), 'house'))
  return explain({ label, topic, figure: key }, terms)
}

/** What wounds take from a T or a C made of `terms`. Under option 1, only the worst counts. */
function woundTerms(wounds: readonly Wound[], terms: readonly Term[], rules: Rules): Term[] {
  const count = wounds.length
  if (count === 0) return []
  if (!rules.options.woundsByDamage)
    return [tableTerm(rules, 'wound.each', msg('skirmish.sheet.woundCount', { count }), count)]
  const damage = worstOf(wounds)
  const label = msg('skirmish.sheet.worstWound', { damage })
  const zero = rules.tables['wound.zeroFrom']
  if (damage >= zero.value) return [bringTo(0, terms, label, zero.source)]
  return [tableTerm(rules, `wound.damage${Math.min(damage, LAST_PENALTY_COLUMN)}` as TableKey, label)]
}

/** A score as it stands, wounds included. For a vehicle, `body` is the crew member who acts. */
export function scoreOf(sheet: Sheet, rules: Rules, score: Score, body: Body = sheet.state): Explained {
  const { entry } = sheet.profile
  const terms = [
    term(entry.name, entry[score], sourceOf(entry, score)),
    ...adjustmentTerms(sheet.adjustments, score),
  ]
  if (score === 'shooting' || score === 'combat') terms.push(...woundTerms(body.wounds, terms, rules))
  if (total(terms) < 0) terms.push(bringTo(0, terms, msg('skirmish.sheet.floor'), 'house'))
  return explain({ label: msg(`skirmish.field.${score}`), topic: 'profiles', figure: score }, terms)
}

/** The paces that wounds forbid. No running means no sprinting either. */
export function pacesBarredByWounds(wounds: readonly Wound[], { options, tables }: Rules): Pace[] {
  if (wounds.length === 0) return []
  const [harm, noSprint, noRun] = options.woundsByDamage
    ? [worstOf(wounds), tables['wound.noSprintFrom'], tables['wound.noRunFrom']]
    : [wounds.length, tables['wound.noSprintCount'], tables['wound.noRunCount']]
  if (harm >= noRun.value) return ['run', 'sprint']
  return harm >= noSprint.value ? ['sprint'] : []
}

/** The centimetres that a soldier may cover on open ground: none at a pace that wounds forbid. */
export function paceOf(sheet: Sheet, rules: Rules, pace: Pace, firing: boolean): Explained {
  const { wounds } = sheet.state
  const order = msg(firing ? 'skirmish.order.moveFire' : 'skirmish.order.move')
  const terms = [tableTerm(rules, `movement.${pace}${firing ? 'Firing' : ''}`, order)]
  if (pacesBarredByWounds(wounds, rules).includes(pace)) {
    const limit =
      `wound.${pace === 'run' ? 'noRun' : 'noSprint'}${rules.options.woundsByDamage ? 'From' : 'Count'}` as const
    terms.push(bringTo(0, terms, msg('skirmish.sheet.wounds'), rules.tables[limit].source))
  }
  return explain({ label: msg(`skirmish.pace.${pace}`), topic: 'movement' }, terms)
}

/** The damage that a soldier's armour stops. */
export function bodyArmor(sheet: Sheet, rules: Rules): Explained {
  const { entry } = sheet.profile
  const worn = entry.kind === 'soldier' ? entry.armorClass : 'none'
  const terms = worn === 'none' ? [] : [tableTerm(rules, `armor.${worn}`, msg(`skirmish.armorClass.${worn}`))]
  return figure(sheet, 'armor', msg('skirmish.sheet.armor'), 'damage', terms)
}

const PLATE_FIELDS = {
  front: 'front',
  left: 'flank',
  right: 'flank',
  rear: 'rear',
  top: 'top',
  turretFront: 'turretFront',
  turretLeft: 'turretFlank',
  turretRight: 'turretFlank',
  turretRear: 'turretRear',
} as const satisfies Record<Facing, keyof Vehicle>

export function facingsOf(sheet: Sheet): readonly Facing[] {
  const vehicle = vehicleOf(sheet)
  return !vehicle ? [] : vehicle.turret ? FACINGS : HULL_FACINGS
}

/** A vehicle's armour on one side, less what hits have taken from it. */
export function plating(sheet: Sheet, facing: Facing): Explained {
  const vehicle = vehicleOf(sheet)
  const field = PLATE_FIELDS[facing]
  const terms = vehicle ? [term(vehicle.name, vehicle[field], sourceOf(vehicle, field))] : []
  const lost = sheet.state.armorLost[facing]
  if (lost) terms.push(term(msg('skirmish.sheet.armorLost'), -lost, 'book:Véhicules'))
  return figure(sheet, `plating.${facing}`, msg(`skirmish.facing.${facing}`), 'vehicles', terms)
}

/** Centimetres a turn, after damage. Halves are rounded down to the half centimetre that moves are measured in. */
export function driveOf(sheet: Sheet, field: 'speed' | 'acceleration'): Explained {
  const vehicle = vehicleOf(sheet)
  const { halvings, propulsion, destroyed } = sheet.state
  const terms = vehicle ? [term(vehicle.name, vehicle[field], sourceOf(vehicle, field))] : []
  terms.push(...adjustmentTerms(sheet.adjustments, field))
  const lower = (value: number, label: Label): number =>
    terms.push(bringTo(value, terms, label, 'book:Véhicules'))
  if (total(terms) < 0) terms.push(bringTo(0, terms, msg('skirmish.sheet.floor'), 'house'))
  if (destroyed) lower(0, msg('skirmish.sheet.destroyed'))
  else if (propulsion !== 'working') lower(0, propulsionLabel(sheet))
  else if (halvings > 0)
    lower(
      Math.floor((total(terms) / 2 ** halvings) * 2) / 2,
      msg('skirmish.sheet.halved', { count: halvings }),
    )
  return explain({ label: msg(`skirmish.field.${field}`), topic: 'vehicles', figure: field }, terms)
}

export function propulsionLabel({ state }: Sheet): Label {
  const value = msg(`skirmish.repair.${state.propulsion}`)
  return labelled(msg('skirmish.sheet.propulsion'), value)
}

/** The profile and its weapons. One picked up on the field costs nothing. */
export function costOf(sheet: Sheet): Explained {
  const bought = [sheet.profile, ...sheet.weapons.filter(({ recovered }) => !recovered)]
  const terms = bought.map(({ entry }) => term(entry.name, entry.cost, sourceOf(entry, 'cost')))
  return figure(sheet, 'cost', msg('skirmish.sheet.cost'), 'profiles', terms)
}

export function fitCrew(sheet: Sheet): Body[] {
  return crewOf(sheet).filter(({ condition }) => condition === 'conscious')
}

/** Unconscious or dead; or a vehicle that is destroyed, or has nobody left to work it. */
export function isOutOfAction(sheet: Sheet): boolean {
  if (!vehicleOf(sheet)) return sheet.state.condition !== 'conscious'
  return sheet.state.destroyed || fitCrew(sheet).length === 0
}
