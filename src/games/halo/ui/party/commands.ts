import { msg } from '@/core/i18n/message'
import type { GameCommand } from '@/ui/features/workspace/games'

/** By the `do` of the party screen's address, which opens that dialog. */
export const PARTY_DEEDS = {
  hours: 'halo.party.hours',
  award: 'halo.ledger.addAward',
  debrief: 'halo.debrief.title',
} as const

export const partyCommands: GameCommand[] = [
  { label: msg('halo.party.test'), to: { name: 'party' } },
  ...Object.entries(PARTY_DEEDS).map(([deed, key]) => ({
    label: msg('common.labelled', { label: msg('command.party'), value: msg(key) }),
    to: { name: 'party', query: { do: deed } },
  })),
]
