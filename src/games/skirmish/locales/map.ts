import type { MessageTable } from '@/locales/table'

export const mapMessages = {
  'skirmish.table.map': ['Sur la carte', 'On the map'],
  'skirmish.table.map.coverDistance': [
    'Un obstacle bas ou moyen protège jusqu’à (cm)',
    'A low or medium obstacle protects within (cm)',
  ],
  'skirmish.table.map.group': ['Écart dans un groupe (cm)', 'Gap within a group (cm)'],
  'skirmish.table.map.frontArc': ['Arc d’attaque après un sprint (°)', 'Arc of attack after a sprint (°)'],
  'skirmish.table.map.rearArc': ['Dos d’un soldat (°)', 'A soldier’s back (°)'],
  'skirmish.table.map.faceArc': ['Avant et arrière d’un véhicule (°)', 'A vehicle’s front and rear (°)'],
  'skirmish.table.map.hullArc': ['Arc de tir d’une arme de caisse (°)', 'Arc of fire of a hull weapon (°)'],
  'skirmish.table.map.turretArc': ['Arc de tir d’une tourelle (°)', 'Arc of fire of a turret (°)'],
  'skirmish.table.map.turretTurn': [
    'Rotation de la tourelle par manœuvre (°)',
    'Turret turn per manoeuvre (°)',
  ],
  'skirmish.table.map.turnRadius': ['Rayon du virage le plus serré (cm)', 'Radius of the tightest turn (cm)'],
  'skirmish.topic.map': ['Sur la carte', 'On the map'],
  'skirmish.map.strength.1': [
    '1 : cache sans protéger, faute de matériau',
    '1: only hides, unless it has a material',
  ],
  'skirmish.map.strength.2': ['2 : planches, faute de matériau', '2: planks, unless it has a material'],
  'skirmish.map.strength.3': ['3 : pierre, faute de matériau', '3: stone, unless it has a material'],
  'skirmish.map.strength.4': [
    '4 : sacs de sable, faute de matériau',
    '4: sandbags, unless it has a material',
  ],
  'skirmish.map.strength.5': ['5 : béton, faute de matériau', '5: concrete, unless it has a material'],
  'skirmish.map.says': ['D’après la carte', 'From the map'],
  'skirmish.map.because': ['{fact} ({why})', '{fact} ({why})'],
  'skirmish.map.behind': ['derrière : {name}', 'behind: {name}'],
  'skirmish.map.behindHeight': [
    'derrière : {name}, {height, number} m',
    'behind: {name}, {height, number} m',
  ],
  'skirmish.map.within': ['dans : {name}', 'in: {name}'],
  'skirmish.map.distance': ['Distance : {cm, number} cm', 'Distance: {cm, number} cm'],
  'skirmish.map.unmet.board': ['{name} est à plus de {cm} cm', '{name} is more than {cm} cm away'],
  'skirmish.map.shortRange': [
    'Portée courte ({cm, number} cm, jusqu’à {limit})',
    'Short range ({cm, number} cm, up to {limit})',
  ],
  'skirmish.map.longRange': [
    'Portée longue ({cm, number} cm, au-delà de {limit})',
    'Long range ({cm, number} cm, beyond {limit})',
  ],
  'skirmish.map.group': [
    'Dans un groupe ({names} à {cm} cm ou moins)',
    'In a group ({names} within {cm} cm)',
  ],
  'skirmish.map.fromBehind': ['De dos (dans ses {arc}° arrière)', 'From behind (in its rear {arc}°)'],
  'skirmish.map.face': ['{facing} (à {slant}° de la perpendiculaire)', '{facing} ({slant}° off square)'],
  'skirmish.map.enemyClose': [
    '{enemy} est en vue de {name}, à {cm, number} cm',
    '{enemy} is in sight of {name}, at {cm, number} cm',
  ],
  'skirmish.map.armorClose': [
    'Le blindé {enemy} est à {cm, number} cm de {name}',
    'Enemy armour, {enemy}, is {cm, number} cm from {name}',
  ],
  'skirmish.map.pace': [
    '{pace} : {cm, number} cm sur {most, number}',
    '{pace}: {cm, number} cm of {most, number}',
  ],
  'skirmish.map.cannotTurn': ['Ne pourra pas se réorienter', 'Will not be able to turn'],
  'skirmish.map.caught': ['Dans le souffle : {names}', 'In the blast: {names}'],
  'skirmish.map.nobody': ['Personne dans le souffle', 'Nobody in the blast'],
  'skirmish.map.hint.aim': [
    'Visez une figurine ou un point de la carte.',
    'Aim at a figure, or at a point of the map.',
  ],
  'skirmish.map.hint.impact': [
    'Cliquez sur la carte pour placer ou déplacer l’impact.',
    'Click the map to place the impact, or to move it.',
  ],
  'skirmish.map.hint.move': [
    'Faites glisser le pion : la carte donne la distance, le terrain et le contact. Le bouton ci-dessous laisse le pion où il est.',
    'Drag the token: the map gives the distance, the terrain and the contact. The button below leaves the token where it is.',
  ],
  'skirmish.map.hint.drive': [
    'Faites glisser le pion : la carte trace le virage et donne la distance. Le bouton ci-dessous laisse le pion où il est.',
    'Drag the token: the map draws the turn and gives the distance. The button below leaves the token where it is.',
  ],
  'skirmish.map.impact': ['Placer l’impact', 'Place the impact'],
  'skirmish.map.traverse': ['Tourner la tourelle', 'Turn the turret'],
  'skirmish.map.traverse.by': ['Tourelle (°, vers la droite)', 'Turret (°, to the right)'],
  'skirmish.map.traverse.towards': ['Tourelle vers {name}', 'Turret towards {name}'],
  'skirmish.map.traversed.left': ['{degrees}° vers la gauche', '{degrees}° to the left'],
  'skirmish.map.traversed.right': ['{degrees}° vers la droite', '{degrees}° to the right'],
  'skirmish.map.unmet.jammed': ['La tourelle est bloquée', 'The turret is jammed'],
  'skirmish.map.unmet.traverse': [
    'La tourelle tourne une fois par tour, de {most}° au plus',
    'The turret turns once a turn, by up to {most}°',
  ],
  'skirmish.map.unmet.contact': [
    'Les socles ne sont pas au contact ({cm, number} cm)',
    'The bases are not in contact ({cm, number} cm)',
  ],
  'skirmish.map.unmet.unseen': ['Le point visé est hors de vue', 'The point aimed at is out of sight'],
  'skirmish.map.unmet.opening': [
    'Une clôture ou une fenêtre est sur la trajectoire',
    'A fence or a window is in the way',
  ],
  'skirmish.map.unmet.arc.sprint': [
    'Après un sprint, la cible doit être dans les {arc}° avant',
    'After a sprint, the target must be in the front {arc}°',
  ],
  'skirmish.map.unmet.arc.hull': [
    'La cible est hors des {arc}° avant de la caisse',
    'The target is outside the hull’s front {arc}°',
  ],
  'skirmish.map.unmet.arc.turret': [
    'La cible est hors des {arc}° de la tourelle',
    'The target is outside the turret’s {arc}°',
  ],
  'skirmish.map.unmet.noWay': ['Le passage est bloqué', 'The way is blocked'],
  'skirmish.map.unmet.taken': ['{name} occupe cette place', '{name} is on that spot'],
  'skirmish.map.unmet.jump': ['Il faut sauter ou escalader : {name}', 'It takes a jump or a climb: {name}'],
  'skirmish.map.unmet.climb': ['Il faut escalader : {name}', 'It takes a climb: {name}'],
  'skirmish.map.unmet.floor': [
    'Changer de niveau demande la manœuvre « Changer d’étage » ou une escalade',
    'Changing level takes the “Go up or down a floor” manoeuvre, or a climb',
  ],
  'skirmish.map.unmet.floors': ['Au-delà d’un étage, il faut escalader', 'More than one floor takes a climb'],
  'skirmish.map.unmet.tight': [
    'Virage trop serré : il faut un rayon de {cm} cm',
    'Too tight a turn: it needs a radius of {cm} cm',
  ],
  'skirmish.topic.map.text': [
    [
      'La feuille donne des distances, mais ni socles, ni arcs, ni lignes de vue : ce qui suit est une règle maison.',
      'Mesure — De bord de socle à bord de socle. Deux socles à 0,5 cm se touchent.',
      'Obstacles — Chacun compte pour la plus grande hauteur de la feuille qu’il atteint. Bas ou moyen, il ne protège que de près ; haut, sur toute la ligne de tir.',
      'Orientation — Un soldat se tourne vers sa cible, sauf après un sprint. Un véhicule tire dans l’arc de sa caisse ou de sa tourelle.',
      'Explosions — Un mur ou une porte fermée arrête le souffle, mais pas son effet sur le moral.',
    ].join('\n'),
    [
      'The sheet gives distances, but no bases, arcs or lines of sight: what follows is a house rule.',
      'Measuring — From the edge of one base to the edge of the other. Bases 0.5 cm apart touch.',
      'Obstacles — Each counts as the greatest of the sheet’s heights that it reaches. A low or medium one protects only those close behind it; a high one, anywhere on the line of fire.',
      'Facing — A soldier turns to his target, except after a sprint. A vehicle fires within the arc of its hull or turret.',
      'Explosions — A wall or a closed door stops a blast, but not its effect on morale.',
    ].join('\n'),
  ],
} satisfies MessageTable
