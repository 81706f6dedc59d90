import { cellWriter } from '@/formats/table/catalogue-columns'
import type { SheetWriter, TableSetting } from '@/formats/table/game-table'
import { quoted, withQuantity } from '@/formats/table/spreadsheet/lists'
import { translatorFor } from '@/locales/translator'
import { valueOf, type Entry } from '@/core/catalogue/entry'
import { fieldsOf } from '@/core/catalogue/fields'
import { sameData } from '@/core/data/hash'
import { msg, type Label } from '@/core/i18n/message'
import { findListed } from '@/core/catalogue/pack'
import { copiesOf, findCopy } from '@/games/cry-havoc/rules/copies'
import { cost } from '@/games/cry-havoc/rules/cost'
import { BAGGAGE_FIELDS, ENTRY_SCHEMAS, type CryHavocEntry } from '@/games/cry-havoc/rules/entries'
import { profileOf } from '@/games/cry-havoc/rules/figure'
import type { Rules } from '@/games/cry-havoc/rules/ruleset'
import { FRESH, type Sheet } from '@/games/cry-havoc/rules/sheet'
import { PROFILE_FIELDS } from './columns'

export function writer({
  catalogue,
  rules,
  language,
}: TableSetting<Rules, CryHavocEntry>): SheetWriter<Sheet> {
  const { say, t } = translatorFor(language)
  const write = cellWriter(catalogue, language)
  return {
    cellsOf(sheet) {
      const { weapons, mount, companionMount, animals, marksmanship } = sheet.build
      const profile = profileOf(sheet)
      const usual = findListed(catalogue, profile.id, 'profile')?.entry
      // An empty cell would bring back what the profile has.
      const orNone = (text: string, expected: unknown): string =>
        text || (expected ? t('cry-havoc.import.none') : '')
      const cells = Object.fromEntries(PROFILE_FIELDS.map((field) => [field.name, write(profile, field)]))
      return {
        ...cells,
        profile: say(profile.name),
        specialRules: orNone(String(cells.specialRules), usual?.specialRules.length),
        weapons: orNone(say(weapons.map(({ entry }) => quoted(say(entry.name)))), usual?.weapons.length),
        mount: orNone(say(mount?.entry.name ?? ''), usual?.mount),
        animals: orNone(
          say(animals.map(({ entry, count }) => withQuantity(say(entry.name), count))),
          usual?.animal,
        ),
        companionMount: companionMount ? t('common.yes') : '',
        marksmanship: marksmanship || undefined,
        cost: cost({ sheet, rules }).value,
      }
    },
  }
}

function sameFigures(entry: CryHavocEntry, other: Entry | undefined): boolean {
  const fields = fieldsOf(ENTRY_SCHEMAS[entry.kind]).filter(
    ({ name, type }) => type !== 'text' && !BAGGAGE_FIELDS.includes(name),
  )
  return (
    other !== undefined && fields.every(({ name }) => sameData(valueOf(entry, name), valueOf(other, name)))
  )
}

export function leftOut(sheet: Sheet, readBack: Sheet): Label[] {
  return [
    ...(sameData(sheet.state, FRESH) ? [] : [msg('cry-havoc.import.lost.state')]),
    ...(sheet.build.adjustments.length > 0 ? [msg('adjust.title')] : []),
    ...copiesOf(sheet)
      .filter(([key, { entry }]) => !sameFigures(entry, findCopy(readBack, key)?.entry))
      .map(([, { entry }]) => msg('cry-havoc.import.lost.figures', { name: entry.name })),
  ]
}
