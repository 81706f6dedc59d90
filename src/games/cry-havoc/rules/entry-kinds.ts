import type { EntryKinds } from '@/core/catalogue/entry-kinds'
import type { Text } from '@/core/i18n/text'
import { ENTRY_SCHEMAS, MAX_SCORE, type CryHavocEntry, type Profile } from './entries'
import type { Score } from './vocabulary'

/** What a horse adds to a rider whose mounted scores nobody gave (house). */
const SADDLE = { attack: 2, defence: 2, movement: 12 }

const half = (value: number): number => Math.ceil(value / 2)

/** The other faces of a counter, for those of its healthy scores on foot that are known (house). */
export function facesFrom(
  given: Partial<Record<Score | `mounted${Capitalize<Score>}`, number>>,
): Partial<Profile> {
  const { attack, defence, movement } = given
  const riding = (score: number | undefined, bonus: number): number | undefined =>
    score === undefined ? undefined : Math.min(MAX_SCORE, score + bonus)
  const mountedAttack = given.mountedAttack ?? riding(attack, SADDLE.attack)
  const mountedDefence = given.mountedDefence ?? riding(defence, SADDLE.defence)
  const mountedMovement = given.mountedMovement ?? (movement === undefined ? undefined : SADDLE.movement)
  return {
    ...(attack !== undefined && { woundedAttack: half(attack) }),
    ...(defence !== undefined && { woundedDefence: half(defence), stunnedDefence: half(half(defence)) }),
    ...(movement !== undefined && { woundedMovement: half(movement) }),
    ...(mountedAttack !== undefined && { mountedAttack, mountedWoundedAttack: half(mountedAttack) }),
    ...(mountedDefence !== undefined && { mountedDefence, mountedWoundedDefence: half(mountedDefence) }),
    ...(mountedMovement !== undefined && { mountedMovement, mountedWoundedMovement: mountedMovement }),
  }
}

const FOOT_SOLDIER = { attack: 6, defence: 4, movement: 8 }

const BLANKS = {
  profile: { morale: 5, ...FOOT_SOLDIER, ...facesFrom(FOOT_SOLDIER) },
  weapon: { category: 'melee' },
  mount: { attack: 0, defence: 2, movement: 12 },
}

export function blankEntry<Kind extends CryHavocEntry['kind']>(
  kind: Kind,
  id: string,
  name: Text,
): Extract<CryHavocEntry, { kind: Kind }> {
  const entry = ENTRY_SCHEMAS[kind].parse({ kind, id, name, source: 'user', ...BLANKS[kind] })
  return entry as Extract<CryHavocEntry, { kind: Kind }>
}

export const entryKinds: EntryKinds<CryHavocEntry> = {
  schemas: ENTRY_SCHEMAS,
  blank: blankEntry,
  notations: {
    attack: { headings: ['ATT'] },
    defence: { headings: ['DEF', 'Defense'] },
    movement: { headings: ['MVT'] },
    armour: { headings: ['Armor'] },
    fixedCost: { headings: ['Coût', 'Cost'] },
  },
  implied: (kind, given) => (kind === 'profile' ? facesFrom(given) : {}),
}
