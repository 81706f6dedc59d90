import { drawing, type Block } from '@/print/layout/block'
import { chamfered, type Color, type Picture } from '@/print/layout/canvas'
import { hasRule, profileOf, shooterCategory, carries } from '@/games/cry-havoc/rules/figure'
import type { Sheet } from '@/games/cry-havoc/rules/sheet'

const GRID = 24

/** Polygons on a grid of 24, so that a counter can be recognised at arm's length. */
const EMBLEMS = {
  sword:
    'M12 0L14 3L14 15L10 15L10 3ZM6 15.6L18 15.6L18 17.4L6 17.4ZM11 18L13 18L13 21.4L14 22.5L12 24L10 22.5L11 21.4Z',
  targe:
    'M3 2L11.2 2L11.2 9L3 9ZM12.8 2L21 2L21 9L12.8 9ZM3 10.6L11.2 10.6L11.2 22.6L6.5 19L3.6 14.5ZM12.8 10.6L21 10.6L20.4 14.5L17.5 19L12.8 22.6Z',
  polearm:
    'M11 6L12 0L13 6L13 24L11 24ZM13.6 8L16 7.4L18.6 4.6L19.8 9.2L18.6 13.8L16 11L13.6 10.4ZM10.4 8L10.4 10.4L5.4 10.6Z',
  pike: 'M12 0L14.4 5.5L12.8 8L12.8 24L11.2 24L11.2 8L9.6 5.5ZM5 4L7 8.6L5.7 10.6L5.7 24L4.3 24L4.3 10.6L3 8.6ZM19 4L21 8.6L19.7 10.6L19.7 24L18.3 24L18.3 10.6L17 8.6Z',
  bow: 'M7 0L12.4 3L16 7.4L17.2 12L16 16.6L12.4 21L7 24L11.4 19.6L14 15.8L14.8 12L14 8.2L11.4 4.4ZM6.8 0L7.4 0L7.4 24L6.8 24ZM1 10L3.6 11.4L19.6 11.4L19.6 9.8L24 12L19.6 14.2L19.6 12.6L3.6 12.6L1 14L2 12Z',
  crossbow:
    'M10.8 3L12 0L13.2 3L13.2 17L14 24L10 24L10.8 17ZM0 10L5 5.6L12 3.8L19 5.6L24 10L18.4 7.6L12 6.4L5.6 7.6ZM0 10L12 14.4L24 10L12 15.4Z',
  sling:
    'M4 1L5.2 1L11 16L9.8 16.6ZM20 1L18.8 1L13 16L14.2 16.6ZM12 15L15.2 16.4L16.4 19.4L15.2 22.4L12 23.8L8.8 22.4L7.6 19.4L8.8 16.4Z',
  thrown:
    'M23 1L21 8.4L18.9 6.3L2.2 23L1 21.8L17.7 5.1L15.6 3ZM3 13L9 7L9.6 7.6L3.6 13.6ZM11 21L17 15L16.4 14.4L10.4 20.4Z',
  crown: 'M1 5L7 11L12 3L17 11L23 5L20.6 17L3.4 17ZM3.4 18.2L20.6 18.2L20.6 21L3.4 21Z',
  banner: 'M3 0L4.8 0L4.8 24L3 24ZM5.6 1.6L23 1.6L17.4 7.3L23 13L5.6 13Z',
  horn: 'M1 6L3.4 6L5 11L9 13.6L13.6 12.6L16.6 8.6L17 4L24 8L21.6 14L16.4 18.6L9.6 19.4L4 16L1.6 11Z',
  horse:
    'M12 0L13.6 3L18 5.6L21 11L22 18L22 24L7 24L8.6 19L12.6 14.6L12.6 11.6L9.6 13L7.4 13.4L4.8 16L2.6 15.2L1.4 12.6L5.6 7L8.6 3.6L9 0.6L10.8 2.6Z',
  bird: 'M12 4L13.6 6L13.6 9L18 5.4L24 4L21.6 10L17.6 13.2L14 14.4L16 22L12 20.2L8 22L10 14.4L6.4 13.2L2.4 10L0 4L6 5.4L10.4 9L10.4 6Z',
  beast: 'M3 1L9 6L15 6L21 1L21 10L23 14L17 18.4L14.4 23L9.6 23L7 18.4L1 14L3 10Z',
  swarm:
    'M1 3L5 4.6L9 3L5 8ZM13 1L17 2.6L21 1L17 6ZM8 9L12 10.6L16 9L12 14ZM16 13L20 14.6L24 13L20 18ZM0 13L4 14.6L8 13L4 18ZM8 18L12 19.6L16 18L12 23Z',
  stunned:
    'M12 1L14 8.4L21 4.6L16.6 11L23.6 13.6L16 14.8L18 22.6L12 17.4L6 22.6L8 14.8L0.4 13.6L7.4 11L3 4.6L10 8.4Z',
  dead: 'M10 1L14 1L14 6L19 6L19 10L14 10L14 20L20 23L4 23L10 20L10 10L5 10L5 6L10 6Z',
}
export type Emblem = keyof typeof EMBLEMS

/** What most sets a figure on foot apart. */
export function emblemOf(sheet: Sheet): Emblem {
  const { nature, grade } = profileOf(sheet)
  if (nature !== 'person') return nature
  if (grade === 'captain' || grade === 'general') return 'crown'
  if (hasRule(sheet, 'standardBearer')) return 'banner'
  if (hasRule(sheet, 'musician')) return 'horn'
  const missile = shooterCategory(sheet)
  if (missile && missile !== 'thrown') return missile
  if (carries(sheet, 'pike')) return 'pike'
  if (carries(sheet, 'polearm')) return 'polearm'
  if (hasRule(sheet, 'targe')) return 'targe'
  return missile && !carries(sheet, 'melee') ? missile : 'sword'
}

/** A square with the portrait, or else the emblem. */
export function likeness(size: number, emblem: Emblem, color: Color, portrait: Picture | null): Block {
  return drawing(size, (canvas, { x, y, width }) => {
    const area = { x: x + (width - size) / 2, y, width: size, height: size }
    if (portrait) canvas.picture(portrait, area, chamfered(area, size / 8))
    else canvas.shape(EMBLEMS[emblem], [area.x, y], size / GRID, { fill: color })
  })
}
