import type { Vehicle } from './entries'
import type { Facing } from './vocabulary'

/** A vehicle seen from above, nose up: one drawing for the screen and for paper. */
export const SILHOUETTE = { width: 100, height: 124 }

export interface SilhouettePart {
  part: 'running' | 'hull' | 'turret' | 'gun'
  /** Straight lines only. */
  path: string
}

/** Where each side's armour is written. */
export const PLATE_SPOTS: Record<Facing, [x: number, y: number]> = {
  front: [50, 6],
  left: [7, 62],
  right: [93, 62],
  rear: [50, 118],
  top: [50, 98],
  turretFront: [50, 46],
  turretLeft: [37, 61],
  turretRight: [63, 61],
  turretRear: [50, 76],
}

const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}L${x + width} ${y}L${x + width} ${y + height}L${x} ${y + height}Z`

const LINKS = Array.from({ length: 13 }, (_, link) => 17 + link * 7)
const TRACKS = [15, 76].flatMap((x) => LINKS.map((y) => box(x, y, 9, 7))).join('')
const WHEELS = [17, 76].flatMap((x) => [26, 82].map((y) => box(x, y, 7, 20))).join('')

export function silhouetteOf({ tracked, turret }: Vehicle): SilhouettePart[] {
  const upper: SilhouettePart[] = turret
    ? [
        { part: 'gun', path: box(48, 17, 4, 21) },
        { part: 'turret', path: 'M40 38L60 38L72 50L72 73L61 84L39 84L28 73L28 50Z' },
      ]
    : [{ part: 'turret', path: 'M32 42L68 42L71 50L29 50Z' }]
  return [
    { part: 'running', path: tracked ? TRACKS : WHEELS },
    { part: 'hull', path: 'M33 13L67 13L76 24L76 107L72 111L28 111L24 107L24 24Z' },
    ...upper,
  ]
}
