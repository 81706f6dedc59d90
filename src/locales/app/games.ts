import type { MessageTable } from '@/locales/table'

/** What is said of a game before it is loaded. */
export const gameMessages = {
  'game.halo': ['Halo : Héros & Hérétiques', 'Halo: Héros & Hérétiques'],
  'game.halo.kind': ['Jeu de rôle', 'Role-playing game'],
  'game.cry-havoc': ['Cry Havoc', 'Cry Havoc'],
  'game.cry-havoc.kind': ['Bandes médiévales', 'Medieval bands'],
  'game.skirmish': ['Escarmouche D20', 'D20 skirmish'],
  'game.skirmish.kind': ['Escouades et blindés', 'Squads and armour'],
} satisfies MessageTable
