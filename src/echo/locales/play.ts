import type { MessageTable } from '@/locales/table'

export const playMessages = {
  'echo.cycle': ['Cycle {cycle}', 'Cycle {cycle}'],
  'echo.piles': ['Pioche {draw} · Défausse {discards}', 'Draw pile {draw} · Discards {discards}'],
  'echo.kept': ['Pas de mélange à la fin de ce cycle', 'No reshuffle after this cycle'],
  'echo.alreadyActed': ['{name} a déjà agi dans ce cycle.', '{name} has already acted in this cycle.'],
  'echo.show': ['Déplier ECHO', 'Expand ECHO'],
  'echo.hide': ['Replier ECHO', 'Collapse ECHO'],

  'echo.queue': ['Ordre d’activation', 'Activation order'],
  'echo.queue.byDistance': [
    'Les héros, puis les plus proches de vous.',
    'Heroes first, then the nearest to you.',
  ],
  'echo.queue.byInitiative': ['L’initiative fixe l’ordre.', 'Initiative sets the order.'],
  'echo.queue.hero': ['{name} est un héros', '{name} is a hero'],
  'echo.queue.distance': [
    'Distance de {name} à l’adversaire le plus proche',
    'Distance from {name} to the nearest opponent',
  ],
  'echo.queue.up': ['Plus près : monter', 'Nearer: move up'],
  'echo.queue.down': ['Plus loin : descendre', 'Further: move down'],
  'echo.queue.now': ['Activer maintenant', 'Activate now'],
  'echo.queue.review': ['Revoir les ordres de {name}', 'See the orders of {name} again'],
  'echo.queue.acted': ['A agi', 'Has acted'],
  'echo.queue.unable': ['N’agit pas', 'Does not act'],
  'echo.scale.cm': ['cm', 'cm'],
  'echo.scale.in': ['po', 'in'],
  'echo.scale.m': ['m', 'm'],
  'echo.scale.hex': ['cases', 'hexes'],

  'echo.draw': ['Piocher pour {name}', 'Draw for {name}'],
  'echo.next': ['Au tour de {name}.', '{name} is next.'],
  'echo.idle.waiting': ['ECHO attend son tour.', 'ECHO is waiting for its turn.'],
  'echo.idle.done': [
    'Tous ceux qui le pouvaient ont agi dans ce cycle.',
    'Everyone who could has acted in this cycle.',
  ],
  'echo.idle.nobody': ['ECHO n’a plus personne à jouer.', 'ECHO has nobody left to play.'],
  'echo.nextCycle': ['Cycle suivant', 'Next cycle'],
  'echo.finish': ['Terminer l’activation', 'Finish the activation'],
  'echo.return': ['Revenir à ECHO', 'Back to ECHO'],
  'echo.fallen': ['Hors de combat : il ne fait plus rien.', 'Out of the fight: it does nothing more.'],
  'echo.back': ['Revenir', 'Back'],

  'echo.command': ['Tester le commandement', 'Test command'],
  'echo.command.why': [
    'Un héros qui réussit son test joue la ligne Héros. Sinon, il suit les conditions de la carte.',
    'A hero who passes the test plays the Hero row. Otherwise, the card’s conditions decide.',
  ],
  'echo.command.against': ['{test}, DD {difficulty}', '{test}, DC {difficulty}'],
  'echo.command.evenChance': ['Une chance sur deux : 4 ou plus au D6', 'An even chance: 4 or more on a D6'],
  'echo.command.own': ['Votre propre résultat :', 'Your own result:'],
  'echo.command.passed': ['Réussi', 'Passed'],
  'echo.command.failed': ['Raté', 'Failed'],
  'echo.command.wasFailed': ['Test de commandement raté.', 'The command test failed.'],

  'echo.ask': ['Cochez ce qui est vrai, ou tapez sa lettre.', 'Tick what is true, or type its letter.'],
  'echo.ask.confirm': ['Valider les conditions', 'Confirm the conditions'],
  'echo.ask.again': ['Corriger les conditions', 'Correct the conditions'],
  'echo.from.game': ['d’après la partie', 'from the game'],
  'echo.from.memory': ['comme la dernière fois', 'as last time'],

  'echo.why.hero': ['le test de commandement est réussi.', 'the command test was passed.'],
  'echo.why.echo': [
    '{count, plural, =0 {la carte ne pose aucune condition.} other {tout correspond à la carte ({conditions}).}}',
    '{count, plural, =0 {the card sets no condition.} other {everything matches the card ({conditions}).}}',
  ],
  'echo.why.general': ['la carte demandait {conditions}.', 'the card wanted {conditions}.'],
  'echo.why.row': ['Ligne {row} :', '{row} row:'],
  'echo.state.E': [
    '{holds, select, yes {un ami tout près} other {aucun ami tout près}}',
    '{holds, select, yes {a friend close by} other {no friend close by}}',
  ],
  'echo.state.C': [
    '{holds, select, yes {un couvert} other {aucun couvert}}',
    '{holds, select, yes {cover} other {no cover}}',
  ],
  'echo.state.H': [
    '{holds, select, yes {un adversaire en vue} other {aucun adversaire en vue}}',
    '{holds, select, yes {an opponent in sight} other {no opponent in sight}}',
  ],
  'echo.state.O': [
    '{holds, select, yes {un objectif proche} other {aucun objectif proche}}',
    '{holds, select, yes {an objective nearby} other {no objective nearby}}',
  ],

  'echo.log.row': ['ECHO, carte {number} : ligne {row}', 'ECHO, card {number}: {row} row'],
  'echo.log.group': ['ECHO : action de groupe', 'ECHO: group action'],
  'echo.log.joined': ['ECHO : agit avec {names}', 'ECHO: acts with {names}'],

  'echo.settings': ['Réglages d’ECHO', 'ECHO settings'],
  'echo.settings.intro': [
    'Les cartes ECHO décident de ce que fait chaque figurine d’un camp. Sur une carte, ECHO la joue seul ; sinon, vous la déplacez et répondez à leurs questions.',
    'The ECHO cards decide what each figure of a side does. On a map ECHO plays it by itself; otherwise you move it, and answer their questions.',
  ],
  'echo.settings.sides': ['Camps joués par ECHO', 'Sides played by ECHO'],
  'echo.settings.deck': ['Paquet', 'Deck'],
  'echo.settings.deckCopy': ['{name} (tel qu’au début de la partie)', '{name} (as the game began)'],
  'echo.settings.unit': ['Longueur de 1 U', 'Length of 1 U'],
  'echo.settings.scale': ['Mesure', 'Measure'],
  'echo.settings.cm': ['Centimètres', 'Centimetres'],
  'echo.settings.in': ['Pouces', 'Inches'],
  'echo.settings.m': ['Mètres', 'Metres'],
  'echo.settings.hex': ['Cases', 'Hexes'],
  'echo.settings.objective': ['Objectif', 'Objective'],
  'echo.settings.mapObjective': [
    'Ses objectifs sont ceux de la carte ou, à défaut, l’adversaire le plus proche.',
    'Its objectives are those of the map or, with none, the nearest opponent.',
  ],
  'echo.settings.noObjective': ['L’adversaire le plus proche', 'The nearest opponent'],
} satisfies MessageTable
