import type { MessageTable } from '@/locales/table'

/** A map on its way out: to the players, a file, paper or a forum. */
export const mapSharingMessages = {
  'bin.type.map': ['Carte', 'Map'],
  'map.extent': ['{width, number} × {height}', '{width, number} × {height}'],
  'map.imported': ['Carte importée : {name}', 'Map imported: {name}'],
  'map.feature.named': ['{name}', '{name}'],
  'sharing.secret.maps': [
    '{count, plural, one {# carte non dévoilée} other {# cartes non dévoilées}}',
    '{count, plural, one {# unrevealed map} other {# unrevealed maps}}',
  ],

  'map.share': ['Montrer aux joueurs', 'Share with the players'],
  'map.unshare': ['Ne plus montrer la carte', 'Stop sharing the map'],
  'map.shared.nothingYet': [
    'La carte est partagée. Dévoilez une zone pour que les joueurs la voient.',
    'The map is shared. Reveal an area for the players to see it.',
  ],
  'map.reveal': ['Dévoiler une zone', 'Reveal an area'],
  'map.hide': ['Masquer une zone', 'Hide an area'],
  'map.revealAll': ['Tout dévoiler', 'Reveal all'],
  'map.hideAll': ['Tout masquer', 'Hide all'],
  'map.area.first': [
    '{action} : tracez un rectangle, ou choisissez un premier coin. Échap annule.',
    '{action}: drag a rectangle, or pick one corner. Esc cancels.',
  ],
  'map.area.second': [
    '{action} : {size}. Choisissez le coin opposé. Échap annule.',
    '{action}: {size}. Pick the opposite corner. Esc cancels.',
  ],
  'map.area.tooMany': [
    'La partie dévoilée est trop morcelée ({limit} rectangles au plus). Dévoilez ou masquez une zone plus grande.',
    'The revealed part is in too many pieces ({limit} rectangles at most). Reveal or hide a larger area.',
  ],
  'map.copy': ['Copier comme image', 'Copy as a picture'],
  'map.copy.gm': ['Copier la vue du MJ comme image', 'Copy the GM’s view as a picture'],
  'map.copy.done': ['Image copiée : ce que voient les joueurs.', 'Picture copied: what the players see.'],
  'map.copy.doneGm': [
    'Image copiée, avec toute la carte et les figurines cachées.',
    'Picture copied, with the whole map and the hidden figures.',
  ],
  'map.copy.nothing': [
    'Les joueurs ne voient encore rien de cette carte. Montrez-la et dévoilez une zone, ou copiez la vue du MJ.',
    'The players see nothing of this map yet. Share it and reveal an area, or copy the GM’s view.',
  ],
  'map.copy.failed': ['Le presse-papiers a refusé l’image.', 'The clipboard refused the picture.'],

  'map.print.gm': ['Carte · exemplaire du MJ', 'Map · GM’s copy'],
  'map.print.players': ['Carte · ce qui est dévoilé', 'Map · what is revealed'],
  'map.print.legend': [
    'Rond : allié · carré : ennemi · la pointe montre l’orientation',
    'Round: friend · square: foe · the point shows the facing',
  ],
  'map.print.grid': ['Une case : {length}', 'One square: {length}'],
  'map.key.figures': ['Figurines', 'Figures'],
  'map.key.terrain': ['Terrain', 'Terrain'],
  'map.key.wall': ['Mur', 'Wall'],
  'map.key.fence': ['Clôture ou fenêtre', 'Fence or window'],
  'map.key.door': ['Porte', 'Door'],
  'map.key.cover': ['Couvert', 'Cover'],
  'map.key.level': ['Autre niveau', 'Another level'],
  'map.key.objective': ['Objectif', 'Objective'],
  'map.key.surface': [
    '{surface, select, plants {Végétation} water {Eau} road {Route} smoke {Fumée} other {Sol}}',
    '{surface, select, plants {Vegetation} water {Water} road {Road} smoke {Smoke} other {Ground}}',
  ],
  'map.key.going': [
    '{going, select, rough {terrain accidenté} difficult {terrain difficile} other {infranchissable}}',
    '{going, select, rough {rough} difficult {difficult} other {impassable}}',
  ],
  'map.key.within': ['couvert {mark}', 'cover {mark}'],
  'map.key.screen': ['bloque la vue', 'blocks sight'],
  'map.key.out': ['hors de combat', 'out of the fight'],
  'map.key.veil': ['Inconnu', 'Unknown'],
} satisfies MessageTable
