import type { MessageTable } from '@/locales/table'

/** Why something was refused. A cause reads after its place, so it starts in lower case. */
export const problemMessages = {
  'problem.inFile': ['{file} : {problem}', '{file}: {problem}'],
  'problem.at': ['{place} : {cause}', '{place}: {cause}'],
  'problem.namedPlace': ['{names} ({where})', '{names} ({where})'],
  'problem.deck.card': ['carte {number}', 'card {number}'],
  'problem.deck.condition': [
    'une condition vaut true, false ou null (ignorée), et non {found}',
    'a condition is true, false or null (ignored), not {found}',
  ],
  'problem.deck.pile': [
    'la pioche et la défausse ne contiennent pas chaque carte une fois',
    'the draw pile and the discards do not hold each card once',
  ],
  'problem.deck.emptyRow': ['la ligne n’a aucune action', 'the row has no action'],
  'problem.deck.emptyLine': [
    'une branche du choix n’a aucune action',
    'one line of the choice has no action',
  ],
  'problem.deck.wideRow': ['la ligne fait plus de 5 icônes de large', 'the row is more than 5 icons wide'],
  'problem.deck.twoGroups': ['la ligne a deux actions de groupe', 'the row has two group actions'],
  'problem.deck.twoChoices': ['la ligne propose deux choix', 'the row offers two choices'],
  'problem.deck.idleGroup': [
    'aucun déplacement ni combat ne suit l’action de groupe',
    'no movement or combat follows the group action',
  ],
  'problem.unexpected': ['erreur inattendue ({detail})', 'unexpected error ({detail})'],
  'problem.empty': ['le fichier est vide', 'the file is empty'],
  'problem.foreign': ['ce n’est pas un fichier Matricule', 'this is not a Matricule file'],
  'problem.newer': [
    'ces données viennent d’une version plus récente de Matricule (format {version}, celle-ci lit jusqu’au {known}) ; mettez l’application à jour',
    'this comes from a newer Matricule (format {version}; this one reads up to {known}); update the app',
  ],
  'problem.syntax': [
    'fichier endommagé : JSON incorrect ligne {line}, colonne {column}',
    'the file is damaged: bad JSON at line {line}, column {column}',
  ],
  'problem.truncated': [
    'fichier endommagé : il s’interrompt ligne {line}',
    'the file is damaged: it breaks off at line {line}',
  ],
  'problem.tooLarge': [
    'trop volumineux ({size} Mo, la limite est de {limit} Mo)',
    'too large ({size} MB; the limit is {limit} MB)',
  ],
  'problem.tooDeep': [
    'données imbriquées sur plus de {limit} niveaux',
    'the data is nested more than {limit} levels deep',
  ],
  'problem.noCharacter': ['le fichier ne contient aucun personnage', 'the file holds no character'],
  'problem.unknownGame': [
    'cette version ne connaît pas le jeu « {game} »',
    'this version does not know the game “{game}”',
  ],
  'problem.danglingReference': [
    'renvoie à un élément absent du fichier',
    'points at something that is not in the file',
  ],
  'problem.missing': ['valeur manquante', 'the value is missing'],
  'problem.invalid': ['valeur incorrecte ({found})', 'the value is not valid ({found})'],
  'problem.duplicate': ['{found} figure deux fois', '{found} appears twice'],
  'problem.blank': ['un nom ne peut pas être fait d’espaces', 'a name cannot be only spaces'],
  'problem.mapTooDetailed': ['une carte a au plus 50 000 points', 'a map has at most 50,000 points'],
  'problem.id': [
    '{found} n’est pas un identifiant (minuscules, chiffres et tirets, 80 au plus)',
    '{found} is not an id (lower-case letters, digits and hyphens, 80 at most)',
  ],
  'problem.source': [
    '{found} n’est pas une source (house, user ou book:section)',
    '{found} is not a source (house, user or book:section)',
  ],
  'problem.oneOf': [
    '{found} n’est pas une des valeurs admises ({allowed})',
    '{found} is not one of {allowed}',
  ],
  'problem.unknownField': ['champ inconnu : {fields}', 'unknown field: {fields}'],
  'problem.expected.number': ['un nombre est attendu, et non {found}', 'expected a number, found {found}'],
  'problem.expected.int': [
    'un nombre entier est attendu, et non {found}',
    'expected a whole number, found {found}',
  ],
  'problem.expected.string': ['un texte est attendu, et non {found}', 'expected text, found {found}'],
  'problem.expected.boolean': [
    'true ou false est attendu, et non {found}',
    'expected true or false, found {found}',
  ],
  'problem.expected.array': ['une liste est attendue, et non {found}', 'expected a list, found {found}'],
  'problem.expected.object': ['un objet est attendu, et non {found}', 'expected an object, found {found}'],
  'problem.number.max': [
    '{found, number} dépasse le maximum de {limit, number}',
    '{found, number} is above the maximum of {limit, number}',
  ],
  'problem.number.min': [
    '{found, number} est sous le minimum de {limit, number}',
    '{found, number} is below the minimum of {limit, number}',
  ],
  'problem.text.max': [
    'texte de plus de {limit, number} caractères',
    'the text is longer than {limit, number} characters',
  ],
  'problem.text.min': ['le texte ne peut pas être vide', 'the text cannot be empty'],
  'problem.list.max': [
    'la liste dépasse {limit, number} éléments',
    'the list has more than {limit, number} elements',
  ],
  'problem.list.min': [
    'il faut au moins {limit, plural, one {# élément} other {# éléments}}',
    'at least {limit, plural, one {# element is} other {# elements are}} needed',
  ],
  'problem.pictureTooLarge': [
    'cette image mesure {width, number} × {height, number} pixels, pour {limit} mégapixels au plus ; réduisez-la',
    'this picture is {width, number} × {height, number} pixels, and the limit is {limit} megapixels; make it smaller',
  ],
  'problem.pictureTooWide': [
    'cette image mesure {width, number} × {height, number} pixels, pour {limit, number} de côté au plus',
    'this picture is {width, number} × {height, number} pixels, and the limit is {limit, number} a side',
  ],
  'problem.portraitTooLarge': [
    'ce portrait mesure {width, number} × {height, number} pixels, pour {limit, number} de côté au plus',
    'this portrait is {width, number} × {height, number} pixels, and the limit is {limit, number} a side',
  ],
  'problem.notAPortrait': [
    'ce portrait n’est pas une image lisible de type {mime}',
    'this portrait is not a readable picture of type {mime}',
  ],
  'problem.tooManyValues': [
    'le fichier contient plus de {limit, number} valeurs',
    'the file holds more than {limit, number} values',
  ],
  'problem.unmigratable': [
    'les données « {id} » sont endommagées et ne peuvent pas être converties depuis le format {version}',
    'the record “{id}” is damaged and cannot be converted from format {version}',
  ],
  'problem.notAnImage': [
    'ce fichier n’est pas une image lisible (JPEG, PNG, WebP…)',
    'this is not a picture that can be read (JPEG, PNG, WebP…)',
  ],
  'problem.system.ENOENT': ['fichier ou dossier introuvable', 'no such file or folder'],
  'problem.system.ENOTDIR': ['un élément du chemin n’est pas un dossier', 'part of the path is not a folder'],
  'problem.system.EISDIR': ['c’est un dossier, pas un fichier', 'this is a folder, not a file'],
  'problem.system.EACCES': ['accès refusé', 'permission denied'],
  'problem.system.EPERM': [
    'accès refusé, ou fichier ouvert dans un autre programme',
    'permission denied, or the file is open in another program',
  ],
  'problem.system.EBUSY': ['fichier ouvert dans un autre programme', 'the file is open in another program'],
  'problem.system.EROFS': ['le disque est en lecture seule', 'the disk is read-only'],
  'problem.system.ENOSPC': ['le disque est plein', 'the disk is full'],
  'problem.system.EDQUOT': ['votre quota d’espace disque est atteint', 'your disk quota is used up'],
  'problem.system.EFBIG': [
    'le fichier dépasse la taille que ce disque accepte',
    'the file is larger than this disk allows',
  ],
  'problem.system.other': ['le système a refusé l’opération ({code})', 'the system refused ({code})'],
  'problem.badArchive': [
    'fichier endommagé : il est incomplet ou ne se décompresse pas',
    'the file is damaged: it is incomplete or does not unpack',
  ],
  'problem.unpacksTooLarge': [
    'une fois décompressé, le fichier dépasse {limit} Mo',
    'once unpacked, the file is over {limit} MB',
  ],
  'problem.notABackup': [
    'ce fichier n’est pas une sauvegarde ; importez-le depuis l’effectif',
    'this file is not a backup; import it from the roster',
  ],
  'problem.unreadableCopy': ['ce fichier du miroir est illisible', 'this file of the mirror cannot be read'],
  'problem.database': ['la base de données ne répond pas', 'the database is not answering'],
  'problem.damagedRow': [
    'cet élément est endommagé dans la base de données, et aucune copie n’en a été trouvée',
    'this record is damaged in the database, and no copy of it was found',
  ],
  'problem.databaseBehind': [
    'la base de données a été remplacée ou vidée ; relancez Matricule pour la restaurer',
    'the database was replaced or emptied; restart Matricule to restore it',
  ],

  'safety.section.backups': ['Sauvegardes', 'Backups'],
  'safety.saveElsewhere': ['Enregistrer ailleurs…', 'Save elsewhere…'],
  'safety.mirrorFailed': [
    'Votre travail est enregistré, mais sa copie de secours ne peut pas être écrite : {reason}. Matricule réessaie.',
    'Your work is saved, but its safety copy cannot be written: {reason}. Matricule keeps trying.',
  ],
  'safety.backupFailed': [
    'Le dossier des sauvegardes est inutilisable : {reason}.',
    'The backup folder cannot be used: {reason}.',
  ],
  'safety.unreadable': [
    '{count, plural, one {Un élément est illisible et reste de côté, intact.} other {# éléments sont illisibles et restent de côté, intacts.}} Tout le reste fonctionne.',
    '{count, plural, one {One record cannot be read and is left aside, untouched.} other {# records cannot be read and are left aside, untouched.}} Everything else works.',
  ],
  'safety.rebuildCampaign': [
    'Rouvrir la campagne avec les règles par défaut',
    'Reopen the campaign with the default rules',
  ],
  'safety.rebuiltCampaign': ['Campagne récupérée', 'Recovered campaign'],
  'backups.otherFolder': ['Changer de dossier…', 'Choose another folder…'],
  'backups.saveAs': ['Enregistrer une sauvegarde…', 'Save a backup…'],
  'recovery.noUpgrade': [
    'cette version sauvegarde vos données avant d’y toucher, et ne le peut pas ({reason})',
    'this release backs up your data before touching it, and cannot ({reason})',
  ],
} satisfies MessageTable
