import type { GamePrinter, Section } from '@/print/games'
import { msg } from '@/core/i18n/message'
import { restedState, type Sheet } from '@/games/halo/rules/sheet'
import { PLAY_AIDS } from './play-aids'

/** What a fight needs is always printed. */
const SHEET_SECTIONS: Section[] = [
  { id: 'portrait', label: msg('print.section.portrait') },
  { id: 'reminders', label: msg('print.section.reminders') },
  { id: 'skills', label: msg('print.section.skills') },
  { id: 'talents', label: msg('print.section.talents') },
  { id: 'inventory', label: msg('print.section.inventory') },
  { id: 'experience', label: msg('halo.xp') },
  { id: 'plan', label: msg('halo.roadmap.title') },
  { id: 'story', label: msg('character.story') },
  { id: 'notes', label: msg('character.notes') },
  { id: 'log', label: msg('halo.print.log') },
]

const ONE_PAGE_SECTIONS = ['portrait', 'skills', 'talents', 'inventory', 'experience', 'story', 'notes']

export const haloPrinter: GamePrinter<Sheet> = {
  layouts: [
    {
      id: 'sheet',
      scope: 'character',
      label: msg('print.layout.sheet'),
      hint: msg('print.layout.sheet.hint'),
      sections: SHEET_SECTIONS,
      fillable: true,
      load: async () => (await import('./sheet')).sheet,
    },
    {
      id: 'one-page',
      scope: 'character',
      label: msg('print.layout.onePage'),
      hint: msg('print.layout.onePage.hint'),
      sections: SHEET_SECTIONS.filter(({ id }) => ONE_PAGE_SECTIONS.includes(id)),
      load: async () => (await import('./one-page')).onePage,
    },
    {
      id: 'booklet',
      scope: 'character',
      label: msg('print.layout.booklet'),
      hint: msg('print.layout.booklet.hint'),
      sections: [...SHEET_SECTIONS, { id: 'missions', label: msg('dossier.missions') }],
      booklet: true,
      load: async () => (await import('./sheet')).sheet,
    },
    ...PLAY_AIDS,
  ],
  rested: (sheet) => ({ ...sheet, state: restedState() }),
  rateFight: async (fight, setting) => (await import('./fight-rating')).rateFight(fight, setting),
}
