import type { Action } from '@/core/echo/deck'

/** The side of the square that an icon is drawn in, and the width of its round-ended strokes. */
export const ICON_GRID = 24
export const ICON_STROKE = 1.8

/** How far a Bézier curve's handles reach to make a quarter of a circle of radius 1. */
const HANDLE = 0.5523

function ring(x: number, y: number, radius: number): string {
  const at = (across: number, down: number): string =>
    `${(x + across * radius).toFixed(2)} ${(y + down * radius).toFixed(2)}`
  return [
    `M${at(1, 0)}`,
    `C${at(1, HANDLE)} ${at(HANDLE, 1)} ${at(0, 1)}`,
    `C${at(-HANDLE, 1)} ${at(-1, HANDLE)} ${at(-1, 0)}`,
    `C${at(-1, -HANDLE)} ${at(-HANDLE, -1)} ${at(0, -1)}`,
    `C${at(HANDLE, -1)} ${at(1, -HANDLE)} ${at(1, 0)}Z`,
  ].join('')
}

/** A ring so small that its stroke fills it. */
const dot = (x: number, y: number, radius = 0.7): string => ring(x, y, radius)

/** Three figures side by side, under the reach of their group. */
const GROUP = [5, 12, 19]
  .map((x) => `${dot(x, 15, 0.9)}M${x - 3.5} 22.5C${x - 3.5} 18 ${x + 3.5} 18 ${x + 3.5} 22.5`)
  .join('')

/** SVG path data to be stroked. Only absolute `M`, `L`, `C` and `Z`, which a PDF page takes as they are. */
export const ACTION_ICONS: Record<Action, string> = {
  advance: 'M3.5 12L20 12M13.5 5.5L20 12L13.5 18.5',
  charge:
    'M1.5 12L12.5 12M8 7.5L12.5 12L8 16.5M14.5 7L15.5 2.5M17 9L21 6M18 12L22.5 12M17 15L21 18M14.5 17L15.5 21.5',
  killHero:
    'M6 9L4.5 3L9 5.5L12 1.8L15 5.5L19.5 3L18 9ZM6 9C3.5 13 4.5 17 8 18.3L8 22L16 22L16 18.3C19.5 17 20.5 13 18 9M12 22L12 19.5' +
    dot(9.2, 14, 0.9) +
    dot(14.8, 14, 0.9),
  takeCover:
    'M2.5 11L21.5 11L21.5 21L2.5 21ZM2.5 16L21.5 16M12 11L12 16M7.5 16L7.5 21M16.5 16L16.5 21' +
    ring(12, 5.2, 2.8),
  run: 'M2.5 5.5L8.5 12L2.5 18.5M9 5.5L15 12L9 18.5M15.5 5.5L21.5 12L15.5 18.5',
  regroup:
    'M2.5 2.5L8 8M8 3.5L8 8L3.5 8M21.5 2.5L16 8M16 3.5L16 8L20.5 8M2.5 21.5L8 16M8 20.5L8 16L3.5 16M21.5 21.5L16 16M16 20.5L16 16L20.5 16' +
    dot(12, 12, 0.9),
  objective: 'M7 21.5L7 2.5L20.5 7.5L7 12.5M3 21.5L11 21.5',
  contact:
    'M1.5 12C5.5 4.5 13.5 4.5 17.5 12C13.5 19.5 5.5 19.5 1.5 12ZM21.5 4L21.5 14.5' +
    dot(9.5, 12, 1.1) +
    dot(9.5, 12, 0.3) +
    dot(21.5, 19, 0.3),
  changeLevel:
    'M3 21.5L9 21.5L9 16L15 16L15 10.5L21.5 10.5M3 12.5L12.5 3M8 3L12.5 3L12.5 7.5M3 8L3 12.5L7.5 12.5',
  melee:
    'M3 3L21 21M21 3L3 21M13.5 19.5L19.5 13.5M4.5 13.5L10.5 19.5M3 3L6.5 4L12 9.5L17.5 4L21 3L20 6.5L14.5 12M3 3L4 6.5L9.5 12',
  support: 'M9 3L15 3L15 9L21 9L21 15L15 15L15 21L9 21L9 15L3 15L3 9L9 9Z',
  ranged:
    'M12 1.5L12 7.5M12 16.5L12 22.5M1.5 12L7.5 12M16.5 12L22.5 12' + ring(12, 12, 7.5) + dot(12, 12, 0.3),
  groupHalf:
    'M3.5 3.2L5.8 1.5L5.8 10M13 1.5L9.8 10M16 3.5C16.5 0.6 21 1 20.6 4C20.4 5.8 17 8 16 10L21 10' + GROUP,
  groupUnit: 'M5.5 3.2L7.8 1.5L7.8 10M12.5 1.5L12.5 7C12.5 11 18.5 11 18.5 7L18.5 1.5' + GROUP,
  groupSight: 'M4 6C8 0.3 16 0.3 20 6C16 11.7 8 11.7 4 6Z' + dot(12, 6, 0.8) + GROUP,
  recycle: 'M11 9.5L21 9.5L21 22L11 22ZM7 20C0.5 17 1 4.5 11 4.5L16 4.5M13.2 1.7L16 4.5L13.5 6.7',
  keepPile:
    'M4.5 2L19.5 2L19.5 22L4.5 22ZM8.5 12L15.5 12L15.5 17.5L8.5 17.5ZM9.5 12L9.5 9.3C9.5 5.8 14.5 5.8 14.5 9.3L14.5 12',
  burn: 'M4.5 2L19.5 2L19.5 22L4.5 22ZM8.7 8.7L15.3 15.3M15.3 8.7L8.7 15.3',
}

export const DEMANDS = ['holds', 'fails', 'ignored'] as const
export type Demand = (typeof DEMANDS)[number]

/** What a card asks of one condition. */
export const demandOf = (asked: boolean | null): Demand =>
  asked === null ? 'ignored' : asked ? 'holds' : 'fails'

export const DEMAND_ICONS: Record<Demand, string> = {
  holds: 'M4.5 12.5L9.5 17.5L19.5 6.5',
  fails: 'M6 6L18 18M18 6L6 18',
  ignored: 'M8 12L16 12',
}
