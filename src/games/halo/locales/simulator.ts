import type { MessageTable } from '@/locales/table'

export const simulatorMessages = {
  'halo.simulator.title': ['Ce combat est-il difficile ?', 'How hard is this fight?'],
  'halo.simulator.forces': [
    '{heroes, plural, one {# personnage de joueur} other {# personnages de joueurs}}{allies, plural, =0 {} one { et # allié} other { et # alliés}} contre {enemies, plural, one {# ennemi} other {# ennemis}}.',
    '{heroes, plural, one {# player character} other {# player characters}}{allies, plural, =0 {} one { and # ally} other { and # allies}} against {enemies, plural, one {# enemy} other {# enemies}}.',
  ],
  'halo.simulator.rival': ['ou peut-être {level}', 'or possibly {level}'],
  'halo.simulator.weighing': ['Simulation du combat…', 'Simulating the fight…'],
  'halo.simulator.outlook': ['{rate} de victoires en simulation', '{rate} of simulated fights won'],

  'halo.simulator.adjust': ['Ajuster la difficulté', 'Adjust the difficulty'],
  'halo.simulator.adviceElsewhere': [
    'Pour savoir combien d’ennemis ajouter ou retirer, choisissez « Sans distances ».',
    'To learn how many enemies to add or remove, choose “Without distances”.',
  ],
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

  'halo.simulator.tactic': [
    'Chacun garde son couvert (sur une carte, celui qu’il a contre l’ennemi le plus proche) et attaque deux fois par tour. Il tire au sort un ennemi qu’il peut blesser et s’y tient jusqu’à sa chute, avec l’arme et le mode les plus efficaces, en rechargeant ou en changeant d’arme au besoin. Qui tient une meilleure arme de corps à corps, ou n’a plus de quoi tirer, passe un tour à charger. Au corps à corps, le défenseur riposte. Personne ne fuit ni ne se rend, et les combattants cachés sont là dès le début.',
    'Everyone keeps their cover (on a map, that against the nearest enemy) and attacks twice a turn. They draw an enemy that they can harm and stay on it until it falls, with their most effective weapon and mode, reloading or switching when needed. Whoever holds a better melee weapon, or has nothing left to fire, spends a turn charging. In melee the defender strikes back. Nobody flees or surrenders, and hidden figures are there from the start.',
  ],
  'halo.simulator.ignores': [
    'Le terrain, les distances et les lignes de vue, les grenades et les effets de zone, les tirs visés, les premiers soins, les points de destin, le moral et les bonnes idées. Les occupants d’un véhicule ont son couvert et ses armes, mais nul ne vise un véhicule qui a un tireur ou n’a pas d’équipage type, et aucune épave ne les blesse.',
    'Terrain, distances and lines of sight, grenades and blast areas, aimed shots, first aid, fate points, morale and good ideas. A vehicle’s occupants have its cover and its weapons, but nobody shoots at a vehicle that has a gunner or no stock crew, and no wreck hurts them.',
  ],
  'halo.simulator.ignoresOnGround': [
    'Les tirs visés, les manœuvres de mêlée, la fuite, les points de destin, le moral et les bonnes idées. Personne ne monte dans un véhicule.',
    'Aimed shots, melee manoeuvres, flight, fate points, morale and good ideas. Nobody boards a vehicle.',
  ],
  'halo.simulator.unused': ['Capacités non utilisées : {names}.', 'Abilities not used: {names}.'],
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
