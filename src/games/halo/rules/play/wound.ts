import { event, type RuleEvent } from '@/core/dice/log'
import { msg } from '@/core/i18n/message'
import type { Step } from '@/core/dice/step'
import type { NewId } from '@/core/data/zod'
import { resistanceTo } from '@/games/halo/rules/abilities/held'
import { armorCategory } from '@/games/halo/rules/armor'
import { addCopy } from '@/games/halo/rules/build'
import { characteristicCheck } from '@/games/halo/rules/checks'
import type { HaloCatalogue } from '@/games/halo/rules/entries'
import {
  loseHitPoints,
  placeHandicap,
  rollLocation,
  setBleeds,
  setDead,
  vitalState,
  type Outcome,
} from '@/games/halo/rules/health'
import { isMachine } from '@/games/halo/rules/machines'
import { hasTrait } from '@/games/halo/rules/modifiers'
import { hitPoints } from '@/games/halo/rules/pools'
import { MAX_BLEEDS, type Subject } from '@/games/halo/rules/sheet'
import type { DamageType, MissionLevel } from '@/games/halo/rules/vocabulary'
import { immunityTo, resist, resisting } from './afflictions'
import { factsOf, type Blow } from './blow'
import { conditionFor, hasStatus } from './conditions'
import { fatedTest, type Tested } from './fate'

const BOOK = 'book:I.4.5'
/** The loss from which each type opens a bleed. */
const BLEEDS_FROM: Partial<Record<DamageType, number>> = { ballistic: 5, slashing: 10 }
const BLUNT_KNOCKS_OUT_FROM = 5
const BLUNT_KILLS_FROM = 10

/** What decides the consequences of a wound, besides the character. */
export interface Stakes {
  /** A player's character, whom the easier mission levels spare. */
  hero: boolean
  level: MissionLevel
  catalogue: HaloCatalogue
  newId: NewId
}

export interface WoundOutcome extends Outcome {
  tests: Tested[]
}

/** Neither down nor knocked out. */
export function isConscious(subject: Subject): boolean {
  return vitalState(subject) === 'standing' && !hasStatus(subject.sheet, 'unconscious')
}

export const sparesHeroes = (level: MissionLevel): boolean => level === 'easy' || level === 'normal'

/** Says what running out of PV means, if they have run out (H10). */
export function fall(subject: Subject, stakes: Pick<Stakes, 'hero' | 'level'>, lethal = true): Outcome {
  const { sheet } = subject
  if (vitalState(subject) !== 'outOfAction') return { sheet, events: [] }
  if (isMachine(sheet)) {
    return { sheet: setDead(sheet, true), events: [event(msg('halo.machine.destroyed'), 'house')] }
  }
  const spared = stakes.hero && sparesHeroes(stakes.level)
  if (!lethal) return { sheet, events: [event(msg('halo.event.down.blunt'), BOOK)] }
  const level = msg(`halo.missionLevel.${stakes.level}`)
  const message = spared ? msg('halo.event.down.spared', { level }) : msg('halo.event.down.dead')
  return { sheet: setDead(sheet, !spared), events: [event(message, 'book:I.3.4')] }
}

function openBleed({ sheet }: Subject, { types }: Blow, dealt: number): Outcome {
  const opens = types.some((type) => dealt >= (BLEEDS_FROM[type] ?? Infinity))
  const count = sheet.state.bleeds + 1
  if (!opens || count > MAX_BLEEDS || hasTrait(sheet, 'mechanical')) return { sheet, events: [] }
  return { sheet: setBleeds(sheet, count), events: [event(msg('halo.event.bleedOpened', { count }), BOOK)] }
}

function* catchFire(subject: Subject, blow: Blow, { catalogue, newId }: Stakes): Step<WoundOutcome> {
  const { sheet } = subject
  const { types } = blow
  const untouched = { sheet, events: [], tests: [] }
  if (!types.includes('incendiary') || hasStatus(sheet, 'burning')) return untouched
  // A blast lifts every effect of Blindé (H16).
  const armored = hasTrait(sheet, 'armored') && !types.includes('explosive')
  const guard = resistanceTo(sheet, { damageType: 'incendiary' }, factsOf(sheet, blow))
  if (armored || armorCategory(sheet) === 'heavy' || guard?.ability.level === 'immune') return untouched
  const flames = conditionFor(catalogue, 'burning')
  const { resisted, events, tests } = yield* resist(subject, blow, flames)
  if (resisted) return { sheet, events, tests }
  return {
    sheet: addCopy(sheet, flames, newId),
    events: [...events, event(msg('halo.event.onFire'), 'house')],
    tests,
  }
}

function* knockOut(subject: Subject, blow: Blow, { catalogue, newId }: Stakes): Step<WoundOutcome> {
  const { sheet, rules } = subject
  if (!isConscious(subject)) return { sheet, events: [], tests: [] }
  const [unconscious, facts] = [conditionFor(catalogue, 'unconscious'), factsOf(sheet, blow)]
  const immunity = immunityTo(sheet, unconscious, facts)
  if (immunity) return { sheet, events: [immunity], tests: [] }
  const { value: target, source } = rules.tables['damage.knockOutDifficulty']
  const check = resisting(characteristicCheck(subject, 'endurance'), sheet, unconscious, facts)
  const { passed, figures, events } = yield* fatedTest(
    msg('halo.die.knockOut'),
    check,
    target,
    blow.luck?.knockOut,
  )
  return {
    sheet: passed ? sheet : addCopy(sheet, unconscious, newId),
    events: [
      ...events,
      event(msg(passed ? 'halo.event.knockOut.resisted' : 'halo.event.knockOut.out', figures), source),
    ],
    tests: [{ test: 'knockOut', passed }],
  }
}

/** What damage that got through does: PV, handicaps, bleeding, fire, a knock-out, and falling. */
export function* wound(subject: Subject, blow: Blow, dealt: number, stakes: Stakes): Step<WoundOutcome> {
  const hurt = { sheet: loseHitPoints(subject, dealt), rules: subject.rules }
  const events: RuleEvent[] = [event(msg('halo.event.lost', { dealt, left: hitPoints(hurt).current }), BOOK)]
  const take = (outcome: Outcome): void => {
    hurt.sheet = outcome.sheet
    events.push(...outcome.events)
  }

  const owedBefore = subject.sheet.state.unplacedHandicaps
  const crossed = hurt.sheet.state.unplacedHandicaps.filter((threshold) => !owedBefore.includes(threshold))
  const stunning = blow.types.includes('blunt') && dealt >= BLUNT_KNOCKS_OUT_FROM && !isMachine(hurt.sheet)
  let part = blow.location
  if (!part && (crossed.length > 0 || stunning)) {
    const rolled = yield* rollLocation()
    part = rolled.part
    events.push(rolled.event)
  }
  for (const threshold of crossed) take(yield* placeHandicap(hurt.sheet, threshold, part, stakes.newId))

  take(openBleed(hurt, blow, dealt))
  const burnt = yield* catchFire(hurt, blow, stakes)
  take(burnt)
  const stunned = stunning && part === 'head' ? yield* knockOut(hurt, blow, stakes) : null
  if (stunned) take(stunned)
  const onlyBlunt = blow.delivery !== 'hazard' && blow.types.every((type) => type === 'blunt')
  const aimedAtHead = blow.aimed === true && blow.location === 'head'
  take(fall(hurt, stakes, !onlyBlunt || (aimedAtHead && dealt >= BLUNT_KILLS_FROM)))
  return { sheet: hurt.sheet, events, tests: [...burnt.tests, ...(stunned?.tests ?? [])] }
}
