import type { MessageTable } from '@/locales/table'

export const vocabularyMessages = {
  'echo.card': ['Carte {number}', 'Card {number}'],
  'echo.length.u': ['{value, number}\u00a0U', '{value, number}\u00a0U'],
  'echo.length.cm': ['{value, number}\u00a0cm', '{value, number}\u00a0cm'],
  'echo.length.in': ['{value, number}\u00a0po', '{value, number}\u00a0in'],
  'echo.length.m': ['{value, number}\u00a0m', '{value, number}\u00a0m'],
  'echo.length.hex': [
    '{value, plural, one {# case} other {# cases}}',
    '{value, plural, one {# hex} other {# hexes}}',
  ],
  'echo.or': ['ou', 'or'],

  'echo.row.echo': ['ECHO', 'ECHO'],
  'echo.row.general': ['Générale', 'General'],
  'echo.row.hero': ['Héros', 'Hero'],

  'echo.condition.E': ['Entraide', 'Escort'],
  'echo.condition.C': ['Couvert', 'Cover'],
  'echo.condition.H': ['Hostile', 'Hostile'],
  'echo.condition.O': ['Objectif', 'Objective'],
  'echo.condition.E.detail': ['Un ami en vue, à {one} ou moins', 'A friend in sight, within {one}'],
  'echo.condition.C.detail': ['À couvert', 'In cover'],
  'echo.condition.H.detail': ['Un adversaire en vue', 'An opponent in sight'],
  'echo.condition.O.detail': ['À moins de {two} d’un objectif', 'Less than {two} from an objective'],
  'echo.condition.holds': ['validée', 'holds'],
  'echo.condition.fails': ['non validée', 'does not hold'],
  'echo.condition.ignored': ['ignorée', 'ignored'],

  'echo.action.advance': ['Avance', 'Advance'],
  'echo.action.charge': ['Chargez !', 'Charge!'],
  'echo.action.killHero': ['Tuez-le !', 'Kill the hero!'],
  'echo.action.takeCover': ['À couvert', 'Take cover'],
  'echo.action.run': ['Au pas de course', 'At the double'],
  'echo.action.regroup': ['Se regrouper', 'Regroup'],
  'echo.action.objective': ['Vers l’objectif', 'To the objective'],
  'echo.action.contact': ['Contact !', 'Contact!'],
  'echo.action.changeLevel': ['Changer de niveau', 'Change level'],
  'echo.action.melee': ['Corps à corps', 'Melee'],
  'echo.action.support': ['Soutien', 'Support'],
  'echo.action.ranged': ['À distance', 'At range'],
  'echo.action.groupHalf': ['Groupe à ½ U', 'Group within ½ U'],
  'echo.action.groupUnit': ['Groupe à 1 U', 'Group within 1 U'],
  'echo.action.groupSight': ['Groupe en vue', 'Group in sight'],
  'echo.action.recycle': ['Reprendre la défausse', 'Take back the discards'],
  'echo.action.keepPile': ['Ne pas remélanger', 'Do not reshuffle'],
  'echo.action.burn': ['Défausser une carte', 'Discard a card'],

  'echo.action.advance.detail': [
    'Un mouvement normal, devant ou de côté.',
    'A normal move, forwards or sideways.',
  ],
  'echo.action.charge.detail': [
    'Fonce au contact de l’adversaire le plus proche.',
    'Rushes into contact with the nearest opponent.',
  ],
  'echo.action.killHero.detail': [
    'Fonce au contact du héros adverse le plus proche.',
    'Rushes into contact with the nearest opposing hero.',
  ],
  'echo.action.takeCover.detail': [
    'Gagne l’abri le plus proche, en un mouvement normal.',
    'Makes a normal move to the nearest cover.',
  ],
  'echo.action.run.detail': [
    'Court droit devant, en général deux fois plus loin.',
    'Runs straight ahead, usually twice as far.',
  ],
  'echo.action.regroup.detail': [
    'Rejoint l’ami le plus proche, au contact si possible.',
    'Joins the nearest friend, in contact if it can.',
  ],
  'echo.action.objective.detail': [
    'Se rapproche de l’objectif le plus proche, hormis celui qu’il occupe.',
    'Closes on the nearest objective that it does not already stand on.',
  ],
  'echo.action.contact.detail': [
    'S’arrête dès qu’il aperçoit un adversaire.',
    'Halts as soon as it sees an opponent.',
  ],
  'echo.action.changeLevel.detail': [
    'Monte ou descend en chemin, sauf si cela lui coûte une autre action.',
    'Goes up or down on the way, unless that costs it another action.',
  ],
  'echo.action.melee.detail': ['Frappe un adversaire au contact.', 'Strikes an opponent in contact.'],
  'echo.action.support.detail': ['Aide un ami au contact.', 'Helps a friend in contact.'],
  'echo.action.ranged.detail': [
    'Tire, lance ou agit de loin, sur un adversaire ou un ami.',
    'Shoots, throws or acts from afar, on an opponent or a friend.',
  ],
  'echo.action.groupHalf.detail': [
    'Les amis à {half} ou moins font la suite avec lui.',
    'Friends within {half} do the rest with it.',
  ],
  'echo.action.groupUnit.detail': [
    'Les amis à {one} ou moins font la suite avec lui.',
    'Friends within {one} do the rest with it.',
  ],
  'echo.action.groupSight.detail': [
    'Tous les amis qu’il voit font la suite avec lui.',
    'Every friend that it sees does the rest with it.',
  ],
  'echo.action.recycle.detail': [
    'La défausse est mélangée à la pioche.',
    'The discards are shuffled into the draw pile.',
  ],
  'echo.action.keepPile.detail': [
    'La pioche reste telle quelle à la fin du cycle.',
    'The draw pile stays as it is when the cycle ends.',
  ],
  'echo.action.burn.detail': [
    'La carte du dessus de la pioche est défaussée.',
    'The top card of the draw pile is discarded.',
  ],
} satisfies MessageTable
