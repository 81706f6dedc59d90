import { maxBy } from 'es-toolkit/array'
import type { Likeness } from '@/core/emblem/emblem'
import type { Field } from '@/core/emblem/fields'
import type { Figure } from '@/core/emblem/figures'
import type { Mark } from '@/core/emblem/marks'
import { isMachine, isVehicle } from './machines'
import type { Sheet } from './sheet'
import { accentOf } from './stat-block'
import { CHARACTERISTICS, type Characteristic } from './vocabulary'

// Artwork for the starter's entries, by id. Any other entry is drawn from what it says of itself.
const byId = <Art>(table: Record<string, Art>): Map<string | undefined, Art> => new Map(Object.entries(table))

const SPECIES = byId<Figure>({
  spartan: 'visored',
  unggoy: 'masked',
  'kig-yar': 'beaked',
  sangheili: 'mandibled',
  jiralhanae: 'brute',
  lekgolo: 'colossus',
  yanmee: 'insect',
  'san-shyuum': 'elder',
  huragok: 'floater',
  'infection-form': 'growth',
  'combat-form': 'growth',
  'carrier-form': 'growth',
  'pure-form': 'growth',
  scorpion: 'tracked',
  wraith: 'tracked',
  pelican: 'winged',
  banshee: 'winged',
  ghost: 'winged',
})

const FACTIONS = byId<Field>({ civilians: 'horizon', flood: 'spores', sentinels: 'hexagon' })
const ACCENTS = byId<Field>({ olive: 'wings', rust: 'slashes', violet: 'petals', teal: 'brokenRing' })

const CAREERS = byId<Mark>({
  marksman: 'sight',
  'frontier-hunter': 'sight',
  lookout: 'sight',
  corpsman: 'cross',
  'support-gunner': 'shell',
  cannoneer: 'shell',
  'squad-leader': 'chevrons',
  'combat-engineer': 'spanner',
  artificer: 'spanner',
  pilot: 'bird',
  'shield-bearer': 'targe',
  warrior: 'sword',
  minister: 'crown',
  apostate: 'flame',
})

const STRONG_POINTS: Record<Characteristic, Mark> = {
  agility: 'bolt',
  charisma: 'star',
  dexterity: 'rounds',
  endurance: 'targe',
  intelligence: 'flask',
  perception: 'sight',
  strength: 'hammer',
  willpower: 'flame',
}

function figureOf(sheet: Sheet): Figure {
  const { species, faction, career } = sheet.build
  const drawn = SPECIES.get(species?.entry.id)
  if (drawn) return drawn
  if (isVehicle(sheet)) return 'wheeled'
  if (isMachine(sheet)) return 'drone'
  if (species && species.entry.id !== 'human' && faction?.entry.technology !== 'human') return 'stranger'
  if (career?.entry.id === 'odst') return 'visored'
  return faction?.entry.id === 'unsc' ? 'trooper' : 'person'
}

/** That of its career, or else of what it is best at. */
function markOf(sheet: Sheet): Mark | null {
  if (isVehicle(sheet)) return null
  const { career, scores } = sheet.build
  const best = career?.entry.keyCharacteristics[0] ?? maxBy(CHARACTERISTICS, (key) => scores[key])
  return CAREERS.get(career?.entry.id) ?? (best ? STRONG_POINTS[best] : null)
}

export function likeness(sheet: Sheet): Likeness {
  const accent = accentOf(sheet)
  const field = FACTIONS.get(sheet.build.faction?.entry.id) ?? ACCENTS.get(accent) ?? 'horizon'
  return { figure: figureOf(sheet), field, accent, mark: markOf(sheet) }
}
