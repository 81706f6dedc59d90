import type { MessageTable } from '@/locales/table'

/** The command line and the launcher. */
export const terminalMessages = {
  'cli.about': ['Gestionnaire de personnages hors ligne.', 'An offline character manager.'],
  'cli.version': ['affiche la version', 'print the version'],
  'cli.help': ['affiche cette aide', 'print this help'],
  'cli.file': ['le fichier à lire', 'the file to read'],
  'cli.lang': ['langue (par défaut, celle du système)', 'language (the system’s by default)'],
  'cli.game': [
    'le jeu d’un tableau (par défaut, d’après ses en-têtes)',
    'a table’s game (by default, told from its headings)',
  ],
  'cli.show': ['affiche le profil de chaque personnage', 'print each character’s stat block'],
  'cli.json': ['en JSON, pour les scripts', 'as JSON, for scripts'],
  'cli.odds': [
    'donne les chances exactes d’une attaque avec chaque arme',
    'give the exact odds of one attack with each weapon',
  ],
  'cli.odds.name': ['un nom du fichier, entier ou en partie', 'a name in the file, whole or in part'],
  'cli.odds.unknown': [
    'personne ne s’appelle « {name} » parmi {names}',
    'nobody is called “{name}” among {names}',
  ],
  'cli.odds.ambiguous': ['« {name} » peut désigner {names}', '“{name}” could be any of {names}'],
  'cli.odds.unsupported': [
    'aucune règle n’oppose ces deux personnages',
    'no rule sets these two characters against each other',
  ],
  'cli.odds.noWeapon': ['{name} n’a aucune arme', '{name} has no weapon'],
  'cli.odds.heading': [
    '{attacker} contre {target} (cible consciente, sans couvert)',
    '{attacker} against {target} (aware, no cover)',
  ],
  'cli.odds.weapon': ['Arme', 'Weapon'],
  'cli.odds.hit': ['Touche', 'Hit'],
  'cli.odds.wound': ['Blesse', 'Wound'],
  'cli.odds.down': ['Abat', 'Down'],
  'cli.odds.loss': ['PV moyens', 'Mean HP'],
  'cli.pdf': [
    'écrit des fiches à imprimer, ou les paquets ECHO d’un pack',
    'write printable sheets, or a pack’s ECHO decks',
  ],
  'cli.output': ['le fichier à écrire', 'the file to write'],
  'cli.paper': ['format du papier', 'paper size'],
  'cli.check': [
    'vérifie des personnages, un combat, un pack, un PDF, un tableau ou des profils en texte',
    'validate characters, a fight, a pack, a PDF, a table or stat blocks',
  ],
  'cli.sameFile': ['le résultat écraserait le fichier d’entrée', 'the output would overwrite the input'],
  'cli.pdfEnding': [
    'un PDF ne peut pas porter un nom en .matricule ; pour écrire un tel fichier, utilisez convert',
    'a PDF cannot be named .matricule; to write such a file, use convert',
  ],
  'cli.notAFile': ['ce n’est pas un fichier ordinaire', 'this is not an ordinary file'],
  'cli.kept': [
    'non remplacé, car {cause}. Choisissez un autre nom, ou déplacez d’abord ce fichier.',
    'not replaced, because {cause}. Choose another name, or move this file first.',
  ],
  'cli.kept.notCsv': ['ce fichier n’est pas un tableau CSV', 'this file is not a CSV table'],
  'cli.kept.backup': ['ce fichier est une sauvegarde', 'this file is a backup'],
  'cli.kept.pack': [
    'ce fichier contient un pack, et non des personnages',
    'this file holds a pack, not characters',
  ],
  'cli.kept.characters': [
    'ce fichier contient des personnages, et non un pack',
    'this file holds characters, not a pack',
  ],
  'cli.warning': ['attention : {warning}', 'warning: {warning}'],
  'cli.printed': [
    '{file} : {pages, plural, one {# page} other {# pages}}',
    '{file}: {pages, plural, one {# page} other {# pages}}',
  ],
  'cli.valid': [
    '{file} : valide, {characters, plural, one {# personnage} other {# personnages}}{packs, plural, =0 {} one {, # pack} other {, # packs}}',
    '{file}: valid, {characters, plural, one {# character} other {# characters}}{packs, plural, =0 {} one {, # pack} other {, # packs}}',
  ],
  'cli.incomplete': [
    '{file} : incomplet, {characters, plural, one {# personnage lisible} other {# personnages lisibles}}',
    '{file}: incomplete, {characters, plural, one {# character} other {# characters}} can be read',
  ],
  'cli.simulate': ['joue un combat enregistré un grand nombre de fois', 'play a saved fight many times'],
  'cli.runs': [
    'nombre de combats (par défaut 200 sur un terrain, 10 000 sans)',
    'number of fights (by default 200 on a ground, 10,000 with none)',
  ],
  'cli.ground': [
    'map : sa carte ; table : un terrain nu ; none : sans distances (Halo)',
    'map: its own map; table: open ground; none: no distances (Halo)',
  ],
  'cli.play': [
    'le jeu d’un camp : steady, assault, hold ou un paquet ECHO ; à répéter pour chaque camp',
    'how a side plays: steady, assault, hold or an ECHO deck; repeat it for each side',
  ],
  'cli.oneOf': [
    '« {text} » ne convient pas ici. Au choix : {choices}',
    '“{text}” will not do here. The choices are {choices}',
  ],
  'cli.playNeedsGround': [
    '--play demande un terrain : ajoutez --ground table, ou donnez une carte au combat',
    '--play needs a ground: add --ground table, or give the fight a map',
  ],
  'cli.seed': ['graine des dés (par défaut, celle du combat)', 'seed of the dice (the fight’s by default)'],
  'cli.fight': [
    'le combat à jouer, si le fichier en a plusieurs',
    'the fight to play, if the file has several',
  ],
  'cli.noFight': ['ce fichier ne contient aucun combat', 'this file holds no fight'],
  'cli.unknownFight': [
    'aucun combat ne s’appelle « {name} » ; le fichier contient : {names}',
    'no fight is called “{name}”; the file holds: {names}',
  ],
  'cli.severalFights': [
    'seul le premier de ces combats est retenu (voir --fight) : {names}',
    'only the first of these fights is used (see --fight): {names}',
  ],
  'cli.noSimulator': ['les combats de {game} ne se simulent pas', '{game} fights cannot be simulated'],
  'cli.opensApp': [
    'Sans commande, matricule ouvre l’application, avec les fichiers indiqués.',
    'With no command, matricule opens the app, with any files named.',
  ],
  'cli.noApp': [
    'Matricule ne peut pas ouvrir sa fenêtre : {why}. Les commandes fonctionnent sans elle (matricule --help).',
    'Matricule cannot open its window: {why}. The commands work without it (matricule --help).',
  ],
  'start.noPackage': [
    'le paquet npm electron n’est pas installé',
    'the npm package electron is not installed',
  ],
  'start.building': ['Compilation de Matricule…', 'Building Matricule…'],
  'start.noDisplay': ['aucun affichage n’est disponible', 'there is no display'],
  'start.noDownload': ['Electron n’a pas pu être téléchargé', 'Electron could not be downloaded'],
  'start.downloading': [
    'Téléchargement d’Electron, une seule fois. S’il dure plus de 30 secondes, sa progression s’affichera.',
    'Downloading Electron, this once. If that takes over 30 seconds, its progress will show.',
  ],
  'start.noOverride': [
    'ELECTRON_OVERRIDE_DIST_PATH désigne un dossier sans Electron : {path} n’existe pas',
    'ELECTRON_OVERRIDE_DIST_PATH names a folder without Electron: there is no {path}',
  ],
  'start.oldNode': [
    'Node {version} ne peut pas installer Electron : il faut Node 20.19, ou 22.12 et au-delà',
    'Node {version} cannot install Electron: that takes Node 20.19, or 22.12 and later',
  ],
  'start.noLaunch': [
    'Electron ne démarre pas sur cet ordinateur',
    'Electron does not start on this computer',
  ],
  'start.fallback': [
    'Pas de fenêtre de bureau ({why}) : Matricule s’ouvre dans le navigateur.',
    'No desktop window ({why}): Matricule opens in the browser instead.',
  ],
  'start.serving': ['{address} (Ctrl+C pour arrêter)', '{address} (Ctrl+C to stop)'],
  'start.portTaken': [
    'Le port de {address} est déjà pris : Matricule y tourne peut-être déjà.',
    'The port of {address} is taken: Matricule may already be running there.',
  ],
  'cli.validTable': [
    '{file} : valide, {count, plural, one {# ligne} other {# lignes}} ({kinds})',
    '{file}: valid, {count, plural, one {# row} other {# rows}} ({kinds})',
  ],
  'cli.problems': [
    '{count, plural, one {# erreur} other {# erreurs}}{list}',
    '{count, plural, one {# problem} other {# problems}}{list}',
  ],
} satisfies MessageTable
