import { partition } from 'es-toolkit/array'
import MiniSearch, { type Query, type SearchResult } from 'minisearch'
import { sameData } from '@/core/data/hash'
import { fold, matcher, sortKeyOf, spellingsOf } from '@/core/i18n/text'
import { linksIn, withCurrentNames, withoutLinks, type Target } from '@/core/notes/links'
import { isMarkdown, type Place, type SearchDocument } from './documents'
import { excerptsLinking, excerptWith, marked, termsIn, type Excerpt, type Marked } from './excerpt'

interface Hit {
  place: Place
  /** If it matches. */
  name?: Marked
  /** Unless the name says it all. */
  excerpt?: Excerpt
  /** It matches only once a slip is forgiven. */
  isNear: boolean
}

export interface TextSearch {
  query: string
  /** The open one, which comes first. */
  campaignId: string
  limit: number
  /** The kinds that the caller finds by name itself. */
  knownByName: readonly Place['kind'][]
}

export interface Found {
  hits: Hit[]
  total: number
}

/** Where something appears. */
export interface Appearances {
  missions: Place[]
  fights: Place[]
  mentions: { place: Place; excerpt: Excerpt }[]
  /** How many more places mention it, past the limit. */
  more: number
}

interface Entry extends SearchDocument {
  /** The keys of what its texts link to. */
  linked: Set<string>
}

/** The shortest word in which a slip is forgiven: when nothing has the word as typed, and when something has. */
const SLIP_FROM = { alone: 4, besides: 6 }
const LONGEST_SLIPPED = 30
const MOST_WORDS = 12

/** A copied campaign may keep the ids of its missions and squads. */
const keyOf = ({ kind, id }: Target | Place, campaignId: string): string =>
  kind === 'mission' || kind === 'squad' ? `${kind}:${id}@${campaignId}` : `${kind}:${id}`
const keyOfPlace = (place: Place): string => keyOf(place, place.campaignId)
const namesOf = ({ name }: Place): string => spellingsOf(name).join(' ')

/** Two letters the wrong way round are one slip to a typist, and two edits to the index. */
const swapsOf = (word: string): string[] =>
  Array.from({ length: word.length - 1 }, (_, at) =>
    [word.slice(0, at), word[at + 1], word[at], word.slice(at + 2)].join(''),
  )

/** None if no word is long enough. A number is never forgiven. */
function forgivingSlips(words: readonly string[], shortest: number): Query[] {
  const maySlip = (word: string): boolean =>
    word.length >= shortest && word.length <= LONGEST_SLIPPED && !/\d/.test(word)
  const forgiving = (word: string): Query => ({
    combineWith: 'OR',
    queries: [{ queries: [word], fuzzy: 1 }, ...swapsOf(word)],
  })
  return words.some(maySlip) ? words.map((word) => (maySlip(word) ? forgiving(word) : word)) : []
}

/** The words of every character, mission, squad, fight and page, and the links between them. */
export class TextIndex {
  private readonly entries = new Map<string, Entry>()
  private readonly keysByRow = new Map<string, string[]>()
  /** By target, the keys of the entries that link to it. */
  private readonly linkers = new Map<string, Set<string>>()
  /** The keys of the entries that link to something new or renamed. */
  private readonly misnaming = new Set<string>()
  private readonly words = new MiniSearch<Entry>({
    fields: ['name', 'text'],
    extractField({ place, texts }, field) {
      if (field === 'id') return keyOfPlace(place)
      return field === 'name' ? namesOf(place) : texts.map(([, text]) => withoutLinks(text)).join('\n')
    },
    tokenize: termsIn,
    processTerm: (term) => term,
    searchOptions: { prefix: (term) => term.length > 1, boost: { name: 4 } },
  })

  /** Replaces all that came from these rows. */
  update(rows: ReadonlyMap<string, readonly SearchDocument[]>): void {
    for (const [rowId, documents] of rows) {
      const keys = new Set(documents.map(({ place }) => keyOfPlace(place)))
      for (const key of this.keysByRow.get(rowId) ?? []) if (!keys.has(key)) this.remove(key)
      this.keysByRow.set(rowId, [...keys])
      for (const document of documents) {
        const key = keyOfPlace(document.place)
        if (this.entries.get(key)?.place.name !== document.place.name)
          for (const linker of this.linkers.get(key) ?? []) this.misnaming.add(linker)
        this.put(document)
      }
    }
  }

  /** Makes the links of so many entries read as their targets' present names. Before all are in, it would be done again. */
  renameLinks(count: number): void {
    const keys = [...this.misnaming].slice(0, count)
    for (const entry of this.entriesAt(keys)) this.put(entry)
    for (const key of keys) this.misnaming.delete(key)
  }

  get hasLinksToRename(): boolean {
    return this.misnaming.size > 0
  }

  search({ query, campaignId, limit, knownByName }: TextSearch): Found {
    const words = [...new Set(termsIn(query))].slice(0, MOST_WORDS)
    const exact = this.resultsOf(words, campaignId)
    const exactKeys = new Set(exact.map(({ id }) => id))
    const loose =
      exact.length < limit ? forgivingSlips(words, SLIP_FROM[exact.length > 0 ? 'besides' : 'alone']) : []
    const near = this.resultsOf(loose, campaignId).filter(({ id }) => !exactKeys.has(id))

    const matches = matcher(query)
    const [named, others] = partition(exact, ({ entry }) => matches(fold(namesOf(entry.place))))
    const all = [...named.filter(({ entry }) => !knownByName.includes(entry.place.kind)), ...others, ...near]
    const hits = all.slice(0, limit).map(({ id, entry: { place, texts }, terms, match }): Hit => {
      const inName = terms.filter((term) => match[term]?.includes('name'))
      const isNamed = inName.length >= words.length
      const name = spellingsOf(place.name).map((it) => marked(it, new Set(inName)))
      return {
        place,
        name: name.find(({ length }) => length > 1),
        excerpt: isNamed
          ? undefined
          : excerptWith(texts, new Set(terms.filter((it) => !inName.includes(it)))),
        isNear: !exactKeys.has(id),
      }
    })
    return { hits, total: all.length }
  }

  appearancesOf(target: Target, campaignId: string, limit: number): Appearances {
    const key = keyOf(target, campaignId)
    const holding = [...this.entries.values()]
      .filter(
        ({ place, holds }) =>
          place.campaignId === campaignId && holds.some((it) => keyOf(it, campaignId) === key),
      )
      .map(({ place }) => place)
    const linking = this.entriesAt(this.linkers.get(key) ?? [])
      .filter(({ place }) => keyOfPlace(place) !== key)
      .map((entry) => ({
        entry,
        order: `${Number(entry.place.kind === 'character')}${sortKeyOf(namesOf(entry.place))}`,
      }))
      .sort((a, b) => (a.order < b.order ? -1 : Number(a.order > b.order)))
    return {
      missions: holding.filter(({ kind }) => kind === 'mission'),
      fights: holding.filter(({ kind }) => kind === 'fight'),
      mentions: linking.slice(0, limit).flatMap(({ entry: { place, texts } }) =>
        excerptsLinking(texts, (link) => keyOf(link, place.campaignId) === key).map((excerpt) => ({
          place,
          excerpt,
        })),
      ),
      more: Math.max(linking.length - limit, 0),
    }
  }

  private entriesAt(keys: Iterable<string>): Entry[] {
    return [...keys].flatMap((key) => this.entries.get(key) ?? [])
  }

  /** What matches every one of these, the best first, and this campaign before the others. */
  private resultsOf(queries: Query[], campaignId: string): (SearchResult & { entry: Entry })[] {
    if (queries.length === 0) return []
    const results = this.words.search({ combineWith: 'AND', queries }).flatMap((result) => {
      const entry = this.entries.get(String(result.id))
      return entry ? Object.assign(result, { entry }) : []
    })
    return partition(results, ({ entry }) => entry.place.campaignId === campaignId).flat()
  }

  private put({ place, texts: stored, holds }: SearchDocument): void {
    const key = keyOfPlace(place)
    const nameOf = (target: Target): string | undefined => {
      const name = this.entries.get(keyOf(target, place.campaignId))?.place.name
      return typeof name === 'string' ? name : undefined
    }
    const texts: Entry['texts'] = stored.map(([field, text]) => [field, withCurrentNames(text, nameOf)])
    const known = this.entries.get(key)
    if (known && sameData([known.place, known.texts], [place, texts])) return void (known.holds = holds)

    this.remove(key)
    const links = texts.flatMap(([field, text]) => (isMarkdown(field) ? linksIn(text) : []))
    const entry = { place, texts, holds, linked: new Set(links.map((it) => keyOf(it, place.campaignId))) }
    for (const target of entry.linked)
      this.linkers.set(target, (this.linkers.get(target) ?? new Set<string>()).add(key))
    this.entries.set(key, entry)
    this.words.add(entry)
  }

  private remove(key: string): void {
    const entry = this.entries.get(key)
    if (!entry) return
    for (const target of entry.linked) this.linkers.get(target)?.delete(key)
    this.entries.delete(key)
    this.words.discard(key)
  }
}
