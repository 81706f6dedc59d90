import { chunk } from 'es-toolkit/array'
import { drawLaid, row, single, space, stack, together, type Block } from '@/print/layout/block'
import type { Paint } from '@/print/layout/canvas'
import { fitted } from '@/print/layout/text'
import { MUTED, PAPER, STYLES, tint } from '@/print/layout/theme'
import { track } from '@/print/layout/track'
import type { Vehicle } from '@/games/skirmish/rules/entries'
import { facingsOf, plating } from '@/games/skirmish/rules/figures'
import { crewOf } from '@/games/skirmish/rules/sheet'
import { PLATE_SPOTS, SILHOUETTE, silhouetteOf, type SilhouettePart } from '@/games/skirmish/rules/silhouette'
import { BOX, explainedFigure, FINE, LABEL, tick, type Context } from './figure'

const PLATE_WIDTH = 14
const ABREAST = 3

/** The first few blocks, in columns that line up from one row to the next. */
const abreast = (blocks: Block[]): Block =>
  row(
    Array.from({ length: ABREAST }, (_, index) => blocks[index] ?? space(0)),
    1,
  )
const level = (ticks: Parameters<typeof tick>[]): Block => abreast(ticks.map((it) => tick(...it)))

/** The vehicle from above, with each side's armour where it is. */
export function platingDiagram(figure: Context, vehicle: Vehicle): Block {
  const { sheet, accent } = figure
  const upper: Paint = { stroke: accent, fill: tint(accent, 0.17), weight: 0.6 }
  const paints: Record<SilhouettePart['part'], Paint> = {
    running: { stroke: MUTED, fill: PAPER, weight: 0.35 },
    hull: { stroke: accent, fill: tint(accent, 0.06), weight: 0.7 },
    turret: upper,
    gun: upper,
  }
  return (width, fonts) => {
    const scale = width / SILHOUETTE.width
    const style = { ...STYLES.strong, size: 10.5 * scale }
    return single(SILHOUETTE.height * scale, (canvas, x, y) => {
      for (const { part, path } of silhouetteOf(vehicle)) canvas.shape(path, [x, y], scale, paints[part])
      for (const facing of facingsOf(sheet)) {
        const [across, down] = PLATE_SPOTS[facing]
        const laid = explainedFigure(figure, plating(sheet, facing), style)(PLATE_WIDTH * scale, fonts)
        drawLaid(laid, canvas, x + (across - PLATE_WIDTH / 2) * scale, y + down * scale - laid.height / 2)
      }
    })
  }
}

/** Three boxes for each one's wounds, and a diamond for when they are out of action. */
function crew(figure: Context): Block {
  const { sheet, number, accent } = figure
  const seats = crewOf(sheet).map(({ wounds, condition }, seat) =>
    row(
      [
        { width: 7.5, block: fitted([[number(seat + 1), FINE]], { align: 'right', leading: 1 }) },
        { width: BOX.size * 3.6, block: track(3, wounds.length, BOX) },
        {
          width: BOX.size * 1.2,
          block: track(1, Number(condition !== 'conscious'), { ...BOX, color: accent, diamonds: true }),
        },
      ],
      1.2,
      'middle',
    ),
  )
  return stack(chunk(seats, ABREAST).map(abreast), 1.6)
}

/** What the hull and turret tables can do to it, as boxes to tick. */
export function damageTicks(figure: Context, vehicle: Vehicle): Block {
  const { t, sheet, accent } = figure
  const { halvings, propulsion, turret, fire, destroyed } = sheet.state
  const titled = (title: string, body: Block): Block =>
    stack([fitted([[title, { ...LABEL, color: accent }]], {}, 0.5), body], 0.6)
  const stage = (label: string, reached: boolean): [string, number, number] => [label, 1, Number(reached)]
  const passengers =
    vehicle.passengers > 0 ? ` · ${t('skirmish.print.passengers', { count: vehicle.passengers })}` : ''
  return together(
    stack(
      [
        titled(
          t('skirmish.sheet.propulsion'),
          level([
            ['÷2', 2, halvings],
            stage(t('skirmish.repair.disabled'), propulsion === 'disabled'),
            stage(t('skirmish.repair.destroyed'), propulsion === 'destroyed'),
          ]),
        ),
        vehicle.turret &&
          titled(
            t('skirmish.field.turret'),
            level([
              stage(t('skirmish.turretState.jammed'), turret === 'jammed'),
              stage(t('skirmish.turretState.destroyed'), turret === 'destroyed'),
            ]),
          ),
        titled(
          t('skirmish.kind.vehicle'),
          level([
            stage(t('skirmish.fireState.catching'), fire !== 'none'),
            stage(t('skirmish.fireState.burning'), fire === 'burning'),
            stage(t('skirmish.sheet.destroyed'), destroyed),
          ]),
        ),
        titled(t('skirmish.field.crew') + passengers, crew(figure)),
      ],
      3,
    ),
  )
}
