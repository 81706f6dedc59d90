import { finderAmong, onlyMatch, type Finder } from '@/formats/table/catalogue-columns'
import { looseKey } from '@/formats/table/spreadsheet/table'
import { copyOf, customCopy, type Copy } from '@/core/catalogue/entry'
import { fold, spellingsOf, type Text } from '@/core/i18n/text'
import type { NewId } from '@/core/data/zod'
import { blankEntry } from '@/games/halo/rules/blank-entries'
import type { EntryKind, EntryOf, HaloCatalogue, HaloEntry } from '@/games/halo/rules/entries'

/** Turns the names in a table into copies. Each is made once, since copying an entry hashes it. */
export class EntryCopier {
  readonly idsOf: Finder
  private readonly copies = new Map<string, Copy<HaloEntry>>()

  constructor(
    private readonly catalogue: HaloCatalogue,
    private readonly newId: NewId,
  ) {
    const entries = [...catalogue.values()].map(({ entry }) => entry)
    const byName = finderAmong(entries)
    const byLooseName = new Map<string, string[]>()
    for (const entry of entries) {
      const names = [entry.name, entry.kind === 'rank' ? entry.abbreviation : ''].flatMap(spellingsOf)
      for (const key of new Set(
        names
          .map(looseKey)
          .filter(Boolean)
          .map((name) => `${entry.kind}/${name}`),
      ))
        byLooseName.set(key, [...(byLooseName.get(key) ?? []), entry.id])
    }
    this.idsOf = (kind, name) => {
      const exact = byName(kind, name)
      if (exact.length > 0) return exact
      // People write "Kig yar" or "Sgt.", and name a model by its id in capitals: MA5B.
      return byLooseName.get(`${kind}/${looseKey(name)}`) ?? byName(kind, fold(name))
    }
  }

  private kept<E extends HaloEntry>(key: string, make: () => Copy<HaloEntry>): Copy<E> {
    const copy = this.copies.get(key) ?? make()
    this.copies.set(key, copy)
    return copy as Copy<E>
  }

  /** Among entries of the same name, `fits` picks one; if it cannot, the name is refused. */
  find<Kind extends EntryKind>(
    kinds: readonly Kind[],
    name: string,
    fits: (entry: HaloEntry) => boolean = () => false,
  ): Copy<EntryOf<Kind>> | undefined {
    const all = kinds.flatMap((kind) => this.idsOf(kind, name)).flatMap((id) => this.catalogue.get(id) ?? [])
    const fitting = all.filter(({ entry }) => fits(entry))
    const ids = (fitting.length > 0 ? fitting : all).map(({ entry }) => entry.id)
    const listed = this.catalogue.get(onlyMatch(ids, name) ?? '')
    return listed && this.kept(listed.entry.id, () => copyOf(listed))
  }

  /** The same name gives the same entry, so that a custom skill is one skill for the whole table. */
  custom<Kind extends EntryKind>(kind: Kind, name: Text): Copy<EntryOf<Kind>> {
    const key = `${kind}/${spellingsOf(name).map(fold).join('/')}`
    return this.kept(key, () => customCopy(blankEntry(kind, this.newId(), name)))
  }
}
