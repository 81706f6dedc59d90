import type { MessageTable } from '@/locales/table'

/** A fight on hexes. */
export const fightMapMessages = {
  'cry-havoc.table.map': ['Sur la carte (PM, sauf mention)', 'On the map (MP, unless stated)'],
  'cry-havoc.table.map.open': ['Terrain dégagé', 'Open ground'],
  'cry-havoc.table.map.rough': ['Terrain accidenté', 'Rough ground'],
  'cry-havoc.table.map.difficult': ['Terrain difficile', 'Difficult ground'],
  'cry-havoc.table.map.obstacle': ['Franchir un couvert', 'Crossing cover'],
  'cry-havoc.table.map.climb': ['Monter d’un niveau', 'Climbing a level'],
  'cry-havoc.table.map.overProne': ['Enjamber une figurine à terre', 'Crossing a prone figure'],
  'cry-havoc.table.map.withPike': ['Porter une pique', 'Carrying a pike'],
  'cry-havoc.table.map.inSpearWall': ['En mur de lances', 'In a spear wall'],
  'cry-havoc.table.map.kneel': ['S’agenouiller', 'Kneeling'],
  'cry-havoc.table.map.pickUpPike': ['Ramasser une pique', 'Picking up a pike'],
  'cry-havoc.table.map.unbalance': ['Déséquilibrer', 'Unbalancing'],
  'cry-havoc.table.map.charge': ['Élan d’une charge, en cases', 'Run-up of a charge, in hexes'],
  'cry-havoc.table.map.view': [
    'Champ de vision d’un cavalier, en degrés',
    'A rider’s field of view, in degrees',
  ],
  'cry-havoc.table.map.stone': [
    'Chaque portée d’une pierre, en cases',
    'Each range band of a stone, in hexes',
  ],

  'cry-havoc.fight.event.moved': [
    '{name} parcourt {hexes, plural, one {# case} other {# cases}} pour {cost} PM.',
    '{name} moves {hexes, plural, one {# hex} other {# hexes}} for {cost} MP.',
  ],
  'cry-havoc.fight.event.cornered': [
    '{name} n’a aucune case où reculer, et reste sur place.',
    '{name} has no hex to fall back to, and stays put.',
  ],
  'cry-havoc.fight.event.heldFast': [
    '{name} ne peut pas bouger, et reste sur place.',
    '{name} cannot move, and stays put.',
  ],
  'cry-havoc.fight.event.runsInto': [
    '{name} arrive dans la case où se cache {other} : déplacez l’une des deux figurines.',
    '{name} ends on the hex where {other} is hiding: move one of them.',
  ],
  'cry-havoc.fight.event.mayAdvance': [
    '{name} peut avancer dans la case libérée.',
    '{name} may advance into the cleared hex.',
  ],
  'cry-havoc.fight.map.heading': ['D’après la carte', 'From the map'],
  'cry-havoc.fight.map.because': ['{what} ({why})', '{what} ({why})'],
  'cry-havoc.fight.map.move': ['Déplacement', 'Move'],
  'cry-havoc.fight.map.advance': ['Avance après combat', 'Advance after combat'],
  'cry-havoc.fight.map.points': ['PM', 'MP'],
  'cry-havoc.fight.map.left': ['{name} : {left} PM à dépenser', '{name}: {left} MP to spend'],
  'cry-havoc.fight.map.cost': ['{cost} PM sur {left}', '{cost} MP of {left}'],
  'cry-havoc.fight.map.inZone': [
    'Dans la zone de contrôle de : {names}',
    'In the zone of control of {names}',
  ],
  'cry-havoc.fight.map.provokes': ['Attaque d’opportunité : {names}', 'Opportunity attack: {names}'],
  'cry-havoc.fight.map.radius': [
    'RCD : {hexes, plural, one {# case} other {# cases}}',
    'Command radius: {hexes, plural, one {# hex} other {# hexes}}',
  ],
  'cry-havoc.fight.map.canCharge': [
    'Assez d’élan pour charger ({hexes, plural, one {# case} other {# cases}} en ligne droite)',
    'Enough run-up to charge ({hexes, plural, one {# hex} other {# hexes}} in a line)',
  ],
  'cry-havoc.fight.map.casualty': ['{chance} d’assommer, blesser ou tuer', '{chance} to stun, wound or kill'],
  'cry-havoc.fight.map.noHexes': [
    'Cette carte n’a pas d’hexagones : elle ne compte ni ne coche rien. Changez sa grille dans l’éditeur.',
    'This map has no hexes, so it counts and ticks nothing. Change its grid in the editor.',
  ],
  'cry-havoc.fight.map.cover': ['Couverture ({feature})', 'Cover ({feature})'],
  'cry-havoc.fight.map.rallies': [
    'À rallier dans son RCD : {names}.',
    'To rally within its radius: {names}.',
  ],
  'cry-havoc.fight.map.breaksWall': ['Rompt le mur de boucliers', 'Breaks the shield wall'],
  'cry-havoc.fight.map.leavesWall': ['Quitte le mur de boucliers', 'Leaves the shield wall'],
  'cry-havoc.fight.map.alone': ['au corps à corps', 'in melee'],
  'cry-havoc.fight.map.together': ['au corps à corps, aux côtés de {names}', 'in melee beside {names}'],
  'cry-havoc.fight.map.noCover': ['À découvert', 'In the open'],
  'cry-havoc.fight.map.eachCover': ['La couverture de chaque cible', 'Each target’s cover'],
  'cry-havoc.fight.map.strength.1': ['Broussailles (+1)', 'Scrub (+1)'],
  'cry-havoc.fight.map.strength.2': ['Haie, clôture (+1)', 'Hedge, fence (+1)'],
  'cry-havoc.fight.map.strength.3': ['Muret, bois (+2)', 'Low wall, wood (+2)'],
  'cry-havoc.fight.map.strength.4': ['Palissade (+3)', 'Palisade (+3)'],
  'cry-havoc.fight.map.strength.5': ['Créneaux (+3)', 'Battlements (+3)'],
  'cry-havoc.fight.map.why.hexes': [
    '{hexes, plural, one {# case} other {# cases}}',
    '{hexes, plural, one {# hex} other {# hexes}}',
  ],
  'cry-havoc.fight.map.why.run': [
    '{hexes, plural, one {# case} other {# cases}} en ligne droite',
    '{hexes, plural, one {# hex} other {# hexes}} in a line',
  ],
  'cry-havoc.fight.map.why.by': ['par {names}', 'by {names}'],
  'cry-havoc.fight.map.why.pressed': ['{count} ennemis au contact', '{count} enemies in contact'],
  'cry-havoc.fight.map.why.near': [
    '{count} ennemis à deux cases ou moins',
    '{count} enemies within two hexes',
  ],
  'cry-havoc.fight.map.why.behind': ['derrière : {feature}', 'behind: {feature}'],
  'cry-havoc.fight.map.why.rank': ['sur une case arrière', 'on a rear hex'],
  'cry-havoc.fight.map.why.flank': ['hors de l’arc avant', 'outside the front arc'],
  'cry-havoc.fight.map.why.end': ['un seul voisin dans le mur', 'only one neighbour in the wall'],
  'cry-havoc.fight.map.why.master': ['assez près de son maître', 'near enough to its master'],
  'cry-havoc.fight.map.why.edge': ['la ligne longe sa case', 'the line skirts its hex'],
  'cry-havoc.fight.map.why.view': ['le cavalier regarde ailleurs', 'the rider faces another way'],
  'cry-havoc.fight.map.why.masked': ['{name} n’a pas de tir direct', '{name} has no direct shot'],
  'cry-havoc.fight.map.why.nearer': ['{name} est plus près', '{name} is nearer'],
  'cry-havoc.fight.map.why.scattered': ['un membre est hors du RCD', 'a member is outside the radius'],
  'cry-havoc.fight.map.why.refuge': ['une case est libre derrière lui', 'a hex is free behind it'],
  'cry-havoc.fight.map.unmet.points': [
    'Il faut {cost} PM, et il en reste {left} à {name}.',
    'It takes {cost} MP, and {name} has {left} left.',
  ],
  'cry-havoc.fight.map.unmet.halted': [
    'Une attaque a mis fin au déplacement de {name}.',
    'An attack has ended the move of {name}.',
  ],
  'cry-havoc.fight.map.unmet.occupied': [
    'Cette case est occupée par : {names}.',
    'That hex is occupied by {names}.',
  ],
  'cry-havoc.fight.map.unmet.noWay': [
    'Aucun chemin assez court : le terrain, un ennemi ou sa zone de contrôle barre la route.',
    'No way is short enough: the terrain, an enemy or its zone of control is in the way.',
  ],
  'cry-havoc.fight.map.unmet.leash': [
    'À plus de {hexes, plural, one {# case} other {# cases}} de son maître : {names}.',
    'More than {hexes, plural, one {# hex} other {# hexes}} from its master: {names}.',
  ],
  'cry-havoc.fight.map.unmet.noContact': ['Pas au contact : {names}.', 'Not in contact: {names}.'],
  'cry-havoc.fight.map.unmet.notAbove': [
    'Pas un niveau au-dessus de sa cible : {names}.',
    'Not one level above its target: {names}.',
  ],
  'cry-havoc.fight.map.unmet.notNextLevel': [
    'Pas à un niveau d’écart de sa cible : {names}.',
    'Not one level from its target: {names}.',
  ],
  'cry-havoc.fight.map.unmet.otherLevel': [
    'À un autre niveau, il faut sauter ou user d’une arme d’hast : {names}.',
    'On another level, which takes a jump or a polearm’s reach: {names}.',
  ],
  'cry-havoc.fight.map.unmet.notAtRear': [
    'Hors des trois cases arrière de la monture : {names}.',
    'Not on the mount’s three rear hexes: {names}.',
  ],
  'cry-havoc.fight.map.unmet.seen': [
    'Le cavalier a vu son approche : {names}.',
    'The rider saw it coming: {names}.',
  ],
  'cry-havoc.fight.map.unmet.noRunUp': [
    'N’a pas avancé d’une case : {names}.',
    'Has not moved a hex: {names}.',
  ],
  'cry-havoc.fight.map.unmet.notSecondRank': [
    'Pas au second rang : {names}.',
    'Not in the second rank: {names}.',
  ],
  'cry-havoc.fight.map.unmet.engaged': [
    'Déjà au contact d’un autre ennemi : {names}.',
    'Already in contact with another enemy: {names}.',
  ],
  'cry-havoc.fight.map.unmet.noSight': ['Pas de ligne de vue ({feature}).', 'No line of sight ({feature}).'],
  'cry-havoc.fight.map.unmet.outOfRange': [
    'La cible est hors de sa portée : {names}.',
    'The target is out of its range: {names}.',
  ],
  'cry-havoc.fight.map.unmet.inTheWay': [
    'Il faut un tir indirect pour passer au-dessus de : {names}.',
    'It takes indirect fire to shoot over {names}.',
  ],
  'cry-havoc.fight.map.unmet.apart': [
    'Pas adjacents les uns aux autres : {names}.',
    'Not adjacent to one another: {names}.',
  ],
  'cry-havoc.fight.map.unmet.facings': [
    'Pas tournés du même côté : {names}.',
    'Not facing the same way: {names}.',
  ],
  'cry-havoc.fight.map.unmet.loose': [
    'A moins de deux voisins : {names}.',
    'Has fewer than two neighbours: {names}.',
  ],
  'cry-havoc.fight.map.unmet.unseen': [
    'Hors de la vue du gradé : {names}.',
    'Out of the leader’s sight: {names}.',
  ],
  'cry-havoc.fight.map.unmet.notBeside': [
    'Pas sur une case adjacente : {names}.',
    'Not on an adjacent hex: {names}.',
  ],
  'cry-havoc.fight.map.unmet.outOfRadius': [
    'Hors du RCD de {hexes, plural, one {# case} other {# cases}} : {names}.',
    'Outside the command radius of {hexes, plural, one {# hex} other {# hexes}}: {names}.',
  ],
} satisfies MessageTable
