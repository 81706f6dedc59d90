import type { Dossier } from '@/formats/dossier'
import type { Translator } from '@/locales/translator'
import type { Label } from '@/rules/core/message'
import { prose, type Line, type Post } from './post'

export const PROSE_PARTS = ['story', 'notes', 'gmNotes'] as const
export type ProsePart = (typeof PROSE_PARTS)[number]

/** A character's stat block as it stands, then the free text asked for. */
export function characterPost(
  { character, campaign, game }: Pick<Dossier, 'character' | 'campaign' | 'game'>,
  parts: readonly ProsePart[],
  { t, say }: Translator,
): Post {
  const line = (label: Label, text: string): Line => ({ lead: t('post.lead', { label }), text })
  const { lines } = game.statBlock(character.sheet, campaign.ruleset)
  return [
    {
      title: character.name.trim() || t('character.unnamed'),
      lines: [
        ...(character.player ? [line(t('post.player'), character.player)] : []),
        ...lines.map((it) => line(it.label, it.parts.map(say).join(' · '))),
      ],
    },
    ...parts.flatMap((part) => prose(t(`character.${part}`), character[part])),
  ]
}
