import type { MessageTable } from '@/locales/table'

/** What the miniatures games share: bands, profiles and the fight board. */
export const miniatureMessages = {
  'welcome.band': ['Lever une troupe', 'Raise a force'],
  'welcome.bandDetail': [
    'Nommez-la, puis choisissez ses figurines et son chef.',
    'Name it, then choose its figures and its leader.',
  ],
  'welcome.forces': ['Forces prêtes à jouer', 'Ready-made forces'],
  'welcome.forcesDetail': [
    'Des camps complets, pour se battre tout de suite.',
    'Whole sides, to fight at once.',
  ],
  'welcome.figures': ['Ajouter des figurines', 'Add figures'],
  'welcome.figuresDetail': [
    'Prenez-les parmi les profils du catalogue.',
    'Take them from the catalogue’s profiles.',
  ],
  'bands.noFight': [
    'Aucun combat pour l’instant. Créez-en un, puis donnez ses troupes à chaque camp.',
    'No fight yet. Make one, then give each side its troops.',
  ],
  'bands.emptySide': [
    'Personne encore. Engagez une troupe entière, des figurines de l’effectif ou des profils.',
    'Nobody yet. Field a whole force, figures from the roster, or profiles.',
  ],
  'bands.emptyLog': [
    'Les dés se lancent dans un combat, qui a son propre journal.',
    'Dice are rolled in a fight, which has its own log.',
  ],
  'bands.field': ['Engager {name}', 'Field {name}'],
  'bands.profiles': ['Profils', 'Profiles'],
  'bands.fielded': ['Figurines de l’effectif', 'Figures from the roster'],
  'bands.enlist': ['Ajouter des figurines', 'Add figures'],
  'bands.fromRoster': ['Depuis l’effectif', 'From the roster'],
  'bands.figures': ['Figurines', 'Figures'],
  'bands.noFigures': [
    'Personne encore. Ajoutez des figurines d’après les profils du catalogue.',
    'Nobody yet. Add figures from the catalogue’s profiles.',
  ],
  'bands.readyMade': ['Forces prêtes à jouer', 'Ready-made forces'],
  'bands.name': ['Nom', 'Name'],
  'bands.leader': ['Chef', 'Leader'],
  'bands.leave': ['Sortir des rangs', 'Take out of the ranks'],
  'bands.oneMore': ['Une de plus', 'One more like it'],
  'bands.into': ['Rejoignent', 'Joining'],
  'bands.noBand': ['L’effectif seulement', 'The roster only'],
  'bands.budget': ['Budget', 'Budget'],
  'bands.budgetDetail': ['0 : pas de limite', '0: no limit'],
  'bands.equipped': ['{points} avec son équipement', '{points} with its equipment'],
  'bands.points': [
    '{points, plural, one {# pt} other {# pts}}',
    '{points, plural, one {# pt} other {# pts}}',
  ],
  'bands.left': [
    '{points, plural, =0 {Budget atteint} one {# point restant} other {# points restants}}',
    '{points, plural, =0 {Right on budget} one {# point left} other {# points left}}',
  ],
  'bands.over': [
    '{points, plural, one {# point de trop} other {# points de trop}}',
    '{points, plural, one {# point over} other {# points over}}',
  ],
  'bands.howMany': ['Nombre : {name}', 'How many: {name}'],

  'board.start': ['Commencer le combat', 'Start the fight'],
  'board.started': ['Le combat commence', 'The fight begins'],
  'board.needsTwoSides': [
    'Placez des figurines dans deux camps pour commencer.',
    'Put figures on two sides to start.',
  ],
  'board.solo': ['En solo : ECHO joue {name}', 'Solo: ECHO plays {name}'],
  'board.end': ['Terminer le combat', 'End the fight'],
  'board.ended': ['Fin du combat', 'The fight ends'],
  'board.actions': ['Actions', 'Actions'],
  'board.acts': ['Agit', 'Acts'],
  'board.target': ['Cible', 'Target'],
  'board.actsWith': ['Agit : {name}', 'Acts: {name}'],
  'board.targetIs': ['Cible : {name}', 'Target: {name}'],
  'board.nobody': ['à cocher dans la liste', 'tick in the list'],
  'board.swap': ['Inverser les rôles', 'Swap the two'],
  'board.clear': ['Tout désélectionner', 'Clear the selection'],
  'board.reinforce': ['Renforts', 'Reinforcements'],
  'board.odds': ['Chances exactes', 'Exact odds'],
  'board.unmet': ['Les règles s’y opposent', 'The rules say no'],
  'board.reminder': ['Sur la table', 'On the table'],
  'board.oneOf': ['Un seul à la fois', 'One at a time'],
} satisfies MessageTable
