import type { MessageTable } from '@/locales/table'

/** What is said of a game before it is loaded. */
export const gameMessages = {
  'game.halo': ['Halo : Héros & Hérétiques', 'Halo: Héros & Hérétiques'],
  'game.halo.kind': ['Jeu de rôle', 'Role-playing game'],
  'game.halo.credits': [
    'Outil de fans non officiel. Halo : Héros & Hérétiques est une création de Reclaimers Studios ; Halo, créé par Bungie, est une marque de Microsoft.',
    'An unofficial fan tool. Halo : Héros & Hérétiques is by Reclaimers Studios; Halo, created by Bungie, is a trademark of Microsoft.',
  ],
  'game.cry-havoc': ['Cry Havoc', 'Cry Havoc'],
  'game.cry-havoc.kind': ['Bandes médiévales', 'Medieval bands'],
  'game.cry-havoc.credits': [
    'Outil de fans non officiel, d’après le chapitre de règles optionnelles « 2.2 Moral & Combat » pour Cry Havoc.',
    'An unofficial fan tool, after the chapter of optional rules “2.2 Moral & Combat” for Cry Havoc.',
  ],
  'game.skirmish': ['Escarmouche D20', 'D20 Skirmish'],
  'game.skirmish.kind': ['Escouades et blindés', 'Squads and armour'],
  'game.skirmish.credits': [
    'D’après une feuille de référence qui ne nomme ni son jeu ni son auteur : « Escarmouche D20 » est notre titre.',
    'After a reference sheet that names neither its game nor its author: “D20 Skirmish” is our title.',
  ],
} satisfies MessageTable
