import { clamp } from 'es-toolkit/math'
import { explain, type Explained } from '@/core/explain/explained'
import { withFighter } from '@/core/fight/fight'
import { fighterOf, fightReport, withFlow, withStatus } from '@/core/fight/fighters'
import { event, type RuleEvent } from '@/core/dice/log'
import { msg, type Label } from '@/core/i18n/message'
import { tableTerm } from '@/core/explain/ruleset'
import { planned, type Shown } from '@/core/action/plan'
import { canReload, reload } from '@/games/skirmish/rules/ammunition'
import { driveOf, pacesBarredByWounds, type Pace } from '@/games/skirmish/rules/figures'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import { vehicleOf, type Carried } from '@/games/skirmish/rules/sheet'
import type { Posture, Terrain } from './charts'
import { acted, inability, isEngaged, isFighting, isVehicle, setContact } from './figures'
import { untimely } from './sequence'
import {
  MAX_DISTANCE,
  type SkirmishFight,
  type SkirmishFighter,
  type SkirmishMove,
  type SkirmishPlan,
} from './state'
import { reminders } from './reminders'

export const MANOEUVRES = ['move', 'radio', 'reload', 'jump', 'stairs', 'climb', 'swim'] as const
export type Manoeuvre = (typeof MANOEUVRES)[number]

const BARRED: Record<Terrain, readonly Pace[]> = {
  open: [],
  rough: ['sprint'],
  difficult: ['run', 'sprint'],
  impassable: ['crawl', 'walk', 'run', 'sprint'],
}

export interface Allowance {
  pace: Pace
  reach: Explained
  /** What forbids it. */
  barred: Label[]
}

/** The paces of a posture, slowest first. The sheet has no row for kneeling, which takes the prone one. */
export function allowances(
  { sheet, status }: SkirmishFighter,
  posture: Posture,
  terrain: Terrain,
  rules: Rules,
): Allowance[] {
  const paces: Pace[] = posture === 'standing' ? ['walk', 'run', 'sprint'] : ['crawl']
  const hurt = pacesBarredByWounds(sheet.state.wounds, rules)
  return paces.map((pace) => {
    const key = `movement.${pace}${status.order === 'moveFire' ? 'Firing' : ''}` as const
    const row = tableTerm(rules, key, msg(`skirmish.table.${key}`))
    const terms = [posture === 'kneeling' ? { ...row, source: 'house' as const } : row]
    return {
      pace,
      reach: explain({ label: msg(`skirmish.pace.${pace}`), topic: 'movement' }, terms),
      barred: [
        ...(BARRED[terrain].includes(pace) ? [msg('skirmish.move.byTerrain')] : []),
        ...(hurt.includes(pace) ? [msg('skirmish.move.byWounds')] : []),
      ],
    }
  })
}

interface Going {
  id: string
  distance: number
}

/** A soldier's one manoeuvre, with a change of posture before it or after. */
export interface March extends Going {
  manoeuvre: Manoeuvre
  posture: Posture
  postureFirst: boolean
  terrain: Terrain
  /** It cuts its move short by throwing itself down. */
  dives: boolean
  /** The weapon to reload. */
  weaponUid: string | null
  /** Whose base it ends against. */
  contactId: string | null
}

/** `distance` is the speed chosen, or what it covers as it brakes. */
export interface Drive extends Going {
  brakes: boolean
  pivots: boolean
}

export const goesAnywhere = (manoeuvre: Manoeuvre): boolean => manoeuvre !== 'radio' && manoeuvre !== 'reload'
const covered = ({ manoeuvre, distance }: March): number => (goesAnywhere(manoeuvre) ? distance : 0)

export function allowancesFor(fighter: SkirmishFighter, march: March, rules: Rules): Allowance[] {
  return allowances(
    fighter,
    march.postureFirst ? march.posture : fighter.status.posture,
    march.terrain,
    rules,
  )
}

/** The slowest pace that covers the distance, or else the fastest. None for standing still. */
export function paceTaken(fighter: SkirmishFighter, march: March, rules: Rules): Allowance | undefined {
  const paces = allowancesFor(fighter, march, rules)
  return covered(march) > 0
    ? (paces.find(({ reach }) => march.distance <= reach.value) ?? paces.at(-1))
    : undefined
}

/** What any figure's move has in common, with the rules that this one breaks besides. */
export function planMove(
  fight: SkirmishFight,
  { id, distance }: Going,
  title: Label,
  parts: Pick<SkirmishPlan, 'play' | 'reminders'> & { numbers?: Shown[]; broken: (Label | false)[] },
): SkirmishPlan {
  const fighter = fighterOf(fight, id)
  const { name, status } = fighter
  const { broken, ...rest } = parts
  return planned(fight, title, {
    ...rest,
    problem: distance >= 0 && distance <= MAX_DISTANCE ? null : msg('skirmish.problem.number'),
    unmet: [
      ...inability(fighter),
      ...untimely(fight, fighter, ['movement']),
      status.acted.includes('movement') && msg('skirmish.unmet.moved', { name }),
      ...broken,
    ].filter((label) => label !== false),
    reminders: [
      ...(status.stress === 0 ? [] : [event(msg(`skirmish.stress.${status.stress}.detail`), 'book:Moral')]),
      ...parts.reminders,
    ],
  })
}

/** Whoever moves leaves its melee and the point that mortars had found. Its own must range in again. */
function travelled(before: SkirmishFight, id: string, moved: number): SkirmishFight {
  let fight = withStatus(acted(before, id, 'movement'), id, { moved })
  if (moved === 0) return fight
  for (const mortar of before.fighters.filter(({ status }) => status.rangedOn === id))
    fight = withStatus(fight, mortar.id, { rangedOn: null })
  const contacts = fight.flow.contacts.filter((pair) => !pair.includes(id))
  return withStatus(withFlow(fight, { contacts }), id, { ranging: 0 })
}

function resolveMarch(before: SkirmishFight, march: March, rules: Rules): SkirmishMove {
  const { id, manoeuvre, terrain, dives, contactId } = march
  const fighter = fighterOf(before, id)
  let fight = travelled(before, id, covered(march))
  const events: RuleEvent[] = []
  const say = (label: Label): number => events.push(event(label, 'book:Séquence'))
  const pace = paceTaken(fighter, march, rules)
  const posture = dives ? 'prone' : march.posture
  fight = withStatus(fight, id, {
    posture,
    terrain,
    dived: dives,
    ran: pace?.pace === 'run' || pace?.pace === 'sprint',
  })
  if (pace) {
    const going = msg('skirmish.log.paced', { pace: pace.reach.label, cm: march.distance })
    events.push(event(going, pace.reach.terms[0]?.source ?? 'house'))
  }
  if (dives) say(msg('skirmish.move.dives'))
  else if (posture !== fighter.status.posture) say(msg(`skirmish.posture.${posture}`))

  const weapon = fighter.sheet.weapons.find(({ uid }) => uid === march.weaponUid)
  if (manoeuvre === 'reload' && weapon) {
    fight = withFighter(fight, id, { sheet: reload(fighter.sheet, weapon) })
    say(weapon.entry.name)
  }
  const met = contactId === null || contactId === id ? [] : [fighterOf(fight, contactId)]
  for (const other of met) {
    fight = setContact(fight, id, other.id, true)
    say(msg('skirmish.move.contact', { name: other.name }))
    if (other.status.stress === 2 && isFighting(other) && isEngaged(fight, other.id) && !isVehicle(other)) {
      fight = withStatus(fight, other.id, { withdrawn: 'surrendered' })
      events.push(event(msg('skirmish.log.surrenders', { name: other.name }), 'book:Moral'))
    }
  }
  return { fight, reports: [fightReport([fighter, ...met], msg(`skirmish.manoeuvre.${manoeuvre}`), events)] }
}

const GROUNDS = ['rough', 'difficult', 'impassable'] as const

export function planMarch(fight: SkirmishFight, march: March, rules: Rules): SkirmishPlan {
  const fighter = fighterOf(fight, march.id)
  const { name, sheet, status } = fighter
  const pace = paceTaken(fighter, march, rules)
  const weapon = sheet.weapons.find(({ uid }) => uid === march.weaponUid)
  const grounds = GROUNDS.map((it) =>
    msg('common.labelled', {
      label: msg(`skirmish.terrain.${it}`),
      value: msg(`skirmish.terrain.${it}.detail`),
    }),
  )
  return planMove(
    fight,
    { id: march.id, distance: covered(march) },
    msg(`skirmish.manoeuvre.${march.manoeuvre}`),
    {
      broken: [
        !!fighter.seat && (!!pace || march.contactId !== null) && msg('skirmish.seat.cannotWalk', { name }),
        !!pace &&
          march.distance > pace.reach.value &&
          msg('skirmish.unmet.tooFar', { name, reach: pace.reach.value }),
        !!pace?.barred.length &&
          msg('skirmish.unmet.pace', { name, pace: pace.reach.label, why: pace.barred }),
        march.manoeuvre === 'reload' &&
          !(weapon && canReload(sheet, weapon)) &&
          msg('skirmish.unmet.reload', { name }),
        march.contactId !== null && status.stress > 0 && msg('skirmish.unmet.approach', { name }),
      ],
      reminders: [
        ...reminders(
          [
            true,
            pace?.pace === 'sprint' ? 'skirmish.reminder.sprint' : 'skirmish.reminder.facing',
            'book:Séquence',
          ],
          [march.manoeuvre === 'climb', 'skirmish.reminder.climb', 'book:Séquence'],
        ),
        ...grounds.map((it) => event(it, 'book:Déplacement')),
      ],
      play: () => resolveMarch(fight, march, rules),
    },
  )
}

/** It stays where it is, and as it is. */
export const plainMarch = ({ id, status: { posture, terrain } }: SkirmishFighter): March => ({
  ...{ id, posture, terrain, manoeuvre: 'move', distance: 0 },
  ...{ postureFirst: true, dives: false, weaponUid: null, contactId: null },
})

/** It drives on at the same speed. */
export const plainDrive = ({ id, status }: SkirmishFighter): Drive => ({
  id,
  distance: status.speed,
  brakes: false,
  pivots: false,
})

/** A soldier's manoeuvre for the turn. A vehicle's crew reloads as it goes. */
export function planReload(fight: SkirmishFight, id: string, weapon: Carried, rules: Rules): SkirmishPlan {
  const fighter = fighterOf(fight, id)
  if (!isVehicle(fighter))
    return planMarch(fight, { ...plainMarch(fighter), manoeuvre: 'reload', weaponUid: weapon.uid }, rules)
  const title = msg('skirmish.manoeuvre.reload')
  return planned<SkirmishFight, SkirmishMove>(fight, title, {
    unmet: inability(fighter),
    play: () => ({
      fight: withFighter(fight, id, { sheet: reload(fighter.sheet, weapon) }),
      reports: [fightReport([fighter], title, [event(weapon.entry.name, 'house')])],
    }),
  })
}

/** The speeds that it can take this turn without braking. */
export function speedRange({ sheet, status }: SkirmishFighter): { min: number; max: number } {
  const change = driveOf(sheet, 'acceleration').value
  const max = Math.min(driveOf(sheet, 'speed').value, status.speed + change)
  return { min: clamp(status.speed - change, 0, max), max }
}

function resolveDrive(before: SkirmishFight, drive: Drive, title: Label, rules: Rules): SkirmishMove {
  const { id, distance, brakes, pivots } = drive
  const fight = withStatus(travelled(before, id, distance), id, { speed: brakes ? 0 : distance })
  const events: RuleEvent[] = [
    event(msg(brakes ? 'skirmish.log.braked' : 'skirmish.log.drove', { cm: distance }), 'book:Séquence'),
    ...(pivots ? [event(msg('skirmish.move.pivots'), rules.tables['vehicle.pivotSpeed'].source)] : []),
  ]

  return { fight, reports: [fightReport([fighterOf(before, id)], title, events)] }
}

export function planDrive(fight: SkirmishFight, drive: Drive, rules: Rules): SkirmishPlan {
  const { id, distance, brakes, pivots } = drive
  const vehicle = fighterOf(fight, id)
  const { name, sheet, status } = vehicle
  const { min, max } = brakes ? { min: 0, max: status.speed } : speedRange(vehicle)
  const limit = rules.tables['vehicle.pivotSpeed'].value
  const { tracked, turret } = vehicleOf(sheet) ?? {}
  const canPivot = tracked && sheet.state.propulsion === 'working' && distance <= limit
  const title = msg(brakes ? 'skirmish.move.brake' : 'skirmish.manoeuvre.move')
  return planMove(fight, drive, title, {
    broken: [
      (distance < min || distance > max) && msg('skirmish.unmet.speed', { name, min, max }),
      pivots && !canPivot && msg('skirmish.unmet.pivot', { limit }),
    ],
    numbers: [driveOf(sheet, 'speed'), driveOf(sheet, 'acceleration')],
    reminders: [
      event(msg('skirmish.reminder.steering', { limit }), 'book:Séquence'),
      ...reminders(
        [turret && sheet.state.turret === 'working', 'skirmish.reminder.turret', 'book:Séquence'],
        [turret && sheet.state.turret === 'jammed', 'skirmish.reminder.jammed', 'house'],
      ),
    ],
    play: () => resolveDrive(fight, drive, title, rules),
  })
}
