import type { MessageTable } from '@/locales/table'

/** What the rail and the roster say before the rest of the game has loaded. */
export const outlineMessages = {
  'cry-havoc.field.attack': ['Attaque', 'Attack'],
  'cry-havoc.short.attack': ['ATT', 'ATT'],
  'cry-havoc.field.defence': ['Défense', 'Defence'],
  'cry-havoc.short.defence': ['DEF', 'DEF'],
  'cry-havoc.field.movement': ['Mouvement', 'Movement'],
  'cry-havoc.short.movement': ['MVT', 'MVT'],
  'cry-havoc.field.status': ['Statut', 'Status'],
  'cry-havoc.sheet.cost': ['Coût', 'Cost'],
  'cry-havoc.band.title': ['Bandes', 'Bands'],
} satisfies MessageTable
