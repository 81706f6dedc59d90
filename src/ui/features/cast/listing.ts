import { defineStore } from 'pinia'
import { computed, reactive, shallowRef, watch } from 'vue'
import { uniqueTags, type Role } from '@/core/campaign/cast'
import type { Persona } from '@/core/character/persona'
import { fold, matcher, sortKeyOf, spellingsOf } from '@/core/i18n/text'
import type { Summary } from '@/storage/summary'
import { say, sortedBy, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'

export interface Filters {
  query: string
  role: Role | null
  squadId: string | null
  tag: string | null
  attitude: Persona['attitude'] | null
  status: Persona['status'] | null
  favourite: boolean
  archived: boolean
}

const noFilters = (): Filters => ({
  query: '',
  role: null,
  squadId: null,
  tag: null,
  attitude: null,
  status: null,
  favourite: false,
  archived: false,
})

const haystacks = new WeakMap<Summary, string>()

/** Catalogue names are found in either language. */
export function haystackOf(summary: Summary): string {
  const known = haystacks.get(summary)
  if (known !== undefined) return known
  const { name, player, occupation, tags, traits, figures } = summary
  const worded = Object.values(figures).flatMap((it) =>
    typeof it === 'number' || Array.isArray(it) ? [] : (it ?? []),
  )
  const haystack = fold(
    [name, player, occupation, ...tags, ...[...traits, ...worded].flatMap(spellingsOf)].join(' '),
  )
  haystacks.set(summary, haystack)
  return haystack
}

/** Which characters the roster lists and in what order, and which of them are ticked. It outlives the screen. */
export const useListing = defineStore('roster-listing', () => {
  const roster = useRoster()
  const campaign = useCampaign()
  const filters = reactive(noFilters())
  /** `by` is `name`, `role`, `squad` or the key of one of the game's columns. */
  const order = shallowRef({ by: 'name', descending: false })
  const ticked = shallowRef<ReadonlySet<string>>(new Set())
  let lastTicked: string | undefined

  const squadNames = computed(() => new Map(campaign.current.squads.map(({ id, name }) => [id, name])))
  const squadOf = ({ squadId }: Summary): string => squadNames.value.get(squadId ?? '') ?? ''
  const tags = computed(() =>
    sortedBy(uniqueTags([...new Set(roster.byName.flatMap((it) => it.tags))]), (tag) => tag),
  )

  function rankOf(summary: Summary, by: string): string | number | undefined {
    if (by === 'role') return t(`cast.role.${summary.role}`)
    if (by === 'squad') return sortKeyOf(squadOf(summary)) || undefined
    const figure = summary.figures[by]
    if (Array.isArray(figure)) return figure[0]
    return figure === undefined || typeof figure === 'number' ? figure : sortKeyOf(say(figure))
  }

  const sorted = computed(() => {
    const { by, descending } = order.value
    if (by === 'name') return descending ? roster.byName.toReversed() : roster.byName
    const sign = descending ? -1 : 1
    const ranked = roster.byName.map((summary) => ({ summary, rank: rankOf(summary, by) }))
    // Those without the figure come last either way.
    ranked.sort(({ rank: a }, { rank: b }) => {
      if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined)
      return sign * (Number(a > b) - Number(a < b))
    })
    return ranked.map(({ summary }) => summary)
  })

  const filtered = computed(() => {
    const { role, squadId, attitude, status, favourite, archived } = filters
    const tag = filters.tag === null ? null : fold(filters.tag)
    return sorted.value.filter(
      (it) =>
        it.archived === archived &&
        (!favourite || it.favourite) &&
        (role === null || it.role === role) &&
        (attitude === null || it.attitude === attitude) &&
        (status === null || it.status === status) &&
        (squadId === null || it.squadId === squadId) &&
        (tag === null || it.tags.some((own) => fold(own) === tag)),
    )
  })
  const searchable = computed(() => {
    const squads = new Map([...squadNames.value].map(([id, name]) => [id, ` ${fold(name)}`]))
    return filtered.value.map((it) => haystackOf(it) + (squads.get(it.squadId ?? '') ?? ''))
  })
  const rows = computed(() => {
    if (filters.query.trim() === '') return filtered.value
    const matches = matcher(filters.query)
    const texts = searchable.value
    return filtered.value.filter((_, index) => matches(texts[index] ?? ''))
  })

  /** A tick hidden by a filter does not count: nothing unseen is ever deleted. */
  const selection = computed(() =>
    ticked.value.size === 0 ? [] : rows.value.filter(({ id }) => ticked.value.has(id)),
  )

  /** With `upTo`, everything since the last tick follows it. */
  function tick(id: string, upTo = false): void {
    const ends = [id, upTo ? lastTicked : id].map((end) => rows.value.findIndex((it) => it.id === end))
    const span = ends.includes(-1)
      ? [id]
      : rows.value.slice(Math.min(...ends), Math.max(...ends) + 1).map((it) => it.id)
    const next = new Set(ticked.value)
    for (const each of span) next[ticked.value.has(id) ? 'delete' : 'add'](each)
    ticked.value = next
    lastTicked = id
  }

  function tickAll(on: boolean): void {
    ticked.value = new Set(on ? rows.value.map(({ id }) => id) : [])
  }

  function sortBy(by: string): void {
    order.value = { by, descending: order.value.by === by && !order.value.descending }
  }

  function show(wanted: Partial<Filters> = {}): void {
    Object.assign(filters, noFilters(), wanted)
  }

  watch(
    () => campaign.id,
    () => {
      show()
      tickAll(false)
      order.value = { by: 'name', descending: false }
    },
  )

  /** Folding 10,000 names takes a few frames, which are better spent before the first letter is typed. */
  const prepareSearch = (): unknown => searchable.value

  return {
    filters,
    order,
    tags,
    rows,
    ticked,
    selection,
    squadOf,
    tick,
    tickAll,
    sortBy,
    show,
    prepareSearch,
  }
})
