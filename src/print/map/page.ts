// A fight's map on a page of its own, in any game.
import { chunk } from 'es-toolkit/array'
import type { Fight } from '@/core/fight/fight'
import { roundLength } from '@/core/map/drawing'
import { keyOf, SAMPLE, type KeyLine } from '@/core/map/key'
import { PLATE_COLOURS, plateOf } from '@/core/map/plate'
import { sceneOf, type Scene } from '@/core/map/scene'
import type { Translator } from '@/locales/translator'
import type { CampaignRequest } from '@/print/games'
import type { Illustrations } from '@/print/illustrations'
import { banner } from '@/print/layout/banner'
import {
  drawing,
  headed,
  padded,
  row,
  single,
  space,
  stack,
  together,
  type Block,
} from '@/print/layout/block'
import type { Color, Picture } from '@/print/layout/canvas'
import { roomOn } from '@/print/layout/columns'
import { sectionTitle } from '@/print/layout/ornaments'
import { addChapter, type Press } from '@/print/layout/pages'
import { fitted, text } from '@/print/layout/text'
import { GUTTER, INK, MUTED, PAPER, STYLES } from '@/print/layout/theme'
import { colorOf, drawPlate, PIXEL } from './plate'

const ACCENT: Color = [0.3, 0.38, 0.46]
const GAP = 6
const KEY_COLUMN = 140
const SCALE_BAR = { most: 110, height: 3.5, parts: 5 }
/** Of the page. A key that would leave the map less runs on to the next. */
const LEAST_MAP_SHARE = 0.6

function field(scene: Scene, picture: Picture | null, scale: number): Block {
  const { view, map } = scene
  const [width, height] = [view.width * scale, view.height * scale]
  return (room, fonts) =>
    single(height, (canvas, left, y) => {
      const area = { x: left + (room - width) / 2, y, width, height }
      const origin = [area.x - view.x * scale, y - view.y * scale] as const
      canvas.within({ clip: area }, () => {
        canvas.rect(area, { fill: colorOf(PLATE_COLOURS.ground) })
        if (picture)
          canvas.stretched(picture, {
            x: origin[0],
            y: origin[1],
            width: map.width * scale,
            height: map.height * scale,
          })
        drawPlate(canvas, fonts, plateOf(scene, PIXEL / scale), origin, scale)
      })
      canvas.rect(area, { stroke: MUTED })
    })
}

function scaleLine({ t }: Translator, { map, rules, view }: Scene, scale: number): Block {
  const length = roundLength(SCALE_BAR.most / scale)
  const said = (it: number): string => t(`map.length.${rules.unit}`, { length: it })
  const bar = drawing(SCALE_BAR.height, (canvas, area) => {
    const width = area.width / SCALE_BAR.parts
    for (let part = 0; part < SCALE_BAR.parts; part++)
      canvas.rect({ ...area, x: area.x + part * width, width }, { fill: part % 2 ? PAPER : INK, stroke: INK })
  })
  const grid = map.grid.kind === 'square' ? t('map.print.grid', { length: said(map.grid.size) }) : ''
  const cells = [
    { width: length * scale, block: bar },
    text(said(length), STYLES.smallStrong),
    text(grid, STYLES.note, { align: 'right' }),
  ]
  return (width, fonts) => {
    const side = Math.max(0, (width - Math.max(view.width * scale, 2.5 * SCALE_BAR.most)) / 2)
    return padded(row(cells, 4, 'middle'), { left: side, right: side })(width, fonts)
  }
}

function keyLine({ say }: Translator, { sample, words: [what = '', ...more] }: KeyLine): Block {
  const drawn: Block = (_, fonts) =>
    single(SAMPLE.height * PIXEL, (canvas, x, y) => drawPlate(canvas, fonts, sample, [x, y], PIXEL))
  const words = fitted(
    [[say(what), STYLES.small], more.length > 0 && [`  ${more.map(say).join(', ')}`, STYLES.note]],
    {},
    0.85,
  )
  return row([{ width: SAMPLE.width * PIXEL, block: drawn }, words], 2, 'middle')
}

function keyBlock(translator: Translator, scene: Scene): Block {
  const key = keyOf(scene)
  return (width, fonts) => {
    const columns = Math.max(1, Math.floor(width / KEY_COLUMN))
    const parts = (['figures', 'terrain'] as const).map((part) => {
      const rows = chunk(
        key[part].map((it) => keyLine(translator, it)),
        columns,
      )
      const filled = rows.map((cells) =>
        together(row([...cells, ...Array<Block>(columns - cells.length).fill(space(0))], 6)),
      )
      return headed(sectionTitle(translator.t(`map.key.${part}`), ACCENT), stack(filled, 1))
    })
    return stack(parts, GAP)(width, fonts)
  }
}

/** The key goes under the map on an upright page, and beside or under it on a wide one: whichever leaves the map largest. */
function bestFit(
  press: Press,
  scene: Scene,
  heading: Block,
  key: Block,
): { landscape: boolean; beside: boolean; scale: number } {
  const { view } = scene
  const ways = [
    [false, false],
    [true, false],
    [true, true],
  ].map(([landscape = false, beside = false]) => {
    const page = roomOn(press, landscape)
    const heightOf = (block: Block, width = page.width): number => block(width, press.fonts).height + GAP
    const room = page.height - heightOf(heading) - heightOf(scaleLine(press.translator, scene, 1)) - GAP
    const below = beside ? 0 : Math.min(heightOf(key), room * (1 - LEAST_MAP_SHARE))
    const overflows = beside ? heightOf(key, KEY_COLUMN) > room : heightOf(key) > below
    const across = page.width - (beside ? KEY_COLUMN + GUTTER : 0)
    return {
      landscape,
      beside,
      overflows,
      scale: Math.min(across / view.width, (room - below) / view.height),
    }
  })
  const whole = ways.filter(({ overflows }) => !overflows)
  return (whole.length > 0 ? whole : ways.slice(0, 2)).reduce((best, it) =>
    it.scale > best.scale ? it : best,
  )
}

/** Adds nothing for a fight that has no map, or none that its reader may see. */
export async function addMapPage(
  press: Press,
  { setting, gmNotes }: CampaignRequest,
  illustrations: Illustrations,
  fight: Fight,
): Promise<void> {
  const map = illustrations.mapOf(fight)
  const scene = map && sceneOf(setting.game, { fight, map, ruleset: setting.campaign.ruleset }, gmNotes)
  if (!scene) return
  const { translator } = press
  const { t, say } = translator
  const picture = await illustrations.picture(scene.map.pictureId)
  const name = say(fight.name).trim() || t('map.title')
  const heading = banner(ACCENT, name, t(gmNotes ? 'map.print.gm' : 'map.print.players'))
  const key = keyBlock(translator, scene)
  const { landscape, beside, scale } = bestFit(press, scene, heading, key)
  const drawn = stack([field(scene, picture, scale), scaleLine(translator, scene, scale)], GAP - 2)
  const both = beside ? row([drawn, { width: KEY_COLUMN, block: key }], GUTTER) : stack([drawn, key], GAP)
  addChapter(press, {
    ...{ name, landscape, accent: ACCENT, legend: t('map.print.legend') },
    body: stack([heading, both], GAP),
    runningHeader: heading,
  })
}
