import { MAP_SECTION, type GamePrinter, type Section } from '@/print/games'
import { msg } from '@/core/i18n/message'
import { freshState, type Sheet } from '@/games/skirmish/rules/sheet'

const SECTIONS: Section[] = [
  { id: 'portrait', label: msg('print.section.portrait') },
  { id: 'notes', label: msg('character.notes') },
]

export const skirmishPrinter: GamePrinter<Sheet> = {
  layouts: [
    {
      id: 'sheet',
      scope: 'batch',
      label: msg('skirmish.print.sheet'),
      hint: msg('skirmish.print.sheet.hint'),
      sections: [...SECTIONS, { id: 'reminders', label: msg('print.section.reminders') }, MAP_SECTION],
      load: async () => (await import('./squad-sheet')).squadSheets,
    },
    {
      id: 'cards',
      scope: 'batch',
      label: msg('skirmish.print.cards'),
      hint: msg('skirmish.print.cards.hint'),
      sections: SECTIONS,
      load: async () => (await import('./cards')).cards,
    },
    {
      id: 'reference',
      scope: 'campaign',
      label: msg('skirmish.print.reference'),
      hint: msg('skirmish.print.reference.hint'),
      reference: true,
      sections: [{ id: 'weapons', label: msg('skirmish.field.weapons') }],
      load: async () => (await import('./reference')).reference,
    },
  ],
  rested: (sheet) => ({ ...sheet, state: freshState() }),
}
