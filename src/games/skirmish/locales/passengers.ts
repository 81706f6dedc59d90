import type { MessageTable } from '@/locales/table'

export const passengerMessages = {
  'skirmish.seat.embark': ['Embarquer : {name}', 'Board {name}'],
  'skirmish.seat.disembark': ['Débarquer', 'Get out'],
  'skirmish.seat.manoeuvre': ['C’est sa manœuvre du tour', 'This is the turn’s manoeuvre'],
  'skirmish.seat.aboard': ['À bord : {name}', 'Aboard {name}'],
  'skirmish.seat.full': ['{name} n’a plus de place libre', '{name} has no seat left'],
  'skirmish.seat.enemy': ['{name} est à l’ennemi', '{name} is the enemy’s'],
  'skirmish.seat.cannotWalk': ['{name} doit d’abord débarquer', '{name} must get out first'],
  'skirmish.seat.underArmor': ['{name} est à bord d’un blindé', '{name} is inside an armoured vehicle'],
  'skirmish.seat.killed': ['{name} périt dans l’explosion', '{name} dies in the explosion'],
} satisfies MessageTable
