import { valueOf, type Entry } from '@/core/catalogue/entry'
import type { Field } from '@/core/catalogue/fields'
import { fold, spellingsOf, type Text } from '@/core/i18n/text'
import { say, t, tBuilt } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'

export const kindName = (kind: string): string => tBuilt(`${useCampaign().current.game}.kind.${kind}`)

export const fieldName = (field: string): string => tBuilt(`${useCampaign().current.game}.field.${field}`)

export const entryName = (id: string): string => say(useCampaign().catalogue.get(id)?.entry.name ?? id)

/** A field's value in words; empty when there is nothing to say. */
export function fieldText(entry: Entry, field: Field): string {
  const { ui, catalogue } = useCampaign()
  const value = valueOf(entry, field.name)
  const listed = [value ?? []].flat().map(String)
  switch (field.type) {
    case 'number':
    case 'text':
      return say(value as number | Text)
    case 'flag':
      return value ? t('common.yes') : ''
    case 'choice':
    case 'choices':
      return listed.map((choice) => tBuilt(`${field.set}.${choice}`)).join(', ')
    case 'reference':
    case 'references':
      return listed.map(entryName).join(', ')
    case 'custom':
      return say(ui.entries.describeCustom(entry, field, catalogue))
  }
}

const searchTexts = new WeakMap<Entry, { name: string; all: string }>()

/** Folded once per entry, in both languages, so that a search keeps up with typing. */
export function searchTextOf(entry: Entry): { name: string; all: string } {
  let texts = searchTexts.get(entry)
  if (!texts) {
    const name = fold(spellingsOf(entry.name).join(' '))
    texts = { name, all: `${name} ${fold([entry.description, entry.book].flatMap(spellingsOf).join(' '))}` }
    searchTexts.set(entry, texts)
  }
  return texts
}
