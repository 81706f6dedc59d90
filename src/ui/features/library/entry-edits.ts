import { valueOf, type Entry, type Listed } from '@/core/catalogue/entry'
import { STARTER_PACK_ID } from '@/core/game/game'
import { corrected, differingFields, withEntries, withoutEntry } from '@/core/catalogue/layers'
import { labelled, msg, type Label } from '@/core/i18n/message'
import type { Pack } from '@/core/catalogue/pack'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import { fieldName, kindName } from '@/ui/features/catalogue/field-text'
import { t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { usePacks } from './packs'

export interface EntryEdits {
  /** What the user's own version of an entry covers, if it is one. */
  originalOf(listed: Listed): Entry | undefined
  /** Whether removing it would leave nothing in its place. */
  canDelete(listed: Listed): boolean
  change(listed: Listed, field: string, value: unknown): void
  revertField(listed: Listed, field: string): void
  /** Takes the entry out of its pack, which uncovers the original if there is one. */
  remove(listed: Listed): void
  /** Each gives the new entry's id. */
  create(kind: string, name: string): string
  duplicate(entry: Entry): string
}

export function useEntryEdits(): EntryEdits {
  const campaign = useCampaign()
  const packs = usePacks()

  function beneath({ packId, entry }: Listed): Entry | undefined {
    const below = packs.stack.slice(
      0,
      packs.stack.findIndex(([id]) => id === packId),
    )
    return below.flatMap(([, { entries }]) => entries.find(({ id }) => id === entry.id) ?? []).at(-1)
  }

  const originalOf = (listed: Listed): Entry | undefined =>
    packs.stack.some(([id, { own }]) => id === listed.packId && own) ? beneath(listed) : undefined

  /** A version that no longer differs from its original leaves the pack. */
  const storing =
    (next: Entry, original?: Entry) =>
    (pack: Pack): Pack =>
      original && differingFields(next, original).length === 0
        ? withoutEntry(pack, next.id)
        : withEntries(pack, [next])

  const about = ({ name }: Entry, field: string): Label => labelled(name, fieldName(field))

  function add(entry: Entry): string {
    packs.editOwn(msg('history.added', { name: entry.name }), storing(entry))
    return entry.id
  }

  return {
    originalOf,
    canDelete: (listed) => listed.packId !== STARTER_PACK_ID && !beneath(listed),
    change(listed, field, value) {
      const original = listed.packId === packs.receiving?.id ? beneath(listed) : listed.entry
      const next = corrected(listed.entry, field, value, original)
      packs.editOwn(about(listed.entry, field), storing(next, original))
    },
    revertField(listed, field) {
      const original = beneath(listed)
      if (!original) return
      const next = corrected(listed.entry, field, valueOf(original, field), original)
      packs.edit(
        msg('library.reverted', { name: about(listed.entry, field) }),
        listed.packId,
        storing(next, original),
      )
    },
    remove(listed) {
      const label = msg(beneath(listed) ? 'library.reverted' : 'history.removed', { name: listed.entry.name })
      packs.edit(label, listed.packId, (pack) => withoutEntry(pack, listed.entry.id), true)
    },
    create: (kind, name) =>
      add(
        campaign.game.entryKinds.blank(
          kind,
          newId(),
          name.trim().slice(0, MAX_NAME_LENGTH) || kindName(kind),
        ),
      ),
    duplicate(entry) {
      const name = t('roster.copyName', { name: entry.name }).slice(0, MAX_NAME_LENGTH)
      // The book says nothing about the copy, so none of its figures may cite it.
      return add({ ...entry, id: newId(), name, source: 'user', sources: {} })
    },
  }
}
