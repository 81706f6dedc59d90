import type { EntryKinds } from '@/core/catalogue/entry-kinds'
import aliases from '@/games/halo/rules/pack/aliases.json' with { type: 'json' }
import { blankEntry } from './blank-entries'
import { ENTRY_SCHEMAS, type EntryKind, type HaloEntry } from './entries'

function implied(kind: EntryKind, given: Record<string, unknown>): Record<string, unknown> {
  if (kind === 'gear' && given.capacity) return { use: 'magazine' }
  if (kind === 'gear' && (given.heals || given.stopsBleeds)) return { use: 'medical' }
  if (kind !== 'weapon') return {}
  if (given.category === 'melee') return { damage: 0 }
  if (given.resistance || given.charge) return { feed: 'energy' }
  return given.capacity || given.calibre ? { feed: 'rounds' } : {}
}

const { weapon, armor, handShield, energyShield, gear, ...others } = ENTRY_SCHEMAS

export const entryKinds: EntryKinds<HaloEntry> = {
  schemas: { weapon, armor, handShield, energyShield, gear, ...others },
  blank: blankEntry,
  notations: {
    armorReduction: { headings: ['RA', 'AR'], loss: true },
    armorReductionChance: { headings: ['Proba RA', 'RA chance', 'AR chance'], outOf: 20 },
    armorCategory: {
      headings: ['Catégorie', 'Category'],
      vague: ['Type', 'Classe', 'Class'],
      spellings: aliases.armorCategory,
    },
    category: { vague: ['Type', 'Classe', 'Class'], spellings: aliases.category },
    characteristic: { spellings: aliases.characteristic },
    keyCharacteristics: { spellings: aliases.characteristic },
    use: { vague: ['Type', 'Catégorie', 'Category'] },
    weight: { headings: ['Masse', 'Mass', 'Wt'] },
    bonus: { headings: ['Bonus d’arme', 'Weapon bonus', 'Bonus d’armure', 'Armour bonus', 'Armor bonus'] },
    capacity: { headings: ['Magazine', 'Capacité'] },
    calibre: { headings: ['Caliber'] },
    damage: { headings: ['Dmg', 'Dommages'], followedBy: 'damageTypes' },
    damageTypes: {
      headings: ['Type de dégâts', 'Damage type', 'Types'],
      vague: ['Type'],
      spellings: aliases.damageTypes,
    },
    hitPoints: { headings: ['PV', 'HP'] },
    fatePoints: { headings: ['Destin', 'Fate'] },
    skills: { headings: ['Compétences'] },
    cost: { headings: ['XP'] },
    shieldPoints: { headings: ['PB', 'SP'] },
  },
  words: aliases.kinds,
  roleFields: ['role', 'status'],
  implied,
}
