import type { Rules } from '@/games/skirmish/rules/ruleset'
import { HIT_LOCATIONS, type HitLocation } from '@/games/skirmish/rules/vocabulary'

// The printed tables that are more than a list of figures. The fight and the reference sheet both read them here.

export const PHASES = ['orders', 'firstFire', 'movement', 'secondFire', 'melee', 'morale'] as const
export type Phase = (typeof PHASES)[number]

export const ORDERS = ['fire', 'move', 'moveFire'] as const
export type Order = (typeof ORDERS)[number]

export const POSTURES = ['standing', 'kneeling', 'prone'] as const
export type Posture = (typeof POSTURES)[number]

/** By what they forbid: nothing, sprinting, running and sprinting, entering. */
export const TERRAINS = ['open', 'rough', 'difficult', 'impassable'] as const
export type Terrain = (typeof TERRAINS)[number]

export const COVERS = ['none', 'low', 'medium', 'high', 'invisible'] as const
export type Cover = (typeof COVERS)[number]

export const MATERIALS = [
  ...['sheetMetal', 'planks', 'brickWall', 'crate', 'armoredGlass', 'stoneWall'],
  ...['treeTrunk', 'steel', 'sandbags', 'rock', 'earthBank', 'concrete'],
] as const
export type Material = (typeof MATERIALS)[number]

/** What a figure is behind. With no material, it only hides. */
export interface Shelter {
  cover: Cover
  material: Material | null
}

/** Each takes in the one before. */
const ZONES = {
  none: [],
  legs: ['rightLeg', 'leftLeg'],
  body: ['rightLeg', 'leftLeg', 'body'],
  arms: ['rightLeg', 'leftLeg', 'body', 'rightArm', 'leftArm'],
  all: HIT_LOCATIONS,
} as const satisfies Record<string, readonly HitLocation[]>
export type Zone = keyof typeof ZONES

export const PROTECTED_ZONES: Record<Posture, Record<Cover, Zone>> = {
  standing: { none: 'none', low: 'legs', medium: 'body', high: 'all', invisible: 'all' },
  kneeling: { none: 'none', low: 'body', medium: 'arms', high: 'all', invisible: 'all' },
  prone: { none: 'none', low: 'arms', medium: 'all', high: 'all', invisible: 'all' },
}

export function isProtected(posture: Posture, cover: Cover, location: HitLocation): boolean {
  return (ZONES[PROTECTED_ZONES[posture][cover]] as readonly HitLocation[]).includes(location)
}

export function locationOf(face: number, { tables }: Rules): HitLocation {
  return HIT_LOCATIONS.find((it) => it !== 'head' && face <= tables[`location.${it}`].value) ?? 'head'
}

/** Steps to the right, by the face of a D10. */
export const LATERAL_STEPS = [-3, -2, -1, -1, 0, 0, 1, 1, 2, 3] as const
/** Steps beyond the point aimed at, by the face of a D20. */
export const DEPTH_STEPS = [5, 4, 4, 3, 3, 2, 2, 1, 1, 0, 0, -1, -1, -2, -2, -3, -3, -4, -4, -5] as const

/** How a vehicle is struck: under 45°, at 45° or more, or by splinters. */
export const ANGLES = ['square', 'glancing', 'splinters'] as const
export type Angle = (typeof ANGLES)[number]

/** Each is the figure that holds its lowest result, and its message is `skirmish.table.<row>`. */
export const DAMAGE_ROWS = {
  hull: [
    ...['hull.slowed', 'hull.slowedAgain', 'hull.stalled', 'hull.weapon', 'hull.crew'],
    ...['hull.propulsion', 'hull.weapons', 'hull.fire', 'hull.blaze', 'hull.explosion'],
  ],
  turret: [
    'turret.disabled',
    'turret.jammed',
    'turret.both',
    'turret.crew',
    'turret.weapons',
    'turret.destroyed',
  ],
} as const
export type Part = keyof typeof DAMAGE_ROWS
export type DamageRow = (typeof DAMAGE_ROWS)[Part][number]

/** `dented`: armour is lost, and nothing more. */
export type VehicleResult = 'noEffect' | 'dented' | DamageRow

export function vehicleResultOf(part: Part, total: number, { tables }: Rules): VehicleResult {
  if (total < tables['vehicle.effectFrom'].value) return 'noEffect'
  const rows: readonly DamageRow[] = DAMAGE_ROWS[part]
  return rows.findLast((row) => total >= tables[row].value) ?? 'dented'
}

export const MORALE_COUNTS = [
  ...['steady', 'ncos', 'officers', 'armor', 'enemiesLost', 'enemyOfficersLost', 'enemyArmorLost'],
  ...['friendsLost', 'officersLost', 'armorLost', 'explosions'],
] as const

/** Within this many centimetres, an explosion weighs on a group's morale. */
export const EXPLOSION_REACH = 20

/** Who takes stress first. */
export const STRESS_ORDER = [
  'hesitated',
  'nearArmor',
  'lowestMorale',
  'wounded',
  'leaderless',
  'choice',
] as const
