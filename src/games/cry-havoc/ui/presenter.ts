import { sourceOf, type Entry } from '@/core/catalogue/entry'
import { fieldsOf, type Field } from '@/core/catalogue/fields'
import { msg, type Label } from '@/core/i18n/message'
import { ENTRY_SCHEMAS, type CryHavocCatalogue, type CryHavocEntry } from '@/games/cry-havoc/rules/entries'
import { statusCode } from '@/games/cry-havoc/rules/figure'
import { mountLabels, printedScores, weaponLabels } from '@/games/cry-havoc/rules/stat-block'
import { MISSILE_CATEGORIES } from '@/games/cry-havoc/rules/vocabulary'
import type { EntryPresenter } from '@/ui/features/workspace/games'

const PERSONAL = ['status', 'grade', 'weapons', 'mount', 'animal']

function isUsed(entry: CryHavocEntry, field: string): boolean {
  if (entry.kind === 'weapon') {
    const shoots = MISSILE_CATEGORIES.some((it) => it === entry.category)
    return shoots || !(field.endsWith('Range') || field === 'heavyDamage')
  }
  if (entry.kind === 'mount') return true
  if (field.startsWith('mounted')) return entry.mount !== null
  if (field === 'animalCount') return entry.animal !== null
  return entry.nature === 'person' || !PERSONAL.includes(field)
}

function summary(entry: CryHavocEntry, catalogue: CryHavocCatalogue): Label[] {
  if (entry.kind === 'weapon') return weaponLabels(entry)
  if (entry.kind === 'mount') return mountLabels(entry)
  const armour = entry.armour === 'none' ? [] : [msg(`cry-havoc.armour.${entry.armour}`)]
  const { mount, animal, weapons, nature, specialRules } = entry
  const mounted = [entry.mountedAttack, entry.mountedDefence, entry.mountedMovement].join('-')
  return [
    nature === 'person' ? statusCode(entry) : msg(`cry-havoc.nature.${nature}`),
    mount ? mounted : printedScores(entry),
    ...armour,
    ...[...weapons, mount, animal].flatMap((id) => catalogue.get(id ?? '')?.entry.name ?? []),
    ...specialRules.map((rule) => msg(`cry-havoc.specialRule.${rule}`)),
  ]
}

export const entryPresenter: EntryPresenter<CryHavocEntry> = {
  columns: {
    profile: ['nature', 'attack', 'defence', 'movement', 'status', 'grade', 'morale', 'armour'],
    weapon: ['category', 'shortRange', 'mediumRange', 'longRange', 'heavyDamage'],
    mount: ['attack', 'defence', 'movement', 'armour'],
  },
  fields: (entry): Field[] => fieldsOf(ENTRY_SCHEMAS[entry.kind]).filter(({ name }) => isUsed(entry, name)),
  standIn: () => '',
  sourceOf: (entry: Entry, field) => sourceOf(entry, field as keyof Entry),
  summary,
  describeCustom: () => [],
  editors: {},
}
