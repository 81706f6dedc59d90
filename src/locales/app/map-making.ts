import type { MessageTable } from '@/locales/table'

/** Drawing a map, and importing one. */
export const mapMakingMessages = {
  'campaign.maps': ['Cartes', 'Maps'],
  'making.own': ['Cartes de la campagne', 'The campaign’s maps'],
  'making.none': [
    'Cette campagne n’a pas encore de carte. Dessinez-en une, partez d’une image ou importez un fichier Universal VTT.',
    'This campaign has no map yet. Draw one, start from a picture, or import a Universal VTT file.',
  ],
  'making.readyMade': ['Cartes prêtes à jouer', 'Ready-made maps'],
  'making.new': ['Nouvelle carte', 'New map'],
  'making.fromPicture': ['À partir d’une image…', 'From a picture…'],
  'making.fromFile': ['Importer un fichier…', 'Import a file…'],
  'making.fromFile.detail': [
    'Une carte Universal VTT (.dd2vtt, .uvtt, .df2vtt), avec ses murs et ses portes',
    'A Universal VTT map (.dd2vtt, .uvtt, .df2vtt), with its walls and doors',
  ],
  'making.edit': ['Modifier la carte', 'Edit the map'],
  'making.editOrRename': ['Modifier ou renommer', 'Edit or rename'],
  'making.another': ['Choisir une autre carte', 'Choose another map'],
  'making.replaces': [
    'Les figurines quittent la carte actuelle : il faudra les redéployer.',
    'The figures leave the present map, and will have to be deployed again.',
  ],
  'making.deleted': ['Carte supprimée : {name}', 'Map deleted: {name}'],
  'making.export': ['Exporter la carte…', 'Export the map…'],
  'making.backToFight': ['Retour au combat', 'Back to the fight'],

  'making.imported': [
    '{name} : une case compte pour {square}, ce que l’échelle de la carte permet de changer.{doors, plural, =0 {} other { Le fichier ne distingue pas les portes des fenêtres : vérifiez-les.}}',
    '{name}: a square is taken as {square}, which the map’s scale can change.{doors, plural, =0 {} other { The file does not tell doors from windows, so check them.}}',
  ],
  'making.noMaps': ['ce jeu ({game}) se joue sans carte', 'this game ({game}) is played without a map'],
  'making.notAMap': [
    'ce n’est pas une carte Universal VTT, qui est un objet JSON doté d’un champ « resolution »',
    'this is not a Universal VTT map, which is a JSON object with a “resolution” field',
  ],
  'making.notAPicture': [
    'ce n’est pas une image PNG, WebP ou JPEG en base64',
    'this is not a PNG, WebP or JPEG picture in base64',
  ],
  'making.pictureLeftOut': [
    'L’image de la carte est laissée de côté : elle est en WebP ou trop grande, et seule l’application sait la convertir. Ouvrez-y le fichier d’origine pour la garder.',
    'The map’s picture is left out: it is WebP or too large, and only the app can convert it. Open the original file there to keep it.',
  ],
  'making.checked': [
    'Carte « {name} » : {width, number} × {height, number} cases, {walls, plural, one {# pan de mur} other {# pans de mur}}, {doors, plural, one {# porte} other {# portes}}',
    'Map “{name}”: {width, number} × {height, number} cells, {walls, plural, one {# wall segment} other {# wall segments}}, {doors, plural, one {# door} other {# doors}}',
  ],

  'making.editor': ['Éditeur de carte', 'Map editor'],
  'making.mapName': ['Nom de la carte', 'Map name'],
  'making.tools': ['Outils', 'Tools'],
  'making.inspector': ['Propriétés', 'Properties'],
  'making.snap': ['Aimanter', 'Snap'],
  'making.snap.detail': [
    'À la grille, aux points et aux murs (S). Maintenez Alt pour vous en passer.',
    'To the grid, points and walls (S). Hold Alt to do without.',
  ],
  'making.tool.select': ['Sélection', 'Select'],
  'making.tool.wall': ['Mur', 'Wall'],
  'making.tool.room': ['Pièce', 'Room'],
  'making.tool.door': ['Porte', 'Door'],
  'making.tool.cover': ['Couvert', 'Cover'],
  'making.tool.ground': ['Terrain', 'Ground'],
  'making.tool.level': ['Relief', 'Level'],
  'making.tool.objective': ['Objectif', 'Objective'],
  'making.tool.label': ['Légende', 'Label'],
  'making.tool.scale': ['Échelle', 'Scale'],
  'making.hint.select': [
    'Cliquez sur un élément, ou encadrez-en plusieurs. Le bouton droit fait glisser la vue, la molette zoome.',
    'Click a feature, or drag a box around several. The right button pans, and the wheel zooms.',
  ],
  'making.hint.wall': [
    'Cliquez à chaque angle, puis double-cliquez ou appuyez sur Échap. Un glissé trace un mur droit.',
    'Click at each corner, then double-click or press Esc. A drag draws a straight wall.',
  ],
  'making.hint.room': [
    'Faites glisser d’un coin au coin opposé, ou cliquez sur les deux.',
    'Drag from one corner to the opposite one, or click both.',
  ],
  'making.hint.door': [
    'Cliquez sur un mur pour y percer une porte, ou faites glisser d’un montant à l’autre.',
    'Click a wall to cut a door in it, or drag from one doorpost to the other.',
  ],
  'making.hint.cover': [
    'Faites glisser le long de l’obstacle, ou cliquez à chaque angle puis double-cliquez.',
    'Drag along the obstacle, or click at each corner and then double-click.',
  ],
  'making.hint.ground': [
    'Faites glisser un rectangle, ou cliquez à chaque angle puis sur le premier.',
    'Drag a rectangle, or click at each corner and then on the first.',
  ],
  'making.hint.level': [
    'Faites glisser un rectangle, ou cliquez à chaque angle puis sur le premier.',
    'Drag a rectangle, or click at each corner and then on the first.',
  ],
  'making.hint.objective': [
    'Cliquez à l’endroit de l’objectif, puis nommez-le.',
    'Click where the objective is, then name it.',
  ],
  'making.hint.label': [
    'Cliquez à l’endroit de la légende, puis écrivez-la.',
    'Click where the label goes, then write it.',
  ],
  'making.hint.scale': [
    'Cliquez sur deux points dont vous connaissez la distance. Échap garde l’échelle actuelle.',
    'Click two points whose distance you know. Esc keeps the present scale.',
  ],
  'making.hint.box': [
    'Choisissez le coin opposé du cadre. Échap annule.',
    'Pick the opposite corner of the box. Esc cancels.',
  ],
  'making.hint.carry': [
    'Choisissez où poser la sélection. Échap annule.',
    'Pick where the selection goes. Esc cancels.',
  ],
  'making.about.wall': [
    'Un mur arrête les figurines et les explosions. S’il laisse passer la vue, c’est une fenêtre ou un grillage.',
    'A wall stops figures and blasts. If it lets sight through, it is a window or a fence.',
  ],
  'making.about.room': [
    'Quatre murs d’un seul geste. Percez-y ensuite les portes.',
    'Four walls in one go. Cut its doors afterwards.',
  ],
  'making.about.door': [
    'Fermée, une porte est un mur. Chaque combat l’ouvre et la ferme sans toucher à la carte.',
    'A closed door is a wall. Each fight opens and closes it without changing the map.',
  ],
  'making.about.cover': [
    'Il protège qui se tient juste derrière, et seulement des tirs venus de l’autre côté.',
    'It protects whoever stands close behind it, and only against shots from the other side.',
  ],
  'making.about.ground': [
    'Quand deux terrains se recouvrent, celui du dessus l’emporte : tracez le pont après la rivière.',
    'Where two grounds overlap, the top one counts: draw the bridge after the river.',
  ],
  'making.about.level': [
    'Une colline, un toit ou une fosse. Le sol est au niveau 0.',
    'A hill, a roof or a pit. The ground is at level 0.',
  ],
  'making.about.objective': ['Un point à prendre ou à tenir.', 'A point to take or to hold.'],
  'making.about.label': [
    'Quelques mots sur la carte, sans effet sur les règles.',
    'A few words on the map, with no effect on the rules.',
  ],
  'making.about.scale': [
    'Prenez les deux bouts de l’échelle dessinée, ou d’une rangée de cases. Plus ils sont éloignés, plus la mesure est juste.',
    'Take both ends of the picture’s scale bar, or of a row of squares. The further apart they are, the truer the measure.',
  ],

  'making.numbered.objective': ['Objectif {number}', 'Objective {number}'],
  'making.numbered.label': ['Légende {number}', 'Label {number}'],
  'making.selected': [
    '{count, plural, one {# élément sélectionné} other {# éléments sélectionnés}}',
    '{count, plural, one {# feature selected} other {# features selected}}',
  ],
  'making.removed': [
    '{count, plural, one {Suppression d’un élément} other {Suppression de # éléments}}',
    '{count, plural, one {Feature deleted} other {# features deleted}}',
  ],
  'making.copied': [
    '{count, plural, one {Copie d’un élément} other {Copie de # éléments}}',
    '{count, plural, one {Feature copied} other {# features copied}}',
  ],
  'making.moved': ['Déplacement', 'Move'],
  'making.reshaped': ['Changement de forme', 'Change of shape'],
  'making.at': ['en {x, number} ; {y, number}', 'at {x, number}, {y, number}'],
  'making.name': ['Nom', 'Name'],
  'making.open': ['Ouverte', 'Open'],
  'making.blocksSight': ['Bloque la vue', 'Blocks sight'],
  'making.seeThrough': ['laisse passer la vue', 'lets sight through'],
  'making.makeWindow': ['En faire une fenêtre', 'Make it a window'],
  'making.to.top': ['Dessus', 'On top'],
  'making.to.bottom': ['Dessous', 'Underneath'],
  'making.strength': ['Protection', 'Protection'],
  'making.shelter': ['Couvert à l’intérieur', 'Cover inside it'],
  'making.nothing': ['Aucun', 'None'],
  'making.material': ['Matériau', 'Material'],
  'making.coverHeight': ['Hauteur (m)', 'Height (m)'],
  'making.level': ['Niveau', 'Level'],
  'making.going': ['Progression', 'Going'],
  'making.going.open': ['Dégagé', 'Open'],
  'making.going.rough': ['Accidenté', 'Rough'],
  'making.going.difficult': ['Difficile', 'Difficult'],
  'making.going.impassable': ['Infranchissable', 'Impassable'],
  'making.surface': ['Aspect', 'Surface'],
  'making.surface.plain': ['Neutre', 'Plain'],
  'making.surface.plants': ['Végétation', 'Plants'],
  'making.surface.water': ['Eau', 'Water'],
  'making.surface.road': ['Route', 'Road'],
  'making.surface.smoke': ['Fumée', 'Smoke'],

  'making.width': [
    'Largeur ({unit, select, metre {m} centimetre {cm} other {cases}})',
    'Width ({unit, select, metre {m} centimetre {cm} other {hexes}})',
  ],
  'making.height': [
    'Hauteur ({unit, select, metre {m} centimetre {cm} other {cases}})',
    'Height ({unit, select, metre {m} centimetre {cm} other {hexes}})',
  ],
  'making.cell': [
    'Case ({unit, select, metre {m} centimetre {cm} other {cases}})',
    'Cell ({unit, select, metre {m} centimetre {cm} other {hexes}})',
  ],
  'making.grid': ['Grille', 'Grid'],
  'making.grid.none': ['Aucune', 'None'],
  'making.grid.square': ['Carrés', 'Squares'],
  'making.grid.hex': ['Hexagones', 'Hexes'],
  'making.picture': ['Image de fond', 'Background picture'],
  'making.picture.choose': ['Choisir une image…', 'Choose a picture…'],
  'making.picture.remove': ['Retirer l’image', 'Remove the picture'],
  'making.scale.byPoints': ['D’après deux points', 'By two points'],
  'making.scale.bySquare': ['D’après une case…', 'By a square…'],
  'making.scale.line': [
    'Distance réelle entre ces points ({unit, select, metre {m} centimetre {cm} other {cases}})',
    'Real distance between these points ({unit, select, metre {m} centimetre {cm} other {hexes}})',
  ],
  'making.scale.square': [
    'Côté réel d’une case ({unit, select, metre {m} centimetre {cm} other {cases}})',
    'Real side of a square ({unit, select, metre {m} centimetre {cm} other {hexes}})',
  ],
  'making.scale.result': [
    'La carte mesurera {size}, et son dessin suivra.',
    'The map will measure {size}, and its drawing will follow.',
  ],
  'making.scale.set': ['Régler l’échelle', 'Set the scale'],

  'making.keys.lines': ['Sélection, mur, pièce, porte', 'Select, wall, room, door'],
  'making.keys.areas': ['Couvert, terrain, relief', 'Cover, ground, level'],
  'making.keys.markers': ['Objectif, légende', 'Objective, label'],
  'making.keys.pick': ['Poser un point ou sélectionner ; en plus', 'Place a point or select; add'],
  'making.keys.finish': [
    'Finir le tracé ; retirer son dernier point',
    'End the line; take its last point back',
  ],
  'making.keys.snap': ['Aimanter ou non ; s’en passer un instant', 'Snap or not; hold to do without'],
  'making.keys.next': ['Élément suivant, précédent', 'Next or previous feature'],
  'making.keys.box': ['Encadrer ; tout sélectionner', 'Start a box; select all'],
  'making.keys.move': [
    'Déplacer la sélection ; l’angle sous le curseur',
    'Move the selection; the corner under the cursor',
  ],
  'making.keys.corner': ['Angle suivant ; en ajouter ou en retirer un', 'Next corner; add or remove one'],
  'making.keys.rename': ['Renommer, supprimer', 'Rename, delete'],
  'making.keys.copy': ['Copier, coller', 'Copy, paste'],
  'making.keys.duplicate': ['Couper, dupliquer', 'Cut, duplicate'],
} satisfies MessageTable
