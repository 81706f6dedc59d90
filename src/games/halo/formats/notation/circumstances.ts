import { msg, type MessageKey } from '@/core/i18n/message'
import type { Writing } from '@/formats/table/entry-column'
import { groupsOf, headed, piecesOf } from '@/formats/table/spreadsheet/phrases'
import { WHEN_FLAGS, type When } from '@/games/halo/rules/abilities/when'
import { categories, damageTypes, isWord, say, slip } from './words'

/** An ability's own words, then those after its "if". */
export function splitCircumstances(text: string): [own: string, circumstances?: string] {
  const [own, circumstances] = groupsOf(text, /^(.+?)\s(?:if|si|when|quand)\s(.+)$/dis)
  return own ? [own, circumstances] : [text]
}

function circumstance(text: string): When {
  const masculine = text.replace(/ée$/, 'é')
  const flag = WHEN_FLAGS.find((it) =>
    isWord(masculine, `halo.notation.when.${it}`, `halo.ability.when.${it}`),
  )
  if (flag) return { [flag]: true }
  const [head, of] = headed(text)
  if (of && isWord(head, 'halo.kind.weapon')) return { category: categories.read(of) }
  if (of && isWord(head, 'halo.effect.damage')) return { damageType: damageTypes.read(of) }
  if (categories.has(text)) return { category: categories.read(text) }
  if (damageTypes.has(text)) return { damageType: damageTypes.read(text) }
  throw slip(text, msg('halo.notation.expected.when'))
}

export function readCircumstances(text: string): When {
  return piecesOf(text, /,|\s(?:and|et)\s/gi).reduce((when: When, piece) => {
    const next = circumstance(piece)
    if (Object.keys(next).some((key) => key in when))
      throw slip(text, msg('halo.notation.expected.oneOfEach'))
    return { ...when, ...next }
  }, {})
}

/** " if wounded and Weapon (Rifle)", or nothing. */
export function writeCircumstances({ category, damageType, ...flags }: When, writing: Writing): string {
  const word = (key: MessageKey): string => say(msg(key), writing)
  const parts = [
    ...WHEN_FLAGS.flatMap((flag) => (flags[flag] ? word(`halo.notation.when.${flag}`) : [])),
    ...(category ? [`${word('halo.kind.weapon')} (${word(`halo.weaponCategory.${category}`)})`] : []),
    ...(damageType ? [`${word('halo.effect.damage')} (${word(`halo.damageType.${damageType}`)})`] : []),
  ]
  return parts.length > 0
    ? ` ${word('halo.notation.if')} ${parts.join(` ${word('halo.notation.all')} `)}`
    : ''
}
