import { msg } from '@/core/i18n/message'
import { MAX_NAME_LENGTH, textIn } from '@/core/i18n/text'
import type { Reading, Writing } from '@/formats/table/entry-column'
import { textCell } from '@/formats/table/spreadsheet/cells'
import { groupsOf, literal, quotation, wordsOf } from '@/formats/table/spreadsheet/phrases'
import type { AbilityOf } from '@/games/halo/rules/abilities/ability'
import { action, ACTION_COSTS, GAIN_RANGE, PERIODS, USES_RANGE } from '@/games/halo/rules/abilities/action'
import { figureIn, idNamed, idsNamed, isWord, nameOfId, say, slip } from './words'

type Action = AbilityOf<'action'>

const USES = /^(\d+|once|twice|une|deux) ?(?:[x×]|times?|fois)? ?(?:per |par |\/)(.+)$/di
const COUNTS: Record<string, string> = { once: '1', une: '1', twice: '2', deux: '2' }
const GAIN = /^\+? ?(\d+) ?(?:(HP|PV)|SP|PB)$/i

const costNamed = (text: string): Action['cost'] | undefined =>
  ACTION_COSTS.find((it) => isWord(text, `halo.notation.cost.${it}`, `halo.ability.cost.${it}`))

export const statesUses = (text: string): boolean => groupsOf(text, USES).length > 0

function detail(text: string, reading: Reading): Partial<Action> {
  const cost = costNamed(text)
  if (cost) return { cost }
  const [, points, isHealth] = GAIN.exec(text) ?? []
  if (points) return { [isHealth ? 'heals' : 'recharges']: figureIn(points, GAIN_RANGE) }
  if (idsNamed(text, ['condition'], reading).length > 0)
    return { condition: idNamed(text, ['condition'], reading) }
  const costs = ACTION_COSTS.map((it) => msg(`halo.notation.cost.${it}`))
  throw slip(text, msg('halo.notation.expected.action', { costs }))
}

/** "Second wind: 1 per fight, free, +10 HP", already cut at its colon and its commas. */
export function readAction(head: string, [often = '', ...details]: string[], reading: Reading): Action {
  const [count = '', period] = groupsOf(often, USES)
  const per = PERIODS.find((it) =>
    ['per', 'par'].some((word) => isWord(`${word} ${period}`, `halo.ability.per.${it}`)),
  )
  if (!per)
    throw slip(
      often,
      msg('halo.notation.expected.period', { periods: PERIODS.map((it) => msg(`halo.ability.per.${it}`)) }),
    )
  return details.reduce<Action>((so, text) => ({ ...so, ...detail(text, reading) }), {
    ...action.blank,
    name: isWord(head, 'halo.notation.action') ? '' : textCell(wordsOf(head), MAX_NAME_LENGTH),
    uses: figureIn(COUNTS[count.toLowerCase()] ?? count, USES_RANGE),
    per,
  })
}

export function writeAction(it: Action, writing: Writing): [head: string, ...details: string[]] {
  const name = textIn(it.name, writing.language)
  const written = isWord(name, 'halo.notation.action') ? quotation : literal
  return [
    name === '' ? say(msg('halo.notation.action'), writing) : written(name, writing.language),
    `${it.uses} ${say(msg(`halo.ability.per.${it.per}`), writing)}`,
    ...(it.cost === action.blank.cost ? [] : [say(msg(`halo.notation.cost.${it.cost}`), writing)]),
    ...(it.heals > 0 ? [`+${it.heals} ${say(msg('halo.hitPoints.short'), writing)}`] : []),
    ...(it.recharges > 0 ? [`+${it.recharges} ${say(msg('halo.shieldPoints.short'), writing)}`] : []),
    ...(it.condition ? [nameOfId(it.condition, ['condition'], writing, (text) => !!costNamed(text))] : []),
  ]
}
