import { boxed, centredIn, padded, row, stack, together, type Block } from '@/print/layout/block'
import { chamfered } from '@/print/layout/canvas'
import { marked } from '@/print/layout/marks'
import { panel } from '@/print/layout/ornaments'
import { fitted } from '@/print/layout/text'
import { GUTTER, INK, RULE, STYLES, tint } from '@/print/layout/theme'
import type { Span } from '@/print/layout/wrap'
import { armorClass, soak } from '@/games/halo/rules/armor'
import { bonus, score } from '@/games/halo/rules/characteristics'
import { characteristicCheck, commandCheck, initiativeCheck } from '@/games/halo/rules/checks'
import { distance } from '@/games/halo/rules/movement'
import { SPEEDS, type Characteristic } from '@/games/halo/rules/vocabulary'
import { section, type Context } from './context'
import { sourceOfTotal } from './figures'
import { characteristicsOf, isVehicle, nameScore } from '@/games/halo/rules/machines'

const CENTRED = { align: 'center' } as const
const TILE_GAP = 4
const STRIP_HEIGHT = 13.5
const CUT = 6

function level(height: number, spans: Span[]): Block {
  return centredIn(height, padded(fitted(spans, CENTRED, 0.3), { left: 4, right: 4 }))
}

function characteristicTile(context: Context, key: Characteristic): Block {
  const { t, signed, number, sheet, accent } = context
  const own = bonus(sheet, key)
  const test = characteristicCheck(context, key).value
  const label = { ...STYLES.label, size: 5.4 }
  const strip: Span[] = [
    [`${t('halo.print.bonus')} `, label],
    [signed(own), STYLES.figure],
  ]
  if (test !== own) strip.push([`  ${t('halo.print.test')} `, label], [signed(test), STYLES.figure])
  const content = stack([
    level(8, [[context.say(nameScore(sheet, key)), { ...STYLES.label, color: INK }]]),
    level(27, [[number(score(sheet, key).value), { ...STYLES.display, size: 24 }]]),
    level(STRIP_HEIGHT, strip),
  ])
  return boxed(padded(content, { top: 4 }), (canvas, area) => {
    const top = area.y + area.height - STRIP_HEIGHT
    const foot = chamfered({ ...area, y: top, height: STRIP_HEIGHT }, CUT).slice(1, -1)
    canvas.polygon([[area.x, top], ...foot], { fill: tint(accent, 0.12) })
    canvas.polygon(chamfered(area, CUT), { stroke: accent, weight: 0.7 })
  })
}

export function characteristics(context: Context): Block {
  return row(
    characteristicsOf(context.sheet).map((key) => characteristicTile(context, key)),
    TILE_GAP,
  )
}

/** The `leading` tile of a group is the one asked for most often. */
function tile({ accent }: Context, label: string, value: Span[], leading = false): Block {
  const content = stack([
    level(24, value),
    level(8, [[label, leading ? { ...STYLES.label, color: INK } : STYLES.label]]),
  ])
  const paint = leading
    ? { stroke: accent, weight: 1.2, fill: tint(accent, 0.08) }
    : { stroke: RULE, weight: 0.6 }
  return panel(content, { top: 2, bottom: 3 }, paint)
}

function defence(context: Context): Block {
  const { t, number, sheet } = context
  const figure = (value: number): Span[] => [[number(value), { ...STYLES.display, size: 18 }]]
  const soaks: Span[] = [
    ...figure(soak(sheet).value),
    [`  ${t('halo.print.touchSoak', { value: soak(sheet, true).value })}`, STYLES.note],
  ]
  const tiles = [
    tile(
      context,
      t('halo.armorClass.normal.short'),
      [[number(armorClass(sheet).value), STYLES.display]],
      true,
    ),
    tile(context, t('halo.armorClass.touch.short'), figure(armorClass(sheet, 'touch').value)),
    tile(context, t('halo.armorClass.unaware.short'), figure(armorClass(sheet, 'unaware').value)),
    { share: 1.75, block: tile(context, t('halo.soak'), soaks) },
  ]
  return section(context, t('halo.section.defence'), row(tiles, TILE_GAP), t('halo.print.withoutCover'))
}

function action(context: Context): Block {
  const { t, signed, number } = context
  const style = { ...STYLES.display, size: 18 }
  const speeds = SPEEDS.map((speed) => {
    const metres = distance(context, speed)
    const value: Span[] =
      metres.value === 0
        ? [['—', style]]
        : [
            [number(metres.value), style],
            ...marked(` ${t('halo.print.metres')}`, STYLES.body, sourceOfTotal(metres)),
          ]
    return tile(context, t(`halo.speed.${speed}`), value)
  })
  const initiative = tile(
    context,
    t('halo.initiative'),
    [[signed(initiativeCheck(context).value), STYLES.display]],
    true,
  )
  const command = tile(context, t('halo.command'), [[signed(commandCheck(context).value), style]])
  const tiles = [
    { share: 1.12, block: initiative },
    ...speeds,
    !isVehicle(context.sheet) && { share: 1.55, block: command },
  ]
  return section(context, t('halo.print.action'), row(tiles, TILE_GAP))
}

export function combatFigures(context: Context): Block {
  return together(row([defence(context), action(context)], GUTTER))
}
