import { msg, Refusal } from '@/core/i18n/message'
import { MAX_NAME_LENGTH, textIn } from '@/core/i18n/text'
import type { Reading, Writing } from '@/formats/table/entry-column'
import { shown, textCell } from '@/formats/table/spreadsheet/cells'
import {
  groupsOf,
  headed,
  isQuotation,
  literal,
  outlineOf,
  wordsOf,
} from '@/formats/table/spreadsheet/phrases'
import { looseKey, spelledOut } from '@/formats/table/spreadsheet/words'
import {
  EFFECT_RANGE,
  EFFECT_TARGETS,
  fitsTarget,
  MAX_EFFECTS,
  nameOfTarget,
  type Effect,
  type EffectTarget,
} from '@/games/halo/rules/effect'
import { CHARACTERISTICS } from '@/games/halo/rules/vocabulary'
import type { ListNotation } from './list'
import {
  categories,
  characteristics,
  figureIn,
  idNamed,
  idsNamed,
  isWord,
  nameOfId,
  say,
  slip,
} from './words'

type Subject = Pick<Effect, 'target' | 'of'>

const AMOUNT_LAST = /^(.*?\S)\s*(?:\s|(?=\+))([+−–-] ?\d+)(\s.*|\(.*)?$/ds
const AMOUNT_FIRST = /^([+−–-] ?\d+)\s+(?:(?:to|en|à|aux?)\s)?(.+)$/dis

const OTHER_WORDS: Partial<Record<EffectTarget, string[]>> = {
  test: ['Test', 'Tests', 'All tests'],
  attack: ['Attacks', 'Attaques'],
  armorClass: ['AC', 'CA', 'Armor class'],
  hitPoints: ['HP', 'PV'],
  shieldPoints: ['SP', 'PB'],
  fatePoints: ['Fate', 'Destin'],
  speed: ['Movement', 'Déplacement', 'Speed', 'Vitesse'],
  load: ['Load', 'Charge'],
}

const plainTargets = (): Subject[] =>
  (Object.keys(EFFECT_TARGETS) as EffectTarget[]).map((target) => ({ target })).filter(fitsTarget)

let spellings: Map<string, Subject> | undefined

function spelled(text: string): Subject | undefined {
  spellings ??= new Map(
    [...plainTargets(), ...CHARACTERISTICS.map((of): Subject => ({ target: 'test', of }))].flatMap(
      (subject) =>
        [
          ...spelledOut(nameOfTarget(subject, String)),
          ...((!subject.of && OTHER_WORDS[subject.target]) || []),
        ].map((words) => [looseKey(words), subject] as const),
    ),
  )
  return isQuotation(text) ? undefined : spellings.get(looseKey(text))
}

/** Any subject but a skill. */
function figureNamed(text: string): Subject | undefined {
  return (
    spelled(text) ??
    (characteristics.has(text) ? { target: 'characteristic', of: characteristics.read(text) } : undefined)
  )
}

export function readSubject(text: string, reading: Reading): Subject {
  const figure = figureNamed(text)
  if (figure) return figure
  if (idsNamed(text, ['skill'], reading).length > 0)
    return { target: 'skill', of: idNamed(text, ['skill'], reading) }
  const [head, of] = headed(text)
  const target = spelled(head)?.target
  if (of && isWord(head, 'halo.effect.skill')) return { target: 'skill', of: idNamed(of, ['skill'], reading) }
  if (of && target === 'test') return { target, of: characteristics.read(of) }
  if (of && (target === 'attack' || target === 'damage')) return { target, of: categories.read(of) }
  const figures = plainTargets().map((it) => nameOfTarget(it, String))
  throw new Refusal(msg('halo.notation.noSubject', { found: shown(text), figures }))
}

export function writeSubject(subject: Subject, writing: Writing): string {
  const nameOf = (id: string): string =>
    nameOfId(id, ['skill'], writing, (it) => figureNamed(it) !== undefined)
  return say(nameOfTarget(subject, nameOf), writing)
}

export const writeModifier = (it: Subject & { amount: number }, writing: Writing): string =>
  `${writeSubject(it, writing)} ${it.amount < 0 ? '' : '+'}${it.amount}`

/** "Stealth +2" or "+2 Stealth", and whatever follows. */
export function modifierIn(text: string): { subject: string; amount: string; rest?: string } | undefined {
  const [first, then] = groupsOf(text, AMOUNT_FIRST)
  if (first && then) return { subject: then, amount: first }
  const [subject, amount, rest] = groupsOf(text, AMOUNT_LAST)
  return subject && amount ? { subject, amount, rest } : undefined
}

/** "Attack (Rifle) +1", "Stealth +2 (in the dark)". */
export const effects: ListNotation<Effect> = {
  most: MAX_EFFECTS,
  write(effect, writing) {
    const { language } = writing
    const situation =
      effect.when === undefined ? '' : ` (${literal(textIn(effect.when, language), language)})`
    return writeModifier(effect, writing) + situation
  },
  read(text, reading) {
    const { subject, amount, rest = '' } = modifierIn(text) ?? {}
    // A second figure is another effect, whose separator was forgotten.
    if (!subject || !amount || /[+−–-]\d/.test(outlineOf(rest)))
      throw slip(text, msg('halo.notation.expected.effect'))
    const [bracketed = rest] = groupsOf(rest, /^\((_*)\)$/d)
    const when = textCell(wordsOf(bracketed), MAX_NAME_LENGTH)
    return { ...readSubject(subject, reading), amount: figureIn(amount, EFFECT_RANGE), ...(when && { when }) }
  },
}
