import { copyOf } from '@/core/catalogue/entry'
import { catalogueOf } from '@/core/catalogue/pack'
import { sheetFromProfile } from '@/games/cry-havoc/rules/build'
import { editField } from '@/games/cry-havoc/rules/copies'
import type { Sheet, Subject } from '@/games/cry-havoc/rules/sheet'
import { defaultRules } from '@/games/cry-havoc/rules/outline'
import { starterPack } from '@/games/cry-havoc/rules/starter'

export const catalogue = catalogueOf([['starter', starterPack()]])
export const rules = defaultRules()

export const copy = (id: string) => copyOf(catalogue.get(id)!)

/** A figure of the starter pack, with some fields of its profile changed. */
export function figure(id: string, changes: Record<string, unknown> = {}): Sheet {
  return Object.entries(changes).reduce(
    (sheet, [field, value]) => editField(sheet, 'profile', field, value),
    sheetFromProfile(catalogue.get(id)!, catalogue),
  )
}

export const under = (sheet: Sheet): Subject => ({ sheet, rules })

export const rulesWith = (values: Record<string, number>) => ({
  ...rules,
  tables: {
    ...rules.tables,
    ...Object.fromEntries(Object.entries(values).map(([key, value]) => [key, { value, source: 'user' }])),
  },
})
