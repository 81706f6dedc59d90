import type { MessageTable } from '@/locales/table'

/** What the rail and the roster say before the rest of the game has loaded. */
export const outlineMessages = {
  'skirmish.field.shooting': ['Tir', 'Shooting'],
  'skirmish.score.shooting': ['T', 'T'],
  'skirmish.field.combat': ['Combat', 'Combat'],
  'skirmish.score.combat': ['C', 'C'],
  'skirmish.field.endurance': ['Endurance', 'Endurance'],
  'skirmish.score.endurance': ['E', 'E'],
  'skirmish.field.morale': ['Moral', 'Morale'],
  'skirmish.score.morale': ['M', 'M'],
  'skirmish.field.initiative': ['S (priorité)', 'S (precedence)'],
  'skirmish.score.initiative': ['S', 'S'],
  'skirmish.field.cost': ['Coût (points)', 'Cost (points)'],
  'skirmish.sheet.cost': ['Coût', 'Cost'],
  'skirmish.sheet.mainWeapon': ['Arme principale', 'Main weapon'],
  'skirmish.kind.weapon': ['Arme', 'Weapon'],
  'skirmish.squad.title': ['Escouades', 'Squads'],
} satisfies MessageTable
