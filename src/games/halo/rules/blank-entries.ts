import { recordOf } from '@/core/data/objects'
import type { Text } from '@/core/i18n/text'
import { entrySchema, type EntryKind, type EntryOf } from './entries'
import { CHARACTERISTICS } from './vocabulary'

/** A starting value for each field that has no default. */
const REQUIRED: { [Kind in EntryKind]: Partial<EntryOf<Kind>> } = {
  faction: { technology: 'none' },
  species: { hitPoints: 30, fatePoints: 2, baseScores: recordOf(CHARACTERISTICS, () => 25) },
  career: {},
  rank: { grade: 1, commandBonus: 0 },
  skill: { characteristic: 'intelligence' },
  talent: {},
  weapon: { category: 'rifle', damage: 10, damageTypes: ['ballistic'] },
  armor: { armorCategory: 'medium', bonus: 0 },
  handShield: { bonus: 0 },
  energyShield: { shieldPoints: 0 },
  gear: {},
  condition: {},
  personaTable: {},
}

/** A new entry of the user's: weightless, and of no faction. */
export function blankEntry<Kind extends EntryKind>(kind: Kind, id: string, name: Text): EntryOf<Kind> {
  return entrySchema.parse({ id, kind, name, source: 'user', ...REQUIRED[kind] }) as EntryOf<Kind>
}
