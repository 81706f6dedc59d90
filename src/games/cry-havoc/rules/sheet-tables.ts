import type { NumberRange } from '@/core/catalogue/fields'

const MORALE = { min: 1, max: 21 }
const FEW = { min: 0, max: 99 }
const SOME = { min: 1, max: 99 }
const FACTOR = { min: 0, max: 10, decimals: true }

/** The figures that sheets and bands read. Their values are in the pack's sheet-tables.json. */
export const SHEET_TABLE_RANGES = {
  'elite.regular': MORALE,
  'elite.d': MORALE,
  'elite.irregular': MORALE,
  'elite.leader': MORALE,
  'elite.captain': MORALE,
  'elite.general': MORALE,
  'cost.attack': FACTOR,
  'cost.defence': FACTOR,
  'cost.movement': FACTOR,
  'cost.missile': FEW,
  'cost.grade': FEW,
  'cost.armour': FEW,
  'radius.leader': FEW,
  'radius.captain': FEW,
  'radius.general': FEW,
  'radius.beyond': FEW,
  'radius.voice': FACTOR,
  'effort.riseLight': FEW,
  'effort.riseHeavy': FEW,
  'effort.tired': FEW,
  'headcount.shieldWall': SOME,
  'headcount.pikes': SOME,
  'headcount.counterCharge': SOME,
  'headcount.secondRank': SOME,
  'headcount.volley': SOME,
} satisfies Record<string, NumberRange>
