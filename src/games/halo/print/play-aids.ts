import { MAP_SECTION, type Layout, type Section } from '@/print/games'
import { msg } from '@/core/i18n/message'
import { SCREEN_PANELS } from './screen-panel'

const CARD_SECTIONS: Section[] = [
  { id: 'portrait', label: msg('print.section.portrait') },
  { id: 'skills', label: msg('halo.section.skills') },
  { id: 'inventory', label: msg('halo.section.gear') },
  { id: 'notes', label: msg('character.notes') },
]

/** What goes on the table beside the characters' sheets. */
export const PLAY_AIDS: Layout[] = [
  {
    id: 'cards',
    scope: 'batch',
    label: msg('halo.aid.cards'),
    hint: msg('halo.aid.cards.hint'),
    sections: CARD_SECTIONS,
    load: async () => (await import('./cards')).cards,
  },
  {
    id: 'blank',
    scope: 'campaign',
    label: msg('halo.aid.blank'),
    hint: msg('halo.aid.blank.hint'),
    sections: [{ id: 'reminders', label: msg('print.section.reminders') }],
    load: async () => (await import('./blank')).blank,
  },
  {
    id: 'fight',
    scope: 'fight',
    label: msg('halo.aid.fight'),
    hint: msg('halo.aid.fight.hint'),
    sections: [MAP_SECTION],
    load: async () => (await import('./fight-sheet')).fightSheet,
  },
  {
    id: 'screen',
    scope: 'campaign',
    label: msg('halo.aid.screen'),
    hint: msg('halo.aid.screen.hint'),
    reference: true,
    sections: SCREEN_PANELS.map((id) => ({ id, label: msg(`halo.aid.screen.${id}`) })),
    load: async () => (await import('./gm-screen')).gmScreen,
  },
]
