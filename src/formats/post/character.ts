import type { Translator } from '@/locales/translator'
import type { Label } from '@/core/i18n/message'
import type { Outgoing } from '@/core/secrets/players-view'
import { dataById } from '@/core/records/records'
import type { Character } from '@/core/character/character'
import { personaOf } from '@/core/character/persona'
import { asTyped } from '@/core/notes/links'
import type { Campaign } from '@/core/campaign/campaign'
import { loadedGame } from '@/core/game/registry'
import { prose, type Line, type Post } from './post'

export const PROSE_PARTS = ['story', 'notes', 'gmNotes'] as const
export type ProsePart = (typeof PROSE_PARTS)[number]

function characterPost(
  character: Character,
  campaign: Campaign,
  parts: readonly ProsePart[],
  { t, say }: Translator,
): Post {
  const line = (label: Label, text: string): Line => ({ lead: t('post.lead', { label }), text })
  const { lines } = loadedGame(character.game).statBlock(character.sheet, campaign.ruleset)
  const occupation = personaOf(character).occupation.trim()
  return [
    {
      title: character.name.trim() || t('character.unnamed'),
      lines: [
        ...(character.player ? [line(t('post.player'), character.player)] : []),
        ...(occupation ? [line(t('persona.occupation'), occupation)] : []),
        ...lines.map((it) => line(it.label, it.parts.map(say).join(' · '))),
      ],
    },
    ...parts.flatMap((part) => prose(t(`character.${part}`), asTyped(character[part]))),
  ]
}

/** Each character's stat block as it stands, then the free text asked for. */
export function charactersPost(
  records: readonly Outgoing[],
  parts: readonly ProsePart[],
  words: Translator,
): Post {
  const campaigns = dataById(records, 'campaign')
  return [...dataById(records, 'character').values()].flatMap((character) => {
    const campaign = campaigns.get(character.campaignId)
    return campaign ? characterPost(character, campaign, parts, words) : []
  })
}
