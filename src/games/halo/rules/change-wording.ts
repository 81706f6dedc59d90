import type { Wording } from '@/core/character/change-lines'
import { childAt, type Difference, type Path } from '@/core/data/differences'
import type { Adjustment } from '@/core/explain/explained'
import { msg, type Label, type Message, type MessageKey, type Param } from '@/core/i18n/message'
import { describeAbility, type Ability } from './abilities/ability'
import { nameOfAction, spentActions } from './abilities/uses'
import type { LedgerLine } from './advancement/lines'
import { describePrerequisite, type Prerequisite } from './advancement/prerequisite'
import type { Effect } from './effect'
import { describeEffect } from './modifiers'
import { nameGoal, trackOf, type Goal } from './roadmap/goal'
import {
  FRESH_ITEM,
  type Build,
  type Handicap,
  type Item,
  type ItemState,
  type Loadout,
  type OwnedCondition,
  type OwnedSkill,
  type Sheet,
  type State,
} from './sheet'
import { starterPack } from './starter'

type Names<Shape> = Record<keyof Shape, MessageKey | null>
type Details = Item & ItemState & OwnedSkill & OwnedCondition & Handicap & Adjustment & Loadout

/** Typed by the sheet, so that a new field cannot be left without words. */
const PARTS: Names<Build & State> = {
  faction: 'halo.kind.faction',
  species: 'halo.kind.species',
  career: 'halo.kind.career',
  rank: 'halo.kind.rank',
  leadArm: 'halo.leadArm',
  scores: null,
  skills: 'halo.section.skills',
  talents: 'halo.section.talents',
  items: 'halo.section.gear',
  adjustments: 'adjust.title',
  loadouts: 'halo.loadout.title',
  breaches: 'halo.breach.title',
  ledger: 'halo.ledger.title',
  goals: 'halo.roadmap.title',
  goalsEnemy: 'halo.roadmap.enemyOfPlan',
  hitPointsLost: 'halo.change.hitPointsLost',
  shieldPointsLost: 'halo.change.shieldPointsLost',
  fatePointsSpent: 'halo.change.fatePointsSpent',
  fatigue: 'halo.fatigue',
  bleeds: 'halo.bleeds',
  dead: 'halo.vitalState.dead',
  handicaps: 'halo.section.wounds',
  unplacedHandicaps: 'halo.change.unplacedHandicaps',
  conditions: 'halo.kinds.condition',
  uses: 'halo.ability.usesSpent',
}

const DETAILS: Record<string, MessageKey | null> = {
  level: null,
  quantity: 'halo.change.quantity',
  place: null,
  mountedOn: 'halo.change.mountedOn',
  borrowed: 'halo.borrowed',
  used: 'halo.change.used',
  opened: 'halo.change.opened',
  spent: 'halo.change.spent',
  heat: 'halo.change.heat',
  lockedTurns: 'halo.change.lockedTurns',
  firedThisTurn: 'halo.change.firedThisTurn',
  wear: 'halo.wear',
  roundsLeft: 'halo.change.roundsLeft',
  part: 'halo.change.part',
  severity: 'halo.change.severity',
  threshold: 'halo.change.threshold',
  figure: 'halo.effect.target',
  name: 'halo.field.name',
  amount: 'adjust.amount',
  places: null,
  date: 'halo.ledger.date',
  title: 'halo.ledger.reason',
  base: 'halo.ledger.base',
  to: null,
} satisfies Names<Omit<Details, 'uid' | 'entry' | 'origin' | 'edited'>> & Record<string, MessageKey | null>

/** By the start of an adjustment's figure: the messages that name its end. */
const FIGURE_FAMILIES = new Map([
  ['score', 'halo.characteristic'],
  ['armorClass', 'halo.armorClass'],
  ['fatigue', 'halo.fatigueLimit'],
  ['load', 'halo.loadLimit'],
  ['speed', 'halo.speed'],
])
const SINGLE_FIGURES = ['hitPoints', 'shieldPoints', 'fatePoints', 'initiative', 'command', 'soak']

const built = (key: string): Message => msg(key as MessageKey)

function named(table: Record<string, MessageKey | null>, key: string): Label | null | undefined {
  const found = childAt(table, key) as MessageKey | null | undefined
  return found && msg(found)
}

function ledgerName(line: LedgerLine): Label {
  if (line.kind === 'refund') return msg('halo.ledger.refundOf', { name: line.label })
  return line.kind === 'purchase' ? line.label : line.title || msg(`halo.ledger.${line.kind}`)
}

/** Halo's words for what differs between two sheets, and what must be accepted together. */
export function changeWording(older: Sheet, newer: Sheet): Wording {
  const inEither = <Key extends 'items' | 'skills' | 'talents' | 'ledger' | 'adjustments'>(
    key: Key,
    uid: string,
  ): Build[Key][number] | undefined =>
    (childAt(newer.build[key], uid) ?? childAt(older.build[key], uid)) as Build[Key][number] | undefined

  const itemName = (uid: string): Label => inEither('items', uid)?.entry.name ?? msg('change.unknown')

  function skillName(id: string): Label {
    const owned = [...newer.build.skills, ...older.build.skills].map(({ entry }) => entry)
    return [...owned, ...starterPack().entries].find((entry) => entry.id === id)?.name ?? id
  }

  function actionName(key: string): Label {
    const action = [...spentActions(newer), ...spentActions(older)].find((it) => it.key === key)
    return action ? nameOfAction(action) : msg('change.unknown')
  }

  function figureName(figure: string): Label {
    const [family = '', of = ''] = figure.split(':')
    const prefix = FIGURE_FAMILIES.get(family)
    if (prefix) return built(`${prefix}.${of}`)
    if (family === 'skill') return skillName(of)
    if (family === 'test') return msg('halo.effect.test.of', { of: built(`halo.characteristic.${of}`) })
    if (family === 'threshold')
      return msg('halo.block.pair', { name: msg('halo.change.threshold'), value: of })
    if (family === 'attack' || family === 'damage')
      return msg(`halo.effect.${family}.of`, { of: of === 'unarmed' ? msg('halo.unarmed') : itemName(of) })
    if (figure === 'weight') return msg('halo.carriedWeight')
    return SINGLE_FIGURES.includes(figure) ? built(`halo.${figure}`) : figure
  }

  function elementName(part: string, key: string, value: unknown): Label | undefined {
    if (part === 'scores') return built(`halo.characteristic.${key}`)
    if (part === 'items') return itemName(key)
    if (part === 'uses') return actionName(key)
    if (part === 'ledger') return ledgerName(value as LedgerLine)
    if (part === 'goals') return nameGoal(value as Goal)
    if (part === 'adjustments') return figureName((value as Adjustment).figure)
    if (part !== 'handicaps') return undefined
    const handicap = value as Handicap
    return msg('halo.handicap', {
      severity: msg(`halo.thresholdEffect.${handicap.severity}`),
      part: msg(`halo.bodyPart.${handicap.part}`),
    })
  }

  function name(path: Path, value: unknown): Label | null | undefined {
    const [half, part = '', key = ''] = path
    const last = path.at(-1) ?? ''
    if (half !== 'build' && half !== 'state') return undefined
    if (path.length === 1) return null
    if (path.length === 2) return named(PARTS, part)
    if (path.length === 3) return elementName(part, key, value)
    if (last === 'spent' && inEither('items', key)?.entry.kind === 'energyShield')
      return named(PARTS, 'shieldPointsLost')
    return path.at(-2) === 'places' ? itemName(last) : named(DETAILS, last)
  }

  function placement({ place, mountedOn }: Loadout['places'][string]): Label {
    return mountedOn ? msg('halo.mountedOn', { weapon: itemName(mountedOn) }) : msg(`halo.place.${place}`)
  }

  /** What is told of a whole element, beside its name. */
  function elementValue(half: string, part: string, value: unknown): Label[] | undefined {
    if (['talents', 'handicaps', 'loadouts', 'goals'].includes(part)) return []
    if (part === 'skills') return [msg(`halo.skillLevel.${(value as OwnedSkill).level}`)]
    if (part === 'ledger') return [msg('halo.change.xp', { amount: (value as LedgerLine).amount })]
    if (part === 'adjustments') {
      const { name: reason, amount } = value as Adjustment
      return [msg('halo.block.signed', { name: reason, value: amount })]
    }
    if (part === 'conditions') {
      const { roundsLeft } = value as OwnedCondition
      return roundsLeft === null ? [] : [msg('halo.print.roundsLeft', { rounds: roundsLeft })]
    }
    if (part !== 'items') return undefined
    if (half === 'state') return []
    const { quantity, borrowed } = value as Item
    return [...(quantity === 1 ? [] : [`×${quantity}`]), ...(borrowed ? [msg('halo.borrowed')] : [])]
  }

  function valueIn(path: Path, value: unknown): Param | undefined {
    const [half = '', part = ''] = path
    const last = path.at(-1)
    if (value === null || value === undefined) return undefined
    if (path.at(-2) === 'entry') {
      const abilities = last === 'abilities' ? (value as Ability[]) : []
      if (abilities.length > 0) return abilities.map((ability) => describeAbility(ability, skillName))
      if (last === 'prerequisites' && (value as Prerequisite[]).length > 0)
        return (value as Prerequisite[]).map((it) => describePrerequisite(it, skillName))
      const effects = last === 'effects' ? (value as Effect[]) : []
      return effects.length > 0 ? effects.map((effect) => describeEffect(effect, skillName)) : undefined
    }
    if (path.length === 3) return elementValue(half, part, value)
    if (path.at(-2) === 'places') return placement(value as Item)
    if (last === 'mountedOn') return itemName(String(value))
    if (last === 'figure') return figureName(String(value))
    const levels = part === 'ledger' ? 'missionLevel' : 'skillLevel'
    const sets = { leadArm: 'leadArm', place: 'place', part: 'bodyPart', severity: 'thresholdEffect' }
    const set = childAt({ ...sets, level: levels }, last ?? '')
    return typeof set === 'string' ? built(`halo.${set}.${String(value)}`) : undefined
  }

  /** An item that only one of the sheets has takes along whatever points at it. */
  function comingOrGoing(uid: unknown): string | undefined {
    if (typeof uid !== 'string') return undefined
    const [was, is] = [older, newer].map(({ build }) => childAt(build.items, uid) !== undefined)
    return was === is ? undefined : `item:${uid}`
  }

  function bought(line: LedgerLine | undefined): string | undefined {
    const purchase = line?.kind === 'refund' ? inEither('ledger', line.purchase) : line
    if (purchase?.kind !== 'purchase') return undefined
    return purchase.gain.kind === 'rank' ? 'rank' : `${purchase.gain.kind}:${purchase.gain.id}`
  }

  function unit({ path, before, after }: Difference): string | undefined {
    const [half, part, key, detail, placed] = path
    if (part === 'rank') return 'rank'
    if (key === undefined) return undefined
    switch (part) {
      case 'scores':
        return `score:${key}`
      case 'skills':
        return `skill:${inEither('skills', key)?.entry.id}`
      case 'talents':
        return `talent:${inEither('talents', key)?.entry.id}`
      case 'ledger':
        return bought(inEither('ledger', key))
      case 'goals':
        // A step leaves the plan with its purchase.
        return detail === undefined && after === undefined ? trackOf(before as Goal) : undefined
      case 'adjustments':
        return comingOrGoing(inEither('adjustments', key)?.figure.split(':')[1])
      case 'loadouts':
        return comingOrGoing(placed)
      case 'items':
        if (detail === 'mountedOn') return comingOrGoing(after) ?? comingOrGoing(before)
        return comingOrGoing(key) ?? (half === 'state' ? `use:${key}` : undefined)
      default:
        return undefined
    }
  }

  const absent = ([half, part, , detail]: Path): unknown =>
    half === 'state' && part === 'items' && detail === undefined ? FRESH_ITEM : undefined

  return { name, value: valueIn, absent, unit }
}
