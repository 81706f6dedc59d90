import type { MessageTable } from '@/locales/table'

export const simulatorMessages = {
  'halo.simulator.title': ['Ce combat est-il difficile ?', 'How hard is this fight?'],
  'halo.simulator.noEnemy': [
    'Aucun ennemi n’est en état de combattre. Ajoutez-en un dans un camp adverse pour simuler le combat.',
    'No enemy is able to fight. Add one to a hostile side to simulate the fight.',
  ],
  'halo.simulator.noFriend': [
    'Personne n’est en état de combattre pour les joueurs. Ajoutez quelqu’un dans un camp ami pour simuler le combat.',
    'Nobody is able to fight for the players. Add someone to a friendly side to simulate the fight.',
  ],
  'halo.simulator.runCount': ['Nombre de combats simulés', 'Number of simulated fights'],
  'halo.simulator.runs': [
    '{runs, plural, one {# combat} other {# combats}}',
    '{runs, plural, one {# fight} other {# fights}}',
  ],
  'halo.simulator.seed': ['Graine', 'Seed'],
  'halo.simulator.start': ['Relancer', 'Restart'],
  'halo.simulator.stop': ['Arrêter', 'Stop'],
  'halo.simulator.played.start': [
    'Combats joués depuis le début : {played, number} sur {runs, number}.',
    '{played, number} of {runs, number} fights played from the start.',
  ],
  'halo.simulator.played.now': [
    'Combats joués à partir de la situation actuelle : {played, number} sur {runs, number}.',
    '{played, number} of {runs, number} fights played from where things stand.',
  ],
  'halo.simulator.forces': [
    '{heroes, plural, one {# personnage de joueur} other {# personnages de joueurs}}{allies, plural, =0 {} one { et # allié} other { et # alliés}} contre {enemies, plural, one {# ennemi} other {# ennemis}}.',
    '{heroes, plural, one {# player character} other {# player characters}}{allies, plural, =0 {} one { and # ally} other { and # allies}} against {enemies, plural, one {# enemy} other {# enemies}}.',
  ],
  'halo.simulator.rating': ['Difficulté', 'Rating'],
  'halo.simulator.rival': ['ou peut-être {level}', 'or possibly {level}'],
  'halo.simulator.weighing': ['Simulation du combat…', 'Simulating the fight…'],
  'halo.simulator.outlook': ['{rate} de victoires en simulation', '{rate} of simulated fights won'],
  'halo.simulator.winRate': ['Victoires', 'Win rate'],
  'halo.simulator.interval': [
    '{low, number} à {high, number} %, confiance 95 %',
    '{low, number} to {high, number}%, 95% confidence',
  ],
  'halo.simulator.unscathed': ['Aucun PJ ne tombe', 'No PC goes down'],
  'halo.simulator.meanRounds': ['Rounds en moyenne', 'Mean rounds'],
  'halo.simulator.stalemate': [
    '{rate} des combats restent indécis après {rounds} rounds, et ne comptent pas comme des victoires. En général, plus personne n’a de quoi blesser l’adversaire.',
    '{rate} of the fights are undecided after {rounds} rounds, and do not count as wins. Usually nobody has anything left that can hurt the other side.',
  ],
  'halo.simulator.lastRound': ['Round où le combat finit', 'Round in which it ends'],
  'halo.simulator.roundBar': [
    'Round {range} : victoire {won}, défaite {lost}, indécis {undecided}',
    'Round {range}: won {won}, lost {lost}, undecided {undecided}',
  ],
  'halo.simulator.result.won': ['Victoire', 'Won'],
  'halo.simulator.result.lost': ['Défaite', 'Lost'],
  'halo.simulator.result.undecided': ['Indécis', 'Undecided'],
  'halo.simulator.risks': ['Qui tombe', 'Who goes down'],
  'halo.simulator.figure': ['Combattant', 'Figure'],
  'halo.simulator.down': ['Tombe', 'Down'],
  'halo.simulator.dead': ['Meurt', 'Dies'],
  'halo.simulator.hpLost': ['PV perdus', 'HP lost'],
  'halo.simulator.ally': ['allié', 'ally'],
  'halo.simulator.enemies': ['Ennemis ({count})', 'Enemies ({count})'],

  'halo.simulator.adjust': ['Ajuster la difficulté', 'Adjust the difficulty'],
  'halo.simulator.wanted': ['Niveau voulu', 'Level wanted'],
  'halo.simulator.kind': ['Ennemi à ajouter ou retirer', 'Enemy to add or remove'],
  'halo.simulator.searching': [
    'Recherche du bon nombre d’ennemis…',
    'Looking for the right number of enemies…',
  ],
  'halo.simulator.unrated': [
    'Relancez la simulation pour obtenir un conseil.',
    'Restart the simulation to get a suggestion.',
  ],
  'halo.simulator.search': ['Reprendre la recherche', 'Search again'],
  'halo.simulator.stopSearch': ['Arrêter la recherche', 'Stop searching'],
  'halo.simulator.already': ['Ce combat est déjà de niveau {level}.', 'This fight is already {level}.'],
  'halo.simulator.noChange': [
    'Le nombre d’ennemis ne peut pas changer dans ce sens. Jouez sur leur grade, les couverts, la surprise ou les alliés.',
    'The number of enemies cannot move that way. Change their grade, the cover, the surprise or the allies instead.',
  ],
  'halo.simulator.some': ['{count} × {name}', '{count} × {name}'],
  'halo.simulator.add': ['Ajoutez {enemies}.', 'Add {enemies}.'],
  'halo.simulator.remove': ['Retirez {enemies}.', 'Remove {enemies}.'],
  'halo.simulator.reached': [
    'Le combat devient {level} : environ {rate} de victoires, sur {runs, number} essais.',
    'That makes it {level}: about {rate} wins, over {runs, number} trials.',
  ],
  'halo.simulator.nearest': [
    'Aucun nombre ne donne le niveau voulu. Celui-ci donne {level} : environ {rate} de victoires, sur {runs, number} essais.',
    'No count gives the level wanted. This one gives {level}: about {rate} wins, over {runs, number} trials.',
  ],
  'halo.simulator.follow': ['Modifier le combat', 'Change the fight'],
  'halo.simulator.adjusted': ['Difficulté du combat ajustée', 'Fight’s difficulty adjusted'],

  'halo.simulator.method': ['Comment c’est calculé', 'How it is worked out'],
  'halo.simulator.tacticTitle': ['Tactique', 'Tactic'],
  'halo.simulator.tactic': [
    'Chacun garde son couvert (sur une carte, celui qu’il a contre l’ennemi le plus proche) et attaque deux fois par tour. Il tire au sort un ennemi qu’il peut blesser et s’y tient jusqu’à sa chute, avec l’arme et le mode les plus efficaces, en rechargeant ou en changeant d’arme au besoin. Qui tient une meilleure arme de corps à corps, ou n’a plus de quoi tirer, passe un tour à charger. Au corps à corps, le défenseur riposte. Personne ne fuit ni ne se rend, et les combattants cachés sont là dès le début.',
    'Everyone keeps their cover (on a map, that against the nearest enemy) and attacks twice a turn. They draw an enemy that they can harm and stay on it until it falls, with their most effective weapon and mode, reloading or switching when needed. Whoever holds a better melee weapon, or has nothing left to fire, spends a turn charging. In melee the defender strikes back. Nobody flees or surrenders, and hidden figures are there from the start.',
  ],
  'halo.simulator.ignoresTitle': ['Ignoré', 'Ignored'],
  'halo.simulator.ignores': [
    'Le terrain, les distances et les lignes de vue, les grenades et les effets de zone, les tirs visés, les premiers soins, les points de destin, le moral et les bonnes idées. Les occupants d’un véhicule ont son couvert et ses armes, mais nul ne vise un véhicule qui a un tireur ou n’a pas d’équipage type, et aucune épave ne les blesse.',
    'Terrain, distances and lines of sight, grenades and blast areas, aimed shots, first aid, fate points, morale and good ideas. A vehicle’s occupants have its cover and its weapons, but nobody shoots at a vehicle that has a gunner or no stock crew, and no wreck hurts them.',
  ],
  'halo.simulator.unused': ['Capacités non utilisées : {names}.', 'Abilities not used: {names}.'],
  'halo.simulator.thresholds': ['Seuils', 'Thresholds'],
  'halo.simulator.threshold.easy': [
    'Facile : au moins {wins, number} % de victoires, et aucun personnage de joueur ne tombe dans {unscathed, number} % des combats.',
    'Easy: at least {wins, number}% wins, with no player character down in {unscathed, number}% of fights.',
  ],
  'halo.simulator.threshold.normal': [
    'Normal : au moins {wins, number} %.',
    'Normal: at least {wins, number}%.',
  ],
  'halo.simulator.threshold.heroic': [
    'Héroïque : au moins {wins, number} %.',
    'Heroic: at least {wins, number}%.',
  ],
  'halo.simulator.threshold.legendary': ['Légendaire : en dessous.', 'Legendary: below that.'],
} satisfies MessageTable
