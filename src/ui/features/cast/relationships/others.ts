import type { End } from '@/core/campaign/relationship'
import { keyOfEnd } from '@/core/campaign/relationships'
import type { Listed } from '@/core/catalogue/entry'
import { listedOfKind } from '@/core/catalogue/pack'
import { fold, spellingsOf } from '@/core/i18n/text'
import { traitsOf } from '@/ui/features/cast/who'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'
import { dotted, nameOf, say, t } from '@/ui/kit/i18n'

export interface Other {
  key: string
  end: End
  name: string
  detail(): string
  /** Folded words to search. */
  words: string
}

const other = (end: End, name: string, detail: () => string, words: string[] = []): Other => ({
  key: keyOfEnd(end),
  end,
  name,
  detail,
  words: fold([name, ...words].join(' ')),
})

/** Whom `self` can be joined to in the open campaign. One of the two is always a character. */
export function othersFor(self: End): Other[] {
  const campaign = useCampaign()
  const characters = useRoster()
    .byName.filter(({ id, role }) => role !== 'template' && id !== self.id)
    .map((it) =>
      other({ kind: 'character', id: it.id }, nameOf(it), () => dotted(traitsOf(it)), [it.occupation]),
    )
  if (self.kind !== 'character') return characters
  return [
    ...characters,
    ...campaign.current.squads.map((it) =>
      other({ kind: 'squad', id: it.id }, nameOf(it), () => t('cast.squad')),
    ),
    ...listedOfKind(campaign.catalogue, 'faction').map(({ entry: { id, name } }: Listed) =>
      other(
        { kind: 'faction', id, name },
        say(name),
        () => t('relationship.kind.faction'),
        spellingsOf(name),
      ),
    ),
  ]
}
