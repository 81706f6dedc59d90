import { sourceOf } from '@/core/catalogue/entry'
import { fieldsOf, type Field } from '@/core/catalogue/fields'
import { msg, type Label } from '@/core/i18n/message'
import { ENTRY_SCHEMAS, type SkirmishCatalogue, type SkirmishEntry } from '@/games/skirmish/rules/entries'
import { pair, usesField, weaponSummary } from '@/games/skirmish/rules/stat-block'
import { SCORES } from '@/games/skirmish/rules/vocabulary'
import type { EntryPresenter } from '@/ui/features/workspace/games'

function fields(entry: SkirmishEntry): Field[] {
  const isUsed = (name: string): boolean => {
    if (entry.kind === 'weapon') return usesField(entry, name)
    return entry.kind === 'soldier' || entry.turret || !/^turret./.test(name)
  }
  // A sheet's editor hands over its profile without the fields that the sheet sets elsewhere.
  return fieldsOf(ENTRY_SCHEMAS[entry.kind]).filter(({ name }) => name in entry && isUsed(name))
}

function summary(entry: SkirmishEntry, catalogue: SkirmishCatalogue): Label[] {
  if (entry.kind === 'weapon') return [msg(`skirmish.category.${entry.category}`), ...weaponSummary(entry)]
  const named = (ids: string[]): Label[] => ids.flatMap((id) => catalogue.get(id)?.entry.name ?? [])
  if (entry.kind === 'soldier')
    return [
      ...SCORES.map((score) => pair(msg(`skirmish.score.${score}`), entry[score])),
      ...named(entry.weapons),
    ]
  return [
    pair(msg('skirmish.sheet.plating'), [entry.front, entry.flank, entry.rear].join('/')),
    msg('skirmish.sheet.cm', { value: entry.speed }),
    ...named([...new Set([...entry.turretWeapons, ...entry.hullWeapons])]),
  ]
}

export const entryPresenter: EntryPresenter<SkirmishEntry> = {
  columns: {
    soldier: ['rank', ...SCORES, 'cost', 'weapons'],
    vehicle: ['size', 'front', 'flank', 'rear', 'speed', 'crew', 'cost'],
    weapon: ['category', 'damage', 'longRange', 'blast', 'burst', 'magazines', 'cost'],
  },
  fields,
  standIn: () => '—',
  sourceOf: (entry, field) => sourceOf(entry, field as keyof SkirmishEntry),
  summary,
  describeCustom: () => [],
  editors: {},
}
