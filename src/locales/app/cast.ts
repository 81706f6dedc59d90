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
  'persona.title': ['Personnalité', 'Who they are'],
  'persona.attitude.hostile': ['Hostile', 'Hostile'],
  'persona.attitude.wary': ['Méfiant', 'Wary'],
  'persona.attitude.neutral': ['Neutre', 'Neutral'],
  'persona.attitude.friendly': ['Amical', 'Friendly'],
  'persona.attitude.loyal': ['Fidèle', 'Loyal'],
  'persona.status.alive': ['En vie', 'Alive'],
  'persona.status.missing': ['Disparu', 'Missing'],
  'persona.status.captured': ['Capturé', 'Captured'],
  'persona.status.dead': ['Mort', 'Dead'],
  'persona.anyAttitude': ['Toute attitude', 'Any attitude'],
  'persona.anyStatus': ['Tout statut', 'Any status'],
  'persona.filterAttitude': ['Filtrer par attitude', 'Filter by attitude'],
  'persona.filterStatus': ['Filtrer par statut', 'Filter by status'],
} satisfies MessageTable
