import { msg } from '@/core/i18n/message'
import type { Layout } from '@/print/games'

/** Every game has it, around its own cards. */
export const MISSION_LAYOUT: Layout = {
  id: 'mission',
  scope: 'mission',
  label: msg('dossier.title'),
  hint: msg('dossier.hint'),
  sections: [
    { id: 'portrait', label: msg('print.section.portrait') },
    { id: 'cast', label: msg('mission.cast') },
    { id: 'fights', label: msg('command.fights') },
    { id: 'cards', label: msg('dossier.cards') },
    { id: 'handouts', label: msg('dossier.handouts') },
  ],
  load: async () => (await import('./dossier')).addDossier,
}
