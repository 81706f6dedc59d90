import type { MessageTable } from '@/locales/table'

/** The mirror, backups and recovery. */
export const safetyMessages = {
  'safety.section.backups': ['Sauvegardes', 'Backups'],
  'safety.section.bin': ['Corbeille', 'Bin'],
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
  'safety.mirror.detail': [
    'Un fichier lisible par élément, réécrit à chaque modification. Si la base de données disparaît, tout revient d’ici.',
    'One readable file for each record, rewritten as you edit. If the database is lost, everything comes back from here.',
  ],
  'safety.mirror.waiting': [
    '{count, plural, =0 {À jour} other {# en attente}}',
    '{count, plural, =0 {Up to date} other {# waiting}}',
  ],
  'safety.mirror.failing': ['En échec', 'Failing'],

  'backups.automatic': ['Sauvegardes automatiques', 'Automatic backups'],
  'backups.automaticDetail': [
    'Tous les quarts d’heure de travail et à la fermeture. Matricule garde les plus récentes, puis une par jour et une par semaine.',
    'Every quarter of an hour of work, and on closing. Matricule keeps the latest, then one a day and one a week.',
  ],
  'backups.automaticInBrowser': [
    'Tous les quarts d’heure de travail. Matricule garde les plus récentes, puis une par jour et une par semaine.',
    'Every quarter of an hour of work. Matricule keeps the latest, then one a day and one a week.',
  ],
  'backups.making': ['Sauvegarde en cours…', 'Backing up…'],
  'backups.none': [
    'Aucune pour l’instant. La première sera faite dans un moment, ou tout de suite avec « Sauvegarder maintenant ».',
    'None yet. The first will be made shortly, or at once with “Back up now”.',
  ],
  'backups.now': ['Sauvegarder maintenant', 'Back up now'],
  'backups.made': ['Sauvegarde faite.', 'Backup made.'],
  'backups.notMade': ['Aucune sauvegarde n’a été faite : {reason}.', 'No backup was made: {reason}.'],
  'backups.outOfReach': [
    'Le dossier des sauvegardes est inaccessible. Rebranchez son disque ou choisissez-en un autre.',
    'The backup folder is out of reach. Plug its disk back in, or choose another.',
  ],
  'backups.otherFolder': ['Changer de dossier…', 'Choose another folder…'],
  'backups.reason.restore': ['Avant restauration', 'Before a restore'],
  'backups.reason.migration': ['Avant mise à jour', 'Before an update'],
  'backups.otherProfile': ['Autre installation', 'Another installation'],
  'backups.size': ['{kilobytes, number} ko', '{kilobytes, number} kB'],
  'backups.open': ['Voir…', 'Preview…'],
  'backups.openOf': ['Voir la sauvegarde du {date}', 'Preview the backup of {date}'],
  'backups.byHand': ['Emporter ou reprendre', 'Take away or bring back'],
  'backups.byHandDetail': [
    'Un seul fichier contient tout, historique et corbeille compris : de quoi changer d’ordinateur.',
    'One file holds everything, history and bin included: all you need to change computers.',
  ],
  'backups.browserDetail': [
    'Le miroir et les sauvegardes automatiques sont gardés par ce navigateur : effacer les données du site les efface aussi. Téléchargez une sauvegarde pour en avoir une copie ailleurs.',
    'This browser keeps the mirror and the automatic backups, so clearing the site’s data clears them too. Download a backup to have a copy elsewhere.',
  ],
  'backups.saveAs': ['Enregistrer une sauvegarde…', 'Save a backup…'],
  'backups.download': ['Télécharger une sauvegarde', 'Download a backup'],
  'backups.openFile': ['Ouvrir une sauvegarde…', 'Open a backup…'],
  'backups.fileName': ['Sauvegarde Matricule {date}', 'Matricule backup {date}'],
  'backups.folder': ['Dossier des sauvegardes', 'Backup folder'],
  'backups.folderDetail': [
    'Un dossier synchronisé ou un autre disque les met à l’abri d’une panne de celui-ci.',
    'A synced folder or another disk keeps them safe if this one fails.',
  ],
  'backups.changeFolder': ['Changer…', 'Change…'],
  'backups.chooseFolder': ['Choisir un dossier de sauvegarde', 'Choose a backup folder'],
  'backups.count.character': ['Personnages', 'Characters'],
  'backups.count.campaign': ['Campagnes', 'Campaigns'],
  'backups.count.fight': ['Combats', 'Fights'],
  'backups.count.pack': ['Packs', 'Packs'],
  'backups.count.portrait': ['Portraits', 'Portraits'],
  'backups.problems': [
    '{count, plural, one {Un élément est illisible} other {# éléments sont illisibles}} ; tout le reste peut être restauré.',
    '{count, plural, one {One record cannot} other {# records cannot}} be read; all the rest can be restored.',
  ],

  'restore.title': ['Sauvegarde du {date}', 'Backup of {date}'],
  'restore.what': ['Que restaurer', 'What to restore'],
  'restore.everything': ['Tout', 'Everything'],
  'restore.pick': ['Certains personnages', 'Some characters'],
  'restore.standing.missing': ['Absent ici', 'Not here'],
  'restore.standing.different': ['Différent', 'Differs'],
  'restore.standing.same': ['Identique', 'Same'],
  'restore.toBin': [
    '{count, plural, one {Un personnage absent de cette sauvegarde ira} other {# personnages absents de cette sauvegarde iront}} à la corbeille.',
    '{count, plural, one {One character} other {# characters}} that this backup lacks will go to the bin.',
  ],
  'restore.safe': [
    'L’état actuel est d’abord sauvegardé, et la restauration peut être annulée.',
    'Your current data is backed up first, and the restore can be undone.',
  ],
  'restore.large': [
    'L’état actuel est d’abord sauvegardé. Cette restauration est trop volumineuse pour Annuler : pour revenir en arrière, restaurez la sauvegarde « Avant restauration ». La fenêtre se rechargera à la fin.',
    'Your current data is backed up first. This restore is too large for Undo: to go back, restore the backup marked “Before a restore”. The window reloads at the end.',
  ],
  'restore.cutShort': [
    'Une restauration a été interrompue avant la fin. Rouvrez la même sauvegarde pour la terminer.',
    'A restore was cut short. Open the same backup again to finish it.',
  ],
  'restore.unprotected': [
    'L’état actuel n’a pas pu être sauvegardé d’abord : {reason}.',
    'Your current data could not be backed up first: {reason}.',
  ],
  'restore.all': ['Tout restaurer', 'Restore everything'],
  'restore.some': [
    'Restaurer {count, plural, one {# personnage} other {# personnages}}',
    'Restore {count, plural, one {# character} other {# characters}}',
  ],
  'restore.tickSome': ['Cochez les personnages à restaurer', 'Tick the characters to restore'],
  'restore.noMatch': [
    'Aucun personnage de ce nom dans cette sauvegarde.',
    'No character by that name in this backup.',
  ],
  'restore.anyway': ['Restaurer quand même', 'Restore anyway'],
  'restore.done': ['Sauvegarde du {date} restaurée', 'Backup of {date} restored'],

  'aside.title': ['Versions mises de côté', 'Versions set aside'],
  'aside.detail': [
    'Quand deux copies diffèrent, Matricule utilise la plus récente et garde l’autre ici.',
    'When two copies differ, Matricule uses the later one and keeps the other here.',
  ],
  'aside.nameNow': ['aujourd’hui « {name} »', 'now “{name}”'],
  'aside.damaged': ['Endommagée', 'Damaged'],
  'aside.use': ['Reprendre', 'Use'],
  'aside.useOf': ['Reprendre la version du {date} : {name}', 'Use the version of {date}: {name}'],
  'aside.used': ['{name} : version du {date} reprise', '{name}: the version of {date} is in use'],
  'aside.dismissOf': ['Écarter la version du {date} : {name}', 'Dismiss the version of {date}: {name}'],
  'aside.dismissed': ['{name} : version du {date} écartée', '{name}: the version of {date} is dismissed'],
  'aside.noCampaign': [
    'La campagne de cette version est à la corbeille : restaurez-la d’abord.',
    'This version’s campaign is in the bin: restore it first.',
  ],

  'recovery.checking': ['Vérification de vos données', 'Checking your data'],
  'recovery.checkingDetail': [
    'Matricule compare sa base de données avec ses copies.',
    'Matricule is comparing its database with its copies.',
  ],
  'recovery.stopped': ['Matricule ne peut pas continuer : {reason}.', 'Matricule cannot go on: {reason}.'],
  'recovery.noUpgrade': [
    'cette version sauvegarde vos données avant d’y toucher, et ne le peut pas ({reason})',
    'this release backs up your data before touching it, and cannot ({reason})',
  ],
  'recovery.noRoom': ['Impossible d’écrire sur le disque', 'The disk cannot be written to'],
  'recovery.noRoomDetail': [
    'La base de données a besoin de quelques mégaoctets pour s’ouvrir. Libérez de la place, puis réessayez. Ses copies n’ont pas été touchées.',
    'The database needs a few megabytes in order to open. Free some space, then try again. Its copies have not been touched.',
  ],
  'recovery.empty': ['Vos données peuvent être restaurées', 'Your data can be restored'],
  'recovery.emptyDetail': [
    'La base de données de Matricule est vide, ce qui peut arriver après un disque plein ou une panne. Ses copies n’ont pas été touchées.',
    'Matricule’s database is empty, which can happen after a full disk or a crash. Its copies have not been touched.',
  ],
  'recovery.apart': ['Vos données et leurs copies diffèrent', 'Your data and its copies differ'],
  'recovery.apartDetail': [
    'Restaurer prend la meilleure copie de chaque élément, garde les autres versions et n’efface rien.',
    'Restoring takes the soundest copy of each record, keeps the other versions and erases nothing.',
  ],
  'recovery.unopenable': ['La base de données ne s’ouvre pas', 'The database will not open'],
  'recovery.unopenableDetail': [
    'Ses copies n’ont pas été touchées. Mettez-la de côté : Matricule vous proposera ensuite de tout restaurer.',
    'Its copies have not been touched. Set it aside, and Matricule will then offer to restore everything.',
  ],
  'recovery.cause': ['Cause : {reason}.', 'Cause: {reason}.'],
  'recovery.mirrorUnreadable': [
    'Le miroir est illisible lui aussi : {reason}.',
    'The mirror cannot be read either: {reason}.',
  ],
  'recovery.mirror': ['Miroir', 'Mirror'],
  'recovery.lastChange': ['Dernière modification : {date}', 'Last changed on {date}'],
  'recovery.restore': ['Restaurer', 'Restore'],
  'recovery.replaceDatabase': ['Mettre la base de côté', 'Set the database aside'],
  'recovery.goOn': ['Continuer sans restaurer', 'Go on without restoring'],
  'recovery.goOnDetail': [
    'Le miroir est alors mis de côté, pas effacé.',
    'The mirror is then set aside, not erased.',
  ],
  'recovery.orBackup': ['Ou partir d’une sauvegarde', 'Or start from a backup'],
  'recovery.noBackup': [
    'Le dossier des sauvegardes n’en contient aucune. Ouvrez-en une si vous l’avez ailleurs.',
    'The backup folder has none. Open one if you keep it elsewhere.',
  ],
  'recovery.working': ['Un instant…', 'One moment…'],
  'recovery.progress': [
    '{count, plural, one {# élément lu} other {# éléments lus}}',
    '{count, plural, one {# record read} other {# records read}}',
  ],
  'recovery.offer': ['La meilleure copie de chaque élément', 'The soundest copy of each record'],
  'recovery.backToAll': ['Revenir à toutes les copies', 'Back to all the copies'],
  'recovery.source.database': ['la base de données', 'the database'],
  'recovery.source.mirror': ['le miroir', 'the mirror'],
  'recovery.source.backup': [
    'la sauvegarde du {at, date, long} à {at, time, short}',
    'the backup of {at, date, long} at {at, time, short}',
  ],
  'recovery.taken': ['Repris dans {source} : {names}.', 'From {source}: {names}.'],
  'recovery.mended': [
    'Endommagé dans la base de données, et repris dans {source} : {names}.',
    'Damaged in the database, and taken from {source}: {names}.',
  ],
  'recovery.rewritten': [
    'Endommagé dans le miroir, et recopié depuis la base de données : {names}.',
    'Damaged in the mirror, and copied again from the database: {names}.',
  ],
  'recovery.contested': [
    'En deux versions : {names}. La plus récente est dans {source} ; l’autre est gardée dans le Coffre.',
    'In two versions: {names}. The later one is in {source}; the other is kept in the Vault.',
  ],
  'recovery.binned': [
    'Supprimé depuis dans {source}, et donc à la corbeille : {names}. L’autre version est gardée dans le Coffre.',
    'Deleted later in {source}, and so in the bin: {names}. The other version is kept in the Vault.',
  ],
  'recovery.lostLater': [
    'Une version plus récente a changé depuis son écriture et n’est pas utilisée : {names}. Elle est gardée dans le Coffre.',
    'A later version has changed since it was written, and is not used: {names}. It is kept in the Vault.',
  ],
  'recovery.doubtful': [
    'À vérifier, car la seule copie lisible a changé depuis son écriture : {names}.',
    'Worth checking, since the only readable copy has changed since it was written: {names}.',
  ],
  'recovery.lost': [
    'Introuvable ou illisible dans la base de données, le miroir et les sauvegardes : {names}.',
    'Not found, or not readable, in the database, the mirror or the backups: {names}.',
  ],
  'recovery.rebuilt': [
    'Recréé avec les règles par défaut, sans escouades ni missions, pour accueillir ses personnages : {names}.',
    'Made again for its characters, with the default rules and no squads or missions: {names}.',
  ],
  'recovery.unsent': [
    '{count, plural, one {Un élément était} other {# éléments étaient}} encore en cours d’enregistrement et {count, plural, one {n’a} other {n’ont}} pas atteint le miroir. S’il s’agit d’un import, importez le fichier à nouveau.',
    '{count, plural, one {One record was} other {# records were}} still being saved and had not reached the mirror. If that was an import, import the file again.',
  ],
  'recovery.named': ['{name} ({kind})', '{name} ({kind})'],
  'recovery.record.character': ['un personnage', 'a character'],
  'recovery.record.campaign': ['campagne', 'campaign'],
  'recovery.record.fight': ['combat', 'fight'],
  'recovery.record.pack': ['pack', 'pack'],
  'recovery.record.portrait': ['portrait', 'portrait'],
  'recovery.record.steps': ['tours d’un combat', 'turns of a fight'],
  'recovery.record.history': ['historique', 'history'],
  'recovery.record.log': ['journal des dés', 'dice log'],
  'recovery.record.draft': ['création en cours', 'creation in progress'],
  'recovery.record.solo': ['partie solo', 'solo game'],
  'recovery.record.scrap': ['élément de la corbeille', 'item in the bin'],
  'recovery.record.other': ['version mise de côté', 'version set aside'],
} satisfies MessageTable
