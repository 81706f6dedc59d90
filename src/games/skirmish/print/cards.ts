import type { BatchRequest, Pages } from '@/print/games'
import { accentRule, banner } from '@/print/layout/banner'
import { centredIn, headed, padded, row, stack, together, type Block } from '@/print/layout/block'
import { addCards, MM, type Card, type CardSize } from '@/print/layout/cards'
import { firstToFit } from '@/print/layout/columns'
import { panel, writingLines } from '@/print/layout/ornaments'
import { hairline } from '@/print/layout/table'
import { fitted } from '@/print/layout/text'
import { RULE, STYLES, tint } from '@/print/layout/theme'
import type { Explained } from '@/core/explain/explained'
import { bodyArmor, driveOf, paceOf, PACES, scoreOf } from '@/games/skirmish/rules/figures'
import { vehicleOf } from '@/games/skirmish/rules/sheet'
import { SCORES } from '@/games/skirmish/rules/vocabulary'
import {
  CENTRED,
  explainedFigure,
  figureOf,
  LABEL,
  legendOf,
  nameplate,
  remarks,
  stateTicks,
  ticksAbreast,
  weaponHeadings,
  weapons,
  type Context,
} from './figure'
import { damageTicks, platingDiagram } from './vehicle'

/** Six to a page, on A4 as on Letter. */
const SIZE: CardSize = { width: 93 * MM, height: 84 * MM, padding: 8 }

function tile({ accent }: Context, label: string, value: Block, leading: boolean): Block {
  const caption = fitted([[label, leading ? { ...LABEL, size: 6.4, color: accent } : LABEL]], CENTRED, 0.3)
  const paint = leading ? { stroke: accent, weight: 0.7, fill: tint(accent, 0.07) } : { stroke: RULE }
  return panel(
    stack([centredIn(7, caption), centredIn(13, value)]),
    { top: 1.5, bottom: 1, left: 2, right: 2 },
    paint,
    3,
  )
}

const NUMERAL = { ...STYLES.numeral, size: 12 }

/** The five scores, then a soldier's armour or a vehicle's speed. */
export function tiles(figure: Context): Block {
  const { t, sheet, rules } = figure
  const { entry } = sheet.profile
  const shown = (label: string, explained: Explained, leading = false): Block =>
    tile(figure, label, explainedFigure(figure, explained, NUMERAL), leading)
  const others =
    entry.kind === 'soldier'
      ? [shown(t(`skirmish.armorClass.${entry.armorClass}`), bodyArmor(sheet, rules))]
      : [
          shown(t('skirmish.print.speed'), driveOf(sheet, 'speed')),
          shown(t('skirmish.print.acceleration'), driveOf(sheet, 'acceleration')),
        ]
  const scores = SCORES.map((score) =>
    shown(t(`skirmish.score.${score}`), scoreOf(sheet, rules, score), true),
  )
  return together(row([...scores, ...others.map((block) => ({ share: 1.6, block }))], 2))
}

function paces(figure: Context): Block {
  const { t, number, sheet, rules } = figure
  const cells = PACES.map((pace) => {
    const reach = [false, true].map((firing) => paceOf(sheet, rules, pace, firing).value)
    const words = reach.some(Boolean) ? reach.map(number).join(' / ') : '—'
    return tile(figure, t(`skirmish.pace.${pace}`), fitted([[words, STYLES.figure]], CENTRED, 0.3), false)
  })
  return together(
    stack([row(cells, 2), fitted([[t('skirmish.print.paces'), { ...STYLES.aside, size: 6 }]])], 1),
  )
}

export function armament(figure: Context, gap?: number): Block {
  return headed(
    padded(stack([weaponHeadings(figure), hairline(RULE)], 0.6), { bottom: 2 }),
    weapons(figure, gap),
  )
}

function card(figure: Context): Card {
  const { t, sheet, accent, name } = figure
  const vehicle = vehicleOf(sheet)
  const heading = stack(
    [nameplate(figure, { ...STYLES.numeral, size: 12, capitals: true }, 22), accentRule(accent)],
    1.5,
  )
  const own = (diagram: number): Block =>
    vehicle
      ? row(
          [{ width: diagram, block: platingDiagram(figure, vehicle) }, damageTicks(figure, vehicle)],
          10,
          'middle',
        )
      : stack([paces(figure), ticksAbreast(stateTicks(figure, sheet.state))], 4)
  const body = (diagram: number, gap: number): Block =>
    stack([heading, tiles(figure), own(diagram), armament(figure, gap / 2), remarks(figure)], gap)
  return {
    characterId: figure.dossier.id,
    body: firstToFit([body(88, 4), body(76, 3), body(64, 2)], SIZE.height - 2 * SIZE.padding),
    sequel: (part, parts) => banner(accent, name, t('skirmish.print.sequel', { part, parts }), 9),
    filler: writingLines,
  }
}

/** Vehicles first: they need a card most. */
export function cards({ characters, translator }: BatchRequest): Pages {
  const onFoot = ({ sheet }: Context): number => Number(!vehicleOf(sheet))
  const figures = characters.map(figureOf).sort((a, b) => onFoot(a) - onFoot(b))
  return (press) => addCards(press, { size: SIZE, cards: figures.map(card), legend: legendOf(translator) })
}
