import { computed, reactive, type ComputedRef } from 'vue'
import { fieldsOfKind } from '@/formats/table/catalogue-columns'
import { valueOf, type Entry, type Listed } from '@/core/catalogue/entry'
import type { Field } from '@/core/catalogue/fields'
import { allOfKind } from '@/core/catalogue/pack'
import { kindOfSource, SOURCE_KINDS, type SourceKind } from '@/core/explain/source'
import { fieldText } from '@/ui/features/catalogue/field-text'
import { searchEntries } from '@/ui/features/catalogue/search'
import { compareText, say } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'

export interface SortOrder {
  field: string
  descending: boolean
}

export interface Listing {
  view: {
    source: SourceKind | null
    packId: string | null
    category: string | null
    withHidden: boolean
    order: SortOrder
  }
  columns: ComputedRef<Field[]>
  /** The column that the category filter works on. */
  categoryField: ComputedRef<Field | undefined>
  all: ComputedRef<Listed[]>
  found: ComputedRef<Listed[]>
}

interface Outline {
  /** The fields that mean something for this entry. */
  used: Set<string>
  sources: SourceKind[]
}

const outlines = new WeakMap<Entry, Outline>()

export function outlineOf(entry: Entry): Outline {
  let outline = outlines.get(entry)
  if (!outline) {
    const presenter = useCampaign().ui.entries
    const used = presenter.fields(entry).map(({ name }) => name)
    const kinds = used.map((field) => kindOfSource(presenter.sourceOf(entry, field)))
    outline = { used: new Set(used), sources: SOURCE_KINDS.filter((kind) => kinds.includes(kind)) }
    outlines.set(entry, outline)
  }
  return outline
}

export function cellText(entry: Entry, field: Field): string {
  return outlineOf(entry).used.has(field.name) ? fieldText(entry, field) : ''
}

function sortKey(entry: Entry, field: Field | undefined): string | number {
  if (!field) return say(entry.name)
  const isFigure = field.type === 'number' && outlineOf(entry).used.has(field.name)
  return isFigure ? Number(valueOf(entry, field.name)) : cellText(entry, field)
}

/** Empty cells come last either way. */
function sorted(list: readonly Listed[], field: Field | undefined, descending: boolean): Listed[] {
  const keyed = list.map((listed) => ({ listed, key: sortKey(listed.entry, field) }))
  keyed.sort(({ key: a }, { key: b }) => {
    if (a === '' || b === '') return Number(a === '') - Number(b === '')
    return (descending ? -1 : 1) * (typeof a === 'number' ? a - Number(b) : compareText(a, String(b)))
  })
  return keyed.map(({ listed }) => listed)
}

/** One kind of entry, sorted, filtered, then searched, so that a keystroke redoes only the last step. */
export function useListing(kind: string, query: () => string): Listing {
  const campaign = useCampaign()
  const view = reactive<Listing['view']>({
    source: null,
    packId: null,
    category: null,
    withHidden: false,
    order: { field: 'name', descending: false },
  })

  const columns = computed(() => {
    const fields = fieldsOfKind(campaign.game, kind)
    return (campaign.ui.entries.columns[kind] ?? []).flatMap((name) =>
      fields.filter((it) => it.name === name),
    )
  })
  const categoryField = computed(() => columns.value.find((field) => 'set' in field || 'kind' in field))

  // Starting from the last order leaves the collator next to nothing to do after an edit.
  const all = computed((last: Listed[] = []): Listed[] => {
    const fresh = new Map<string, Listed>(
      allOfKind(campaign.catalogue, kind).map((it: Listed) => [it.entry.id, it]),
    )
    const ids = new Set([...last.map(({ entry }) => entry.id), ...fresh.keys()])
    return sorted(
      [...ids].flatMap((id) => fresh.get(id) ?? []),
      undefined,
      false,
    )
  })
  const ordered = computed(() => {
    const { field, descending } = view.order
    const column = columns.value.find(({ name }) => name === field)
    if (column) return sorted(all.value, column, descending)
    return descending ? all.value.toReversed() : all.value
  })
  const filtered = computed(() => {
    const { source, packId, category, withHidden } = view
    const field = categoryField.value?.name ?? ''
    return ordered.value.filter(
      (listed) =>
        (withHidden || !listed.hidden) &&
        (!packId || listed.packId === packId) &&
        (!source || outlineOf(listed.entry).sources.includes(source)) &&
        (!category || [valueOf(listed.entry, field)].flat().includes(category)),
    )
  })
  const found = computed(() => {
    const matching = searchEntries(filtered.value, query())
    if (view.order.field === 'name') return matching
    // An order that the user asked for comes before relevance.
    const kept = new Set(matching)
    return filtered.value.filter((listed) => kept.has(listed))
  })

  return { view, columns, categoryField, all, found }
}
