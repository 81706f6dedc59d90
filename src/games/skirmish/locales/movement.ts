import type { MessageTable } from '@/locales/table'

export const movementMessages = {
  'skirmish.manoeuvre.move': ['Se déplacer', 'Move'],
  'skirmish.manoeuvre.radio': ['Message radio', 'Send a radio message'],
  'skirmish.manoeuvre.reload': ['Recharger', 'Reload'],
  'skirmish.manoeuvre.jump': ['Sauter', 'Jump'],
  'skirmish.manoeuvre.stairs': ['Changer d’étage', 'Go up or down a floor'],
  'skirmish.manoeuvre.climb': ['Escalader', 'Climb'],
  'skirmish.manoeuvre.swim': ['Nager', 'Swim'],
  'skirmish.move.manoeuvre': ['Manœuvre', 'Manoeuvre'],
  'skirmish.move.terrain': ['Terrain', 'Terrain'],
  'skirmish.move.allowed': ['Allures', 'Paces'],
  'skirmish.move.barred': ['Interdit : {why}', 'Barred: {why}'],
  'skirmish.move.byTerrain': ['terrain', 'terrain'],
  'skirmish.move.byWounds': ['blessures', 'wounds'],
  'skirmish.move.postureFirst': ['Avant la manœuvre', 'Before the manoeuvre'],
  'skirmish.move.dives': ['Plonge au sol', 'Dives to the ground'],
  'skirmish.move.contact': ['Au contact de {name}', 'In contact with {name}'],
  'skirmish.move.go': ['Manœuvrer', 'Make the move'],
  'skirmish.move.attitude': ['Attitude', 'Attitude'],
  'skirmish.move.brake': ['Freiner', 'Brake'],
  'skirmish.move.pivots': ['Pivote sur place', 'Pivots on the spot'],
  'skirmish.move.speedRange': [
    'Vitesse actuelle : {speed, number} cm. Sans freiner, il peut passer de {min, number} à {max, number} cm.',
    'Now at {speed, number} cm a turn. Without braking, it can take {min, number} to {max, number} cm.',
  ],
} satisfies MessageTable
