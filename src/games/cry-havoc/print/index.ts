import { MAP_SECTION, type GamePrinter, type Section } from '@/print/games'
import { msg } from '@/core/i18n/message'
import { healed, type Sheet } from '@/games/cry-havoc/rules/sheet'

const PORTRAIT: Section = { id: 'portrait', label: msg('print.section.portrait') }
const TACTICS: Section = { id: 'tactics', label: msg('cry-havoc.sheet.tab.tactics') }
const NOTES: Section = { id: 'notes', label: msg('character.notes') }

export const cryHavocPrinter: GamePrinter<Sheet> = {
  layouts: [
    {
      id: 'list',
      scope: 'batch',
      label: msg('cry-havoc.print.list'),
      hint: msg('cry-havoc.print.list.hint'),
      sections: [TACTICS, NOTES, MAP_SECTION],
      load: async () => (await import('./list')).bandLists,
    },
    {
      id: 'cards',
      scope: 'batch',
      label: msg('cry-havoc.print.cards'),
      hint: msg('cry-havoc.print.cards.hint'),
      sections: [PORTRAIT, TACTICS, NOTES],
      load: async () => (await import('./cards')).cards,
    },
    {
      id: 'counters',
      scope: 'batch',
      label: msg('cry-havoc.print.counters'),
      hint: msg('cry-havoc.print.counters.hint'),
      sections: [PORTRAIT],
      load: async () => (await import('./counters')).counters,
    },
    {
      id: 'sheet',
      scope: 'character',
      label: msg('cry-havoc.print.sheet'),
      hint: msg('cry-havoc.print.sheet.hint'),
      sections: [PORTRAIT, TACTICS, NOTES],
      load: async () => (await import('./sheet')).sheet,
    },
  ],
  rested: healed,
}
