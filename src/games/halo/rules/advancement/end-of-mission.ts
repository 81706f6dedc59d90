import { event } from '@/core/dice/log'
import { msg, type Label } from '@/core/i18n/message'
import type { Source } from '@/core/explain/source'
import { removeCopy } from '@/games/halo/rules/build'
import { rechargeSpares } from '@/games/halo/rules/energy-shields'
import { vitalState, type Outcome } from '@/games/halo/rules/health'
import { stateOf, withItemState } from '@/games/halo/rules/items'
import { regainUses } from '@/games/halo/rules/play/regain'
import {
  FRESH_ITEM,
  type ItemState,
  type OwnedCondition,
  type Sheet,
  type State,
  type Subject,
} from '@/games/halo/rules/sheet'

export const SERVICES = ['repair', 'resupply', 'heal'] as const
/** What the base offers between two missions, if the GM agrees. */
export type Service = (typeof SERVICES)[number]

/** One thing that the end of a mission does. Null when there is nothing to do. */
type Chore = (sheet: Sheet) => Outcome | null

const done = (sheet: Sheet, message: Label, source: Source): Outcome => ({
  sheet,
  events: [event(message, source)],
})
const withState = (sheet: Sheet, changes: Partial<State>): Sheet => ({
  ...sheet,
  state: { ...sheet.state, ...changes },
})
const namesOf = (copies: { entry: { name: Label } }[]): Label[] => copies.map(({ entry }) => entry.name)

function clear(
  tally: 'fatePointsSpent' | 'shieldPointsLost' | 'fatigue' | 'hitPointsLost' | 'bleeds',
  source: Source,
): Chore {
  return (sheet) => {
    const count = sheet.state[tally]
    return count > 0
      ? done(withState(sheet, { [tally]: 0 }), msg(`halo.debrief.${tally}`, { count }), source)
      : null
  }
}

function renew(chore: 'repair' | 'resupply' | 'cool', fields: (keyof ItemState)[], source: Source): Chore {
  const fresh = Object.fromEntries(fields.map((field) => [field, FRESH_ITEM[field]]))
  const isSpent = (value: ItemState[keyof ItemState]): boolean =>
    Boolean(Array.isArray(value) ? value.length : value)
  return (sheet) => {
    const items = sheet.build.items.filter((item) =>
      fields.some((field) => isSpent(stateOf(sheet, item)[field])),
    )
    if (items.length === 0) return null
    const renewed = items.reduce((next, item) => withItemState(next, item, fresh), sheet)
    return done(renewed, msg(`halo.debrief.${chore}.done`, { names: namesOf(items) }), source)
  }
}

const handBack: Chore = (sheet) => {
  const items = sheet.build.items.filter(({ borrowed }) => borrowed)
  if (items.length === 0) return null
  const lighter = items.map(({ uid }) => uid).reduce(removeCopy, sheet)
  return done(lighter, msg('halo.debrief.handedBack', { names: namesOf(items) }), 'book:I.6.3')
}

function end(isOver: (condition: OwnedCondition) => boolean): Chore {
  return (sheet) => {
    const over = sheet.state.conditions.filter(isOver)
    if (over.length === 0) return null
    const freed = over.map(({ uid }) => uid).reduce(removeCopy, sheet)
    return done(freed, msg('halo.debrief.conditions', { names: namesOf(over) }), 'house')
  }
}

/** The table's own conditions with no duration, such as an illness, outlast the mission. */
const endConditions = end(({ entry, roundsLeft }) => roundsLeft !== null || entry.status !== 'none')

/** A handicap that the table gave, such as a lost arm, stays. */
const mendHandicaps: Chore = (sheet) => {
  const { handicaps, unplacedHandicaps } = sheet.state
  const lasting = handicaps.filter(({ threshold }) => threshold === null)
  const count = handicaps.length - lasting.length + unplacedHandicaps.length
  if (count === 0) return null
  const mended = withState(sheet, { handicaps: lasting, unplacedHandicaps: [] })
  return done(mended, msg('halo.debrief.handicaps', { count }), 'house')
}

const recharge: Chore = (sheet) => perform([clear('shieldPointsLost', 'book:I.3.3')], rechargeSpares(sheet))

const RECOVERY = [
  clear('fatePointsSpent', 'book:I.3.5'),
  recharge,
  clear('fatigue', 'book:I.3.6'),
  endConditions,
  (sheet: Sheet): Outcome => regainUses(sheet, 'mission'),
]

const coolDown = renew('cool', ['heat', 'lockedTurns', 'firedThisTurn'], 'book:I.5.3')

const SERVICE_CHORES: Record<Service, Chore[]> = {
  repair: [renew('repair', ['wear'], 'house')],
  resupply: [renew('resupply', ['used', 'opened', 'spent'], 'house')],
  heal: [clear('hitPointsLost', 'house'), clear('bleeds', 'house'), mendHandicaps],
}

function perform(chores: Chore[], sheet: Sheet): Outcome {
  return chores.reduce<Outcome>(
    (so, chore) => {
      const next = chore(so.sheet)
      return next ? { sheet: next.sheet, events: [...so.events, ...next.events] } : so
    },
    { sheet, events: [] },
  )
}

/** Closes a mission (H79). Its events list all that changes, so they serve as the preview. */
export function endMission(subject: Subject, services: readonly Service[]): Outcome {
  const alive = vitalState(subject) !== 'dead'
  const taken = SERVICES.filter((service) => services.includes(service) && (alive || service !== 'heal'))
  const chores = [
    ...(alive ? RECOVERY : []),
    handBack,
    coolDown,
    ...taken.flatMap((service) => SERVICE_CHORES[service]),
  ]
  return perform(chores, subject.sheet)
}

/** What the living get back in any lull of an hour or more, besides their breath (H80). */
export function afterLull(sheet: Sheet): Outcome {
  return perform([recharge, end(({ roundsLeft }) => roundsLeft !== null), coolDown], sheet)
}

/** The GM's word: even the dead get up. Fate points, ammunition and worn armour stay as they are. */
export function healed(sheet: Sheet): Sheet {
  const chores = [...SERVICE_CHORES.heal, endConditions]
  const revived = withState(sheet, { dead: false, shieldPointsLost: 0, fatigue: 0 })
  return perform(chores, revived).sheet
}
