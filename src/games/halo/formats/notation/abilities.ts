import { MAX_DESCRIPTION_LENGTH } from '@/core/catalogue/fields'
import { msg, Refusal, type MessageKey } from '@/core/i18n/message'
import { MAX_NAME_LENGTH, textIn } from '@/core/i18n/text'
import { clip, problemWith } from '@/formats/problems'
import type { Reading, Writing } from '@/formats/table/entry-column'
import { shown, textCell } from '@/formats/table/spreadsheet/cells'
import {
  groupsOf,
  headed,
  isQuotation,
  piecesOf,
  quotation,
  wordsOf,
} from '@/formats/table/spreadsheet/phrases'
import {
  abilitySchema,
  MAX_ABILITIES,
  type Ability,
  type AbilityOf,
} from '@/games/halo/rules/abilities/ability'
import { BONUS_TARGETS } from '@/games/halo/rules/abilities/bonus'
import { EXTRA_RANGE, EXTRAS } from '@/games/halo/rules/abilities/extra'
import { INFLICTS_ON, RESIST_RANGE, type TestToResist } from '@/games/halo/rules/abilities/inflict'
import { SECOND_DICE } from '@/games/halo/rules/abilities/reroll'
import { RESISTANCE_LEVELS } from '@/games/halo/rules/abilities/resistance'
import { EFFECT_RANGE, ROLLED_TARGETS, type EffectTarget } from '@/games/halo/rules/effect'
import { readCircumstances, splitCircumstances, writeCircumstances } from './circumstances'
import { modifierIn, readSubject, writeModifier, writeSubject } from './effects'
import { readAction, statesUses, writeAction } from './limited-action'
import type { ListNotation } from './list'
import {
  characteristics,
  damageTypes,
  figureIn,
  idNamed,
  idsNamed,
  isWord,
  nameOfId,
  say,
  slip,
} from './words'

function subjectAmong<Target extends EffectTarget>(
  targets: readonly Target[],
  text: string,
  reading: Reading,
): { target: Target; of?: string } {
  const subject = readSubject(text, reading)
  const target = targets.find((it) => it === subject.target)
  if (target) return { ...subject, target }
  throw slip(
    text,
    msg('halo.notation.expected.among', { allowed: targets.map((it) => msg(`halo.effect.${it}`)) }),
  )
}

function testToResist(text: string): TestToResist {
  const [name, difficulty] = groupsOf(text, /^(\D+?) ?(?:\bD[CD] ?)?(\d+)$/di)
  if (!name || !difficulty) throw slip(text, msg('halo.notation.expected.test'))
  return { characteristic: characteristics.read(name), difficulty: figureIn(difficulty, RESIST_RANGE) }
}

function resisted(text: string, reading: Reading): Pick<AbilityOf<'resistance'>, 'damageType' | 'condition'> {
  if (damageTypes.has(text)) return { damageType: damageTypes.read(text) }
  if (idsNamed(text, ['condition'], reading).length === 0)
    throw slip(text, msg('halo.notation.expected.resisted'))
  return { condition: idNamed(text, ['condition'], reading) }
}

/** Undefined if it has the form of no ability that the rules apply. */
function applied(text: string, reading: Reading): Ability | undefined {
  const [head, rest = ''] = headed(text)
  const details = piecesOf(rest, /,/g)
  const [first = '', ...others] = details
  if (statesUses(first)) return readAction(head, details, reading)
  const keyword = <Value extends string>(
    values: readonly Value[],
    keyOf: (value: Value) => MessageKey,
  ): Value | undefined => values.find((it) => isWord(head, keyOf(it)))

  const die = keyword(SECOND_DICE, (it) => `halo.notation.reroll.${it}`)
  if (die) return { kind: 'reroll', on: die, ...subjectAmong(ROLLED_TARGETS, rest, reading) }
  const what = keyword(EXTRAS, (it) => `halo.notation.extra.${it}`)
  if (what) return { kind: 'extra', what, count: figureIn(rest || '1', EXTRA_RANGE) }
  const level = keyword(RESISTANCE_LEVELS, (it) => `halo.notation.${it}`)
  if (level) return { kind: 'resistance', level, ...resisted(rest, reading) }
  const on = keyword(INFLICTS_ON, (it) => `halo.notation.inflict.${it}`)
  if (on) {
    const resist = others.length > 0 && { resist: testToResist(others.join(' ')) }
    return { kind: 'inflict', on, condition: idNamed(first, ['condition'], reading), ...resist }
  }
  const modifier = isQuotation(head) && rest !== '' ? undefined : modifierIn(text)
  if (!modifier) return undefined
  // "Damage +2 in melee" needs no "if".
  const when = modifier.rest && { when: readCircumstances(modifier.rest) }
  const amount = figureIn(modifier.amount, EFFECT_RANGE)
  return { kind: 'bonus', ...subjectAmong(BONUS_TARGETS, modifier.subject, reading), amount, ...when }
}

function ruleOf(text: string): AbilityOf<'rule'> {
  const [head = text, rest = ''] = groupsOf(text, /^([^:]+):(.*)$/ds)
  const name = wordsOf(head)
  if (name.trim() === '' || name.length > MAX_NAME_LENGTH)
    return { kind: 'rule', name: clip(text), text: textCell(text, MAX_DESCRIPTION_LENGTH) }
  return { kind: 'rule', name, text: textCell(wordsOf(rest), MAX_DESCRIPTION_LENGTH) }
}

/** A rule whose name is between quotation marks is meant to be only text. Any other is pointed out. */
function understood(text: string, reading: Reading): Ability {
  const [own, circumstances] = splitCircumstances(text)
  const known = applied(own, reading)
  const ability = {
    ...(known ?? ruleOf(own)),
    ...(circumstances && { when: { ...known?.when, ...readCircumstances(circumstances) } }),
  }
  const problem = problemWith(abilitySchema, ability)
  if (problem) throw new Refusal(problem)
  if (!known && !isQuotation(headed(own)[0]))
    reading.warn(msg('halo.notation.onlyText', { found: shown(own) }))
  return ability
}

/** "Immunity: Energy, Burning" is two abilities, in the same circumstances. */
function oneByOne(text: string): string[] {
  const [own] = splitCircumstances(text)
  const [head, rest = ''] = headed(own)
  const takesList =
    SECOND_DICE.some((it) => isWord(head, `halo.notation.reroll.${it}`)) ||
    RESISTANCE_LEVELS.some((it) => isWord(head, `halo.notation.${it}`))
  const subjects = takesList ? piecesOf(rest, /,/g) : []
  return subjects.length > 1 ? subjects.map((it) => `${head}: ${it}${text.slice(own.length)}`) : [text]
}

function headAndDetails(ability: Ability, writing: Writing): [head: string, ...details: string[]] {
  const word = (key: MessageKey): string => say(msg(key), writing)
  const { language } = writing
  switch (ability.kind) {
    case 'action':
      return writeAction(ability, writing)
    case 'bonus':
      return [writeModifier(ability, writing)]
    case 'reroll':
      return [word(`halo.notation.reroll.${ability.on}`), writeSubject(ability, writing)]
    case 'extra':
      return [
        word(`halo.notation.extra.${ability.what}`),
        ...(ability.count > 1 ? [String(ability.count)] : []),
      ]
    case 'inflict': {
      const { on, condition, resist } = ability
      const test = resist
        ? [`${word(`halo.characteristic.${resist.characteristic}`)} ${resist.difficulty}`]
        : []
      return [
        word(`halo.notation.inflict.${on}`),
        nameOfId(condition, ['condition'], writing, statesUses),
        ...test,
      ]
    }
    case 'resistance': {
      const { level, damageType, condition = '' } = ability
      return [
        word(`halo.notation.${level}`),
        damageType
          ? word(`halo.damageType.${damageType}`)
          : nameOfId(condition, ['condition'], writing, damageTypes.has),
      ]
    }
    case 'rule': {
      const text = textIn(ability.text, language)
      return [
        quotation(textIn(ability.name, language), language),
        ...(text ? [quotation(text, language)] : []),
      ]
    }
  }
}

/** After a colon, commas are the ability's own. */
export function splitAbilities(text: string): string[] {
  return piecesOf(text, /[;|\n]/g).flatMap((piece) => {
    const [before, last] = groupsOf(piece, /^([^:]*),([^:,]*:.*)$/ds)
    if (last) return [...piecesOf(before ?? '', /,/g), last]
    return groupsOf(piece, /(:)/d).length > 0 ? [piece] : piecesOf(piece, /,/g)
  })
}

/** Nothing is refused: what is not understood is kept as a rule that is only text, and the warning says why. */
export const abilities: ListNotation<Ability> = {
  most: MAX_ABILITIES,
  split: splitAbilities,
  write(ability, writing) {
    const [head, ...details] = headAndDetails(ability, writing)
    const own =
      details.length > 0 ? `${head}${writing.language === 'fr' ? ' ' : ''}: ${details.join(', ')}` : head
    return own + writeCircumstances(ability.when ?? {}, writing)
  },
  read(text, reading) {
    try {
      return oneByOne(text).map((it) => understood(it, reading))
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      reading.warn(msg('halo.notation.keptAsText', { found: shown(text), cause: error.reason }))
      return ruleOf(text)
    }
  },
}
