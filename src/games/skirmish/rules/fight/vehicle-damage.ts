import { term, total, weakestSource, type Term } from '@/core/explain/explained'
import { withFighter } from '@/core/fight/fight'
import { fighterOf, fightReport, withFlow, withStatus } from '@/core/fight/fighters'
import { event } from '@/core/dice/log'
import { msg, type Label } from '@/core/i18n/message'
import type { Source } from '@/core/explain/source'
import { die, type Step } from '@/core/dice/step'
import { planned } from '@/core/action/plan'
import { weaponState, withWeaponState } from '@/games/skirmish/rules/ammunition'
import { mountOf } from '@/games/skirmish/rules/build'
import { driveOf, plating } from '@/games/skirmish/rules/figures'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import {
  crewOf,
  vehicleOf,
  withCrewMember,
  withState,
  type Repair,
  type Sheet,
  type State,
} from '@/games/skirmish/rules/sheet'
import { TURRET_FACINGS, type Facing, type Mount } from '@/games/skirmish/rules/vocabulary'
import { vehicleResultOf, type Angle, type DamageRow, type Part, type VehicleResult } from './charts'
import {
  applyInjury,
  damageOf,
  describeTerms,
  earlierWounds,
  injure,
  injured,
  injuryEvents,
  injuryTitle,
  shockAfter,
} from './injury'
import {
  MAX_COUNT,
  type Blast,
  type SkirmishFight,
  type SkirmishFighter,
  type SkirmishMove,
  type SkirmishPlan,
} from './state'
import { emptied, occupantsOf } from '@/core/fight/seats'
import { isGone } from './figures'
import { radiusOf } from './map/sizes'

export interface Impact {
  facing: Facing
  angle: Angle
}

export interface VehicleHit extends Impact {
  faces: number[]
  terms: Term[]
  total: number
  result: VehicleResult
}

interface Effect {
  state?: Partial<State>
  halves?: true
  /** `one` is a hull weapon at random. */
  weapons?: [mounts: readonly Mount[] | 'one', Repair]
  /** The die of damage for each of the crew. */
  crew?: 6 | 10
}

const EFFECTS: Record<DamageRow, Effect> = {
  'hull.slowed': { halves: true },
  'hull.slowedAgain': { halves: true },
  'hull.stalled': { state: { propulsion: 'disabled' } },
  'hull.weapon': { weapons: ['one', 'disabled'] },
  'hull.crew': { crew: 6 },
  'hull.propulsion': { state: { propulsion: 'destroyed' }, crew: 6 },
  'hull.weapons': { weapons: [['hull'], 'destroyed'], crew: 6 },
  'hull.fire': { state: { fire: 'catching' }, crew: 6 },
  'hull.blaze': { state: { fire: 'catching' }, crew: 10 },
  'hull.explosion': {},
  'turret.disabled': { weapons: [['turret'], 'disabled'] },
  'turret.jammed': { state: { turret: 'jammed' } },
  'turret.both': { state: { turret: 'jammed' }, weapons: [['turret'], 'disabled'] },
  'turret.crew': { crew: 6 },
  'turret.weapons': { weapons: [['turret'], 'destroyed'], crew: 6 },
  'turret.destroyed': { state: { turret: 'destroyed' }, weapons: [['turret'], 'destroyed'], crew: 10 },
}

const partOf = (facing: Facing): Part => (TURRET_FACINGS.some((it) => it === facing) ? 'turret' : 'hull')

export function nameVehicleResult(result: VehicleResult): Label {
  const plain = result === 'noEffect' || result === 'dented'
  return msg(plain ? `skirmish.vehicleResult.${result}` : `skirmish.table.${result}`)
}

/** Damage less armour: what is added to the dice. */
export function penetration(sheet: Sheet, facing: Facing, blow: readonly Term[]): Term[] {
  const armor = plating(sheet, facing)
  const label = msg('skirmish.fight.platingAt', { facing: armor.label })
  return [...blow, term(label, -armor.value, weakestSource(armor.terms))]
}

export function* strikeVehicle(
  { sheet, name }: SkirmishFighter,
  { facing, angle }: Impact,
  blow: readonly Term[],
  rules: Rules,
): Step<VehicleHit> {
  const faces: number[] = []
  while (faces.length < rules.tables[`vehicle.${angle}`].value)
    faces.push(yield* die(6, msg('skirmish.die.vehicle', { name })))
  const terms = penetration(sheet, facing, blow)
  const sum = faces.reduce((a, b) => a + b, total(terms))
  return { facing, angle, faces, terms, total: sum, result: vehicleResultOf(partOf(facing), sum, rules) }
}

/** A lesser result never mends what a greater one broke. */
function worsened(sheet: Sheet, { propulsion, turret, fire }: Partial<State> = {}): Sheet {
  const { state } = sheet
  return withState(sheet, {
    ...(propulsion && state.propulsion !== 'destroyed' && { propulsion }),
    ...(turret && state.turret !== 'destroyed' && { turret }),
    ...(fire && state.fire !== 'burning' && { fire }),
  })
}

/** Its crew and its passengers get out, and nothing that befalls the vehicle hurts them any more. */
export function planAbandon(fight: SkirmishFight, id: string): SkirmishPlan {
  const vehicle = fighterOf(fight, id)
  return planned<SkirmishFight, SkirmishMove>(fight, msg('skirmish.fight.abandon'), {
    play: () => ({
      fight: withStatus(
        emptied(fight, id, ({ sheet }) => radiusOf(sheet)),
        id,
        { withdrawn: 'abandoned' },
      ),
      reports: [fightReport([vehicle], msg('skirmish.log.abandoned', { name: vehicle.name }))],
    }),
  })
}

/** The sheet speaks of the crew alone. Passengers roll the same die. */
function* hurtPassengers(before: SkirmishFight, id: string, sides: number, rules: Rules): Step<SkirmishMove> {
  let fight = before
  const reports = []
  for (const { id: riderId, name, sheet } of occupantsOf(before, id).filter((it) => !isGone(it))) {
    const face = yield* die(sides, msg('skirmish.die.crew', { name }))
    const damage = damageOf([
      term(msg('skirmish.log.rolled'), face, 'house'),
      ...earlierWounds(sheet.state, rules),
    ])
    const move = applyInjury(
      fight,
      riderId,
      yield* injure(sheet, sheet.state, damage, null, rules, name),
      rules,
    )
    fight = move.fight
    reports.push(...move.reports)
  }
  return { fight, reports }
}

export function* hurtCrew(
  before: SkirmishFight,
  id: string,
  sides: number,
  source: Source,
  rules: Rules,
): Step<SkirmishMove> {
  const vehicle = fighterOf(before, id)
  let { sheet } = vehicle
  const crewShock = crewOf(sheet).map((_, seat) => vehicle.status.crewShock[seat] ?? 0)
  const reports = []
  for (const [seat, body] of vehicle.status.withdrawn === 'abandoned' ? [] : crewOf(sheet).entries()) {
    if (body.condition === 'dead') continue
    const name = msg('skirmish.sheet.seat', { number: seat + 1 })
    const face = yield* die(sides, msg('skirmish.die.crew', { name }))
    const damage = damageOf([term(msg('skirmish.log.rolled'), face, source), ...earlierWounds(body, rules)])
    const injury = yield* injure(sheet, body, damage, null, rules, name)
    sheet = withCrewMember(sheet, seat, injured(body, injury))
    crewShock[seat] = shockAfter(crewShock[seat] ?? 0, injury)
    reports.push(fightReport([vehicle], injuryTitle(injury, name), injuryEvents(injury, rules), injury.roll))
  }
  const fight = withStatus(withFighter(before, id, { sheet }), id, { crewShock })
  const riders = yield* hurtPassengers(fight, id, sides, rules)
  return { fight: riders.fight, reports: [...reports, ...riders.reports] }
}

export function withBlast(fight: SkirmishFight, blast: Blast): SkirmishFight {
  const { blasts, explosions } = fight.flow
  return withFlow(fight, { blasts: [...blasts, blast], explosions: Math.min(MAX_COUNT, explosions + 1) })
}

/** Nobody inside survives it. */
export function explode(before: SkirmishFight, id: string, { tables }: Rules): SkirmishMove {
  const vehicle = fighterOf(before, id)
  const { sheet, status } = vehicle
  const { value: damage, source } = tables[`vehicle.${vehicleOf(sheet)?.size ?? 'large'}`]
  const falloff = tables['vehicle.falloff'].value
  const manned = status.withdrawn !== 'abandoned'
  const crew = crewOf(sheet).map((body) => (manned ? { ...body, condition: 'dead' as const } : body))
  const riders = occupantsOf(before, id).filter((it) => !isGone(it))
  const killed = riders.reduce(
    (so, it) => withFighter(so, it.id, { sheet: withState(it.sheet, { condition: 'dead' }) }),
    emptied(before, id, ({ sheet }) => radiusOf(sheet)),
  )
  const wreck = withFighter(killed, id, { sheet: withState(sheet, { destroyed: true, fire: 'none', crew }) })
  const radius = Math.ceil(damage / falloff)
  const blast = { name: vehicle.name, damage, radius, falloff, source, struckId: id }
  const events = [
    event(msg('skirmish.log.blast', { damage, falloff }), source),
    ...(manned ? [event(msg('skirmish.log.crewLost'), 'house')] : []),
  ]
  return {
    fight: withBlast(withStatus(wreck, id, { speed: 0 }), blast),
    reports: [
      fightReport([vehicle], msg('skirmish.log.explodes', { name: vehicle.name }), events),
      ...riders.map((it) =>
        fightReport([it, vehicle], msg('skirmish.seat.killed', { name: it.name }), [
          event(msg('skirmish.result.dead'), 'house'),
        ]),
      ),
    ],
  }
}

export function* applyVehicleHit(
  before: SkirmishFight,
  id: string,
  hit: VehicleHit,
  rules: Rules,
): Step<SkirmishMove> {
  const vehicle = fighterOf(before, id)
  const { facing, result, faces } = hit
  const { tables } = rules
  const rolled = {
    total: hit.total,
    dice: faces.length,
    faces: faces.join(' + '),
    terms: describeTerms(hit.terms),
  }
  const plain = result === 'noEffect' || result === 'dented'
  const events = [
    event(msg('skirmish.log.vehicleRoll', rolled), tables[`vehicle.${hit.angle}`].source),
    event(nameVehicleResult(result), tables[plain ? 'vehicle.effectFrom' : result].source),
  ]
  const effect = plain ? {} : EFFECTS[result]
  let sheet = worsened(vehicle.sheet, effect.state)
  if (effect.halves) sheet = withState(sheet, { halvings: sheet.state.halvings + 1 })

  const lost = Math.min(tables['vehicle.armorLoss'].value, plating(sheet, facing).value)
  if (result !== 'noEffect' && lost > 0) {
    const { armorLost } = sheet.state
    sheet = withState(sheet, { armorLost: { ...armorLost, [facing]: (armorLost[facing] ?? 0) + lost } })
    const left = plating(sheet, facing)
    events.push(
      event(
        msg('skirmish.log.armorLost', { facing: left.label, lost, left: left.value }),
        tables['vehicle.armorLoss'].source,
      ),
    )
  }

  if (effect.weapons) {
    const [mounts, repair] = effect.weapons
    let broken = sheet.weapons.filter(
      (it) =>
        (mounts === 'one' ? ['hull'] : mounts).includes(mountOf(sheet, it)) &&
        ![repair, 'destroyed'].includes(weaponState(sheet, it.uid).repair),
    )
    if (mounts === 'one' && broken.length > 1) {
      const face = yield* die(broken.length, msg('skirmish.die.weapon'))
      broken = broken.slice(face - 1, face)
    }
    for (const { uid, entry } of broken) {
      sheet = withWeaponState(sheet, uid, { repair })
      const value = msg(`skirmish.repair.${repair}`)
      events.push(event(msg('common.labelled', { label: entry.name, value }), 'book:Véhicules'))
    }
  }

  const speed = Math.min(vehicle.status.speed, driveOf(sheet, 'speed').value)
  const fight = withStatus(withFighter(before, id, { sheet }), id, { speed })
  const report = fightReport([vehicle], msg('skirmish.log.struck', { name: vehicle.name }), events)
  const after =
    result === 'hull.explosion'
      ? explode(fight, id, rules)
      : effect.crew
        ? yield* hurtCrew(fight, id, effect.crew, 'book:Véhicules', rules)
        : { fight, reports: [] }
  return { fight: after.fight, reports: [report, ...after.reports] }
}
