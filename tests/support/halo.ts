import fc from 'fast-check'
import { copyOf, customCopy } from '@/core/catalogue/entry'
import { counts } from '@/core/explain/explained'
import { fieldsOf } from '@/core/catalogue/fields'
import { recordOf } from '@/core/data/objects'
import { catalogueOf } from '@/core/catalogue/pack'
import { run } from '@/core/dice/step'
import { blankEntry } from '@/games/halo/rules/blank-entries'
import { EFFECT_TARGETS } from '@/games/halo/rules/effect'
import { ENTRY_SCHEMAS, entrySchema, ITEM_KINDS } from '@/games/halo/rules/entries'
import { isWearable } from '@/games/halo/rules/items'
import { RULE_OPTIONS } from '@/games/halo/rules/ruleset'
import { blankSheet, MAX_BLEEDS, PLACES } from '@/games/halo/rules/sheet'
import { defaultRules } from '@/games/halo/rules/outline'
import { starterPack } from '@/games/halo/rules/starter'
import { BODY_PARTS, CHARACTERISTICS, SKILL_LEVELS, WEAPON_CATEGORIES } from '@/games/halo/rules/vocabulary'

export const catalogue = catalogueOf([['starter', starterPack()]])

export function sequentialIds(prefix = 'id') {
  let count = 0
  return () => `${prefix}-${++count}`
}

/** Dice that show these faces in order, and fail if asked for one more. */
export function scriptedDice(...faces) {
  return () => {
    if (faces.length === 0) throw new Error('The script has no dice left')
    return faces.shift()
  }
}

export const rolled = (step, ...faces) => run(step, scriptedDice(...faces))

/** A user's entry, whose id and name are its kind unless given. */
export function custom(kind, fields = {}) {
  const id = fields.id ?? kind.toLowerCase()
  return entrySchema.parse({ ...blankEntry(kind, id, id), ...fields })
}

export const armor = (armorCategory, bonus, fields = {}) =>
  custom('armor', { id: `${armorCategory}-armor`, armorCategory, bonus, ...fields })
export const weapon = (category, fields = {}) => custom('weapon', { id: category, category, ...fields })
export const skill = (characteristic, fields = {}) => custom('skill', { characteristic, ...fields })
export const talent = (...effects) => custom('talent', { effects })

/** An entry of the starter pack. */
export const starter = (id) => catalogue.get(id).entry

/** An item whose uid is its entry's id. Weapons and protection are equipped. */
export function item(entry, details = {}) {
  const place = entry.kind === 'weapon' || isWearable({ entry }) ? 'equipped' : 'carried'
  return {
    ...customCopy(entry),
    uid: entry.id,
    quantity: 1,
    place,
    mountedOn: null,
    borrowed: false,
    ...details,
  }
}

/**
 * A character under the default rules. Scores left out are 30.
 * `items` takes entries or items; `skills`, [entry, level]; `handicaps`, [part, severity, threshold?];
 * `adjustments`, amounts by figure; `tables`, values by key, which become the user's.
 */
export function subjectOf(scores = {}, details = {}) {
  const { items = [], skills = [], talents = [], conditions = [], handicaps = [], adjustments = {} } = details
  const { build, state } = blankSheet()
  const owned = (entry) => ({ ...customCopy(entry), uid: entry.id })
  const identity = (kind) => (details[kind] ? customCopy(details[kind]) : null)
  const newId = sequentialIds('own')
  const rules = defaultRules()
  Object.assign(rules.options, details.options)
  for (const [key, value] of Object.entries(details.tables ?? {}))
    rules.tables[key] = { value, source: 'user' }
  const sheet = {
    build: {
      ...build,
      ...recordOf(['faction', 'species', 'career', 'rank'], identity),
      leadArm: details.leadArm ?? build.leadArm,
      scores: { ...build.scores, ...scores },
      skills: skills.map(([entry, level]) => ({ ...owned(entry), level })),
      talents: talents.map(owned),
      items: items.map((next) => ('entry' in next ? next : item(next))),
      adjustments: Object.entries(adjustments).map(([figure, amount]) => ({
        uid: newId(),
        figure,
        name: 'Adjustment',
        amount,
      })),
    },
    state: {
      ...state,
      handicaps: handicaps.map(([part, severity, threshold = null]) => ({
        uid: newId(),
        part,
        severity,
        threshold,
      })),
      conditions: conditions.map((entry) => ({ ...owned(entry), roundsLeft: null })),
      ...details.state,
    },
  }
  return { sheet, rules }
}

export const sheetOf = (scores = {}, details = {}) => subjectOf(scores, details).sheet

/** The terms that count, as [amount, source]. */
export const sourcedAmounts = ({ terms }) =>
  terms.filter(counts).map(({ amount, source }) => [amount, source])

// Arbitraries. They give plain JSON data, which a schema or a file gives back unchanged.

const record = (shape) => fc.record(shape, { noNullPrototype: true })
const upTo = (max) => fc.integer({ min: 0, max })
const oneOf = (values) => fc.constantFrom(...values)
const orNull = (arbitrary) => fc.option(arbitrary, { nil: null })
const listOf = (arbitrary, maxLength) => fc.array(arbitrary, { maxLength })
const withUids = (prefix, list) => list.map((next, index) => ({ ...next, uid: `${prefix}-${index}` }))
const starterOfKind = (kind) => starterPack().entries.filter((entry) => entry.kind === kind)

const words = fc.oneof(
  fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 }).filter((text) => text.trim() !== ''),
  oneOf(['Cœur d’acier', 'Łukasz', 'Οδυσσέας', 'Гагарин', '{braces} <b>"quoted"</b>']),
)
const arbitraryText = fc.oneof(words, record({ fr: words, en: words }))
const arbitraryScores = record(recordOf(CHARACTERISTICS, () => upTo(100)))

const EFFECT_SUBJECTS = {
  characteristic: CHARACTERISTICS,
  'characteristic?': [undefined, ...CHARACTERISTICS],
  'weaponCategory?': [undefined, ...WEAPON_CATEGORIES],
  skill: starterOfKind('skill').map(({ id }) => id),
}

const arbitraryEffect = fc
  .oneof(
    ...Object.entries(EFFECT_TARGETS).map(([target, subject]) =>
      record({
        target: fc.constant(target),
        of: oneOf(EFFECT_SUBJECTS[subject] ?? [undefined]),
        amount: fc.integer({ min: -10, max: 10 }),
        when: fc.oneof(fc.constant(undefined), fc.constant(undefined), arbitraryText),
      }),
    ),
  )
  .map((effect) => JSON.parse(JSON.stringify(effect)))

const arbitraryAbility = oneOf(starterPack().entries.flatMap(({ abilities = [] }) => abilities))

/** Undefined for a field that is left blank. */
function arbitraryValue(field) {
  switch (field.type) {
    case 'number': {
      // Most characters are not vehicles.
      if (field.name === 'seats') return oneOf([0, 0, 0, 0, 3])
      const whole = fc.integer({ min: field.min, max: Math.min(field.max, 60) })
      return field.decimals ? whole.map((value) => value / 10) : whole
    }
    case 'text':
      return arbitraryText
    case 'flag':
      return fc.boolean()
    case 'choice':
      return oneOf(field.values)
    case 'choices':
      return fc.subarray([...field.values], { minLength: 1 })
    default:
      if (field.name === 'abilities') return listOf(arbitraryAbility, 2)
      return field.name === 'effects' ? listOf(arbitraryEffect, 3) : undefined
  }
}

/** A user's entry with its figures drawn at random. */
function arbitraryEntry(kind) {
  const fields = fieldsOf(ENTRY_SCHEMAS[kind]).map((field) => [field.name, arbitraryValue(field)])
  const id = upTo(999).map((number) => `custom-${number}`)
  return record({ ...Object.fromEntries(fields.filter(([, value]) => value)), id }).map((values) =>
    custom(kind, values),
  )
}

/** A copy of a starter entry, or a custom one. */
export function arbitraryCopy(kind) {
  return fc.oneof(
    oneOf(starterOfKind(kind)).map((entry) => copyOf({ packId: 'starter', entry })),
    arbitraryEntry(kind).map(customCopy),
  )
}

const copyWith = (copy, shape) =>
  fc.tuple(copy, record(shape)).map(([left, right]) => ({ ...left, ...right }))
const distinct = (copy, maxLength) => fc.uniqueArray(copy, { maxLength, selector: ({ entry }) => entry.id })

const arbitraryItem = copyWith(fc.oneof(...ITEM_KINDS.map(arbitraryCopy)), {
  quantity: oneOf([1, 1, 1, 0, 2, 5]),
  place: oneOf(['equipped', ...PLACES]),
  borrowed: fc.boolean(),
  state: orNull(
    record({
      used: oneOf([0, 0, 0, 1, 3]),
      opened: listOf(upTo(30), 2),
      spent: upTo(70),
      heat: upTo(10),
      lockedTurns: upTo(2),
      firedThisTurn: fc.boolean(),
      wear: upTo(12),
    }),
  ),
})

const arbitraryAdjustment = record({
  figure: oneOf([
    'score:dexterity',
    'score:endurance',
    'test:agility',
    'armorClass:normal',
    'armorClass:touch',
    'hitPoints',
    'shieldPoints',
    'threshold:2',
    'fatigue:weakened',
    'speed:fast',
    'load:carry',
    'initiative',
    'attack:unarmed',
  ]),
  name: words,
  amount: fc.integer({ min: -50, max: 50 }),
})

const arbitraryBuild = record({
  ...recordOf(['faction', 'species', 'career', 'rank'], (kind) => orNull(arbitraryCopy(kind))),
  leadArm: oneOf(['rightArm', 'leftArm']),
  scores: arbitraryScores,
  skills: distinct(copyWith(arbitraryCopy('skill'), { level: oneOf(SKILL_LEVELS) }), 4),
  talents: distinct(arbitraryCopy('talent'), 3),
  items: listOf(arbitraryItem, 8),
  adjustments: listOf(arbitraryAdjustment, 3),
})

const arbitraryState = record({
  hitPointsLost: upTo(70),
  shieldPointsLost: upTo(70),
  fatePointsSpent: upTo(5),
  fatigue: upTo(120),
  bleeds: upTo(MAX_BLEEDS),
  dead: fc.boolean(),
  handicaps: listOf(
    record({
      part: oneOf(BODY_PARTS),
      severity: oneOf(['light', 'heavy']),
      threshold: oneOf([null, 1, 2, 3]),
    }),
    4,
  ),
  unplacedHandicaps: fc.subarray([1, 2, 3]),
  conditions: distinct(copyWith(arbitraryCopy('condition'), { roundsLeft: orNull(upTo(5)) }), 2),
})

/** A valid sheet, from a blank one to a wounded veteran with homebrew gear. */
export const arbitrarySheet = fc.tuple(arbitraryBuild, arbitraryState).map(([build, state]) => {
  const items = withUids('item', build.items)
  const mount = items.find(({ entry }) => entry.kind === 'weapon')?.uid ?? null
  return {
    build: {
      ...build,
      skills: withUids('skill', build.skills),
      talents: withUids('talent', build.talents),
      items: items.map(({ state, ...rest }) => ({
        ...rest,
        mountedOn: rest.entry.use === 'attachment' ? mount : null,
      })),
      adjustments: withUids('adjustment', build.adjustments),
      loadouts: [],
      breaches: [],
      ledger: [],
      goals: [],
      goalsEnemy: null,
    },
    state: {
      ...state,
      handicaps: withUids('handicap', state.handicaps),
      conditions: withUids('condition', state.conditions),
      items: Object.fromEntries(items.filter((it) => it.state).map((it) => [it.uid, it.state])),
      uses: {},
    },
  }
})

/** The default tables, under any choice of options. */
export const arbitraryRules = record(recordOf(RULE_OPTIONS, () => fc.boolean())).map((options) => ({
  ...defaultRules(),
  options,
}))

export const arbitrarySubject = record({ sheet: arbitrarySheet, rules: arbitraryRules })
