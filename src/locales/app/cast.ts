import type { MessageTable } from '@/locales/table'

/** A character's place in its campaign. */
export const castMessages = {
  'cast.role': ['Rôle', 'Role'],
  'cast.role.player': ['Joueur', 'Player'],
  'cast.role.npc': ['PNJ', 'NPC'],
  'cast.role.template': ['Modèle', 'Template'],
  'cast.squad': ['Escouade', 'Squad'],
  'cast.noSquad': ['Sans escouade', 'No squad'],
  'cast.leader': ['Chef d’escouade', 'Squad leader'],
  'cast.tags': ['Étiquettes', 'Tags'],
  'cast.favourite': ['Favori', 'Favourite'],
  'cast.archived': ['Archivé', 'Archived'],
  'character.gmNotes': ['Notes du MJ', 'GM notes'],
  'character.gmNotesPlaceholder': [
    'Secrets et intentions. Ni exportés ni imprimés, sauf si vous le demandez.',
    'Secrets and plans. Neither exported nor printed unless you ask.',
  ],
  'persona.title': ['Qui est-ce ?', 'Who they are'],
} satisfies MessageTable
