import type { MessageTable } from '@/locales/table'

export const explosionMessages = {
  'skirmish.deviation.title': ['Déviation', 'Deviation'],
  'skirmish.deviation.diagram': [
    'Le point visé et le point d’impact, vus du tireur',
    'The point aimed at and the point of impact, seen from the shooter',
  ],
  'skirmish.deviation.scale': [
    'Le tireur est en bas. Un carreau vaut un écart : {cm} cm.',
    'The shooter is at the bottom. One square is one step: {cm} cm.',
  ],
  'skirmish.deviation.none': ['Aucune déviation', 'No deviation'],
  'skirmish.deviation.lands': ['Tombe {ways}', 'Lands {ways}'],
  'skirmish.deviation.left': ['{cm} cm à gauche', '{cm} cm to the left'],
  'skirmish.deviation.right': ['{cm} cm à droite', '{cm} cm to the right'],
  'skirmish.deviation.long': ['{cm} cm trop loin', '{cm} cm long'],
  'skirmish.deviation.short': ['{cm} cm trop court', '{cm} cm short'],

  'skirmish.blast.title': ['Explosion : {name}', 'Explosion: {name}'],
  'skirmish.blast.summary': [
    '{damage} dégâts, −{falloff} par cm, jusqu’à {radius, number} cm',
    '{damage} damage, −{falloff} per cm, out to {radius, number} cm',
  ],
  'skirmish.blast.nobodyElse': ['Personne d’autre n’est atteint', 'Nobody else is caught'],
  'skirmish.blast.settle': [
    '{count, plural, =0 {Personne n’est atteint} one {Résoudre pour # figurine} other {Résoudre pour # figurines}}',
    '{count, plural, =0 {Nobody is caught} one {Settle for # figure} other {Settle for # figures}}',
  ],
  'skirmish.blast.following': ['À résoudre ensuite : {names}.', 'To settle next: {names}.'],
  'skirmish.blast.none': ['Aucune explosion n’est en attente.', 'No explosion is waiting.'],
  'skirmish.blast.empty': [
    'Les grenades, les obus et les véhicules qui sautent arrivent ici. Pour une mine ou de l’artillerie, ajoutez l’explosion vous-même.',
    'Grenades, shells and exploding vehicles come here. For a mine or artillery, add the explosion yourself.',
  ],
  'skirmish.blast.own': ['Mine ou artillerie', 'Mine or artillery'],
  'skirmish.blast.radius': ['Rayon (cm)', 'Radius (cm)'],
  'skirmish.blast.add': ['Ajouter une explosion', 'Add an explosion'],
} satisfies MessageTable
