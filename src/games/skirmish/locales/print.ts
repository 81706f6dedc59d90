import type { MessageTable } from '@/locales/table'

/** Squad sheets, cards and the reference sheet. */
export const printMessages = {
  'skirmish.print.game': ['Escarmouche D20', 'D20 Skirmish'],
  'skirmish.print.sheet': ['Feuille d’escouade', 'Squad sheet'],
  'skirmish.print.sheet.hint': [
    'Une feuille par escouade : profils, armes, et cases à cocher.',
    'One sheet per squad: profiles, weapons, and boxes to tick.',
  ],
  'skirmish.print.cards': ['Cartes de véhicules et de soldats', 'Vehicle and soldier cards'],
  'skirmish.print.cards.hint': [
    'Six cartes à découper par page, avec le blindage de chaque face.',
    'Six cards to a page, to cut out, with the armour of each side.',
  ],
  'skirmish.print.reference': ['Feuille de référence', 'Reference sheet'],
  'skirmish.print.reference.hint': [
    'Toutes les tables de la campagne, recto verso.',
    'All the campaign’s tables, on two sides.',
  ],
  'skirmish.print.legend': [
    '{book} livre · {user} perso · sans marque : maison · losanges : chargeurs de réserve, équipiers perdus',
    '{book} book · {user} yours · unmarked: house · diamonds: spare magazines, crew lost',
  ],
  'skirmish.print.sequel': ['Suite {part}/{parts}', 'Continued {part}/{parts}'],
  'skirmish.print.budget': [
    '{points, number} / {budget, number} pts',
    '{points, number} / {budget, number} pts',
  ],
  'skirmish.print.size.small': ['Petite taille', 'Small'],
  'skirmish.print.size.large': ['Grande taille', 'Large'],
  'skirmish.print.size.veryLarge': ['Très grande taille', 'Very large'],
  'skirmish.print.damage': ['Dég.', 'Dmg'],
  'skirmish.print.longRange': ['Long.', 'Long'],
  'skirmish.print.maxRange': ['Max.', 'Max'],
  'skirmish.print.blast': ['Rayon', 'Blast'],
  'skirmish.print.shock': ['Choc', 'Shock'],
  'skirmish.print.stress': ['Stress', 'Stress'],
  'skirmish.print.out': ['Hors de combat', 'Out of action'],
  'skirmish.print.speed': ['Vitesse', 'Speed'],
  'skirmish.print.acceleration': ['Accél.', 'Accel.'],
  'skirmish.print.passengers': [
    '{count, plural, one {# passager} other {# passagers}}',
    '{count, plural, one {# passenger} other {# passengers}}',
  ],
  'skirmish.print.barred': ['Interdit : {paces}', 'Cannot: {paces}'],
  'skirmish.print.paces': [
    'En cm, avec un ordre de mouvement / de mouvement et tir.',
    'In cm, on a move order / a move and fire order.',
  ],

  'skirmish.print.front': ['Tour, tir et blessures', 'Turn, fire and wounds'],
  'skirmish.print.back': ['Explosifs, véhicules et moral', 'Explosives, vehicles, morale'],
  'skirmish.print.turn': ['Tour de jeu', 'The turn'],
  'skirmish.print.test': ['Tests', 'Tests'],
  'skirmish.print.test.detail': [
    'Le D20, modificateurs compris, doit être inférieur ou égal à la caractéristique.',
    'The D20, with its modifiers, must be at or under the score.',
  ],
  'skirmish.print.andFire': ['Mouv. + tir', 'Move + fire'],
  'skirmish.print.crawling': [
    'Couché, on ne peut que ramper ; à genou aussi (maison).',
    'Prone, a figure can only crawl; kneeling too (house).',
  ],
  'skirmish.print.manoeuvres': ['Manœuvres', 'Manoeuvres'],
  'skirmish.print.manoeuvres.detail': [
    'Se déplacer, parler à la radio, recharger, sauter, changer d’étage, escalader ou nager, avant ou après un changement de position. On s’oriente librement avant, et après sauf en sprint. On peut toujours plonger au sol.',
    'Move, use the radio, reload, jump, change floor, climb or swim, before or after a change of posture. Face any way before, and after unless sprinting. A figure may always dive to the ground.',
  ],
  'skirmish.print.helpless': ['Adversaire inconscient', 'Opponent unconscious'],
  'skirmish.print.automatic': ['Auto', 'Auto'],
  'skirmish.print.magazineDice': [
    'Dé de chargeur : jaune (mitrailleuse), rouge (BAR, Thompson), bleu (autre mitraillette, fusil d’assaut). Un M2 a le bonus de rafale sur une cible sans se décharger.',
    'Magazine die: yellow (machine gun), red (BAR, Thompson), blue (other submachine gun, assault rifle). An M2 has the burst bonus against one target and loses nothing.',
  ],
  'skirmish.print.subtracted': ['ôté des dégâts', 'off the damage'],
  'skirmish.print.shock.detail': [
    'Ajoutez les dégâts au dé. Un échec choque pour autant de tours que le total dépasse E.',
    'Add the damage to the die. A failure shocks for as many turns as the total is over E.',
  ],
  'skirmish.print.option': ['option {number}', 'option {number}'],
  'skirmish.print.wound.each': ['T et C, par blessure', 'T and C, per wound'],
  'skirmish.print.wound.noSprintCount': ['Blessures qui interdisent le sprint', 'Wounds that bar sprinting'],
  'skirmish.print.wound.noRunCount': ['Blessures qui interdisent la course', 'Wounds that bar running'],
  'skirmish.print.wound.scores': ['T, C', 'T, C'],
  'skirmish.print.wound.zeroFrom': ['Dégâts qui mettent T et C à 0', 'Damage that sets T and C to 0'],
  'skirmish.print.wound.noSprintFrom': ['Dégâts qui interdisent le sprint', 'Damage that bars sprinting'],
  'skirmish.print.wound.noRunFrom': ['Dégâts qui interdisent la course', 'Damage that bars running'],
  'skirmish.print.wound.worst': ['Seule la pire blessure compte.', 'Only the worst wound counts.'],
  'skirmish.print.zones': ['Zones protégées', 'Protected zones'],
  'skirmish.print.morale.when': [
    'Un groupe teste si l’un des siens a été visé, si un ennemi identifié est à 30 cm, ou un blindé ennemi opérationnel à 50 cm. Prenez la M du plus haut gradé, à défaut la meilleure.',
    'A group tests if one of its own was targeted, an identified enemy is within 30 cm, or working enemy armour within 50 cm. Use the senior leader’s M, or else the best.',
  ],
  'skirmish.print.morale.steady': [
    '{count, plural, one {Par soldat valide} other {Par # soldats valides}}',
    '{count, plural, one {Per steady soldier} other {Per # steady soldiers}}',
  ],
  'skirmish.print.morale.terms': [
    'Perdu : choqué, inconscient ou fuyard. Valide : rien de cela.',
    'Lost: in shock, unconscious or fleeing. Steady: none of these.',
  ],
  'skirmish.print.stress.detail': [
    'Chaque point d’écart ôte un stress sur une réussite, en donne un sur un échec, dans cet ordre :',
    'Each point of margin removes one stress on a success, and gives one on a failure, in this order:',
  ],
  'skirmish.print.stress.level': ['{level} stress : {name}', '{level} stress: {name}'],
  'skirmish.print.byHand': ['À main', 'Hand'],
  'skirmish.print.antiTank': ['Antichar', 'Anti-tank'],
  'skirmish.print.opening': [
    'Contre un obstacle, on peut lancer par une ouverture à moins de 0,5 cm du socle : le point visé est à 5 cm devant elle.',
    'Against an obstacle, a figure may throw through an opening under 0.5 cm from its base: the point aimed at is 5 cm in front of it.',
  ],
  'skirmish.print.lateral': ['Déviation latérale', 'Lateral deviation'],
  'skirmish.print.depth': ['Déviation en profondeur', 'Deviation in depth'],
  'skirmish.print.onTarget': ['Aucune déviation', 'No deviation'],
  'skirmish.print.left': [
    '{steps, plural, one {# écart} other {# écarts}} à gauche',
    '{steps, plural, one {# step} other {# steps}} left',
  ],
  'skirmish.print.right': [
    '{steps, plural, one {# écart} other {# écarts}} à droite',
    '{steps, plural, one {# step} other {# steps}} right',
  ],
  'skirmish.print.short': [
    '{steps, plural, one {# écart} other {# écarts}} trop court',
    '{steps, plural, one {# step} other {# steps}} short',
  ],
  'skirmish.print.far': [
    '{steps, plural, one {# écart} other {# écarts}} trop loin',
    '{steps, plural, one {# step} other {# steps}} long',
  ],
  'skirmish.print.driving': [
    'Un véhicule roule, en accélérant ou en ralentissant, ou freine et finit à l’arrêt. Il tourne en arc de cercle ; sa tourelle, de 90° par manœuvre.',
    'A vehicle drives, speeding up or slowing down, or brakes to a stop. It turns along an arc; its turret, by 90° a manoeuvre.',
  ],
  'skirmish.print.vehicleRoll': [
    'Dommages : dés selon l’axe de tir + dégâts − blindage.',
    'Damage: dice by angle of fire + damage − armour.',
  ],
  'skirmish.print.reference.legend': [
    'sans marque : chiffre du livre · {house} maison · {user} perso',
    'unmarked: the book’s figure · {house} house · {user} yours',
  ],
} satisfies MessageTable
