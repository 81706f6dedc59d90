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
  'safety.rescued': [
    'Un élément endommagé a été mis de côté et remplacé par sa copie du miroir. {problem}.',
    'A damaged record was set aside and replaced by its copy in the mirror. {problem}.',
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
  'safety.setAside': [
    '{count, plural, one {Un élément mis de côté est gardé} other {# éléments mis de côté sont gardés}} dans le sous-dossier « aside ».',
    '{count, plural, one {One record that was set aside is} other {# records that were set aside are}} kept in its “aside” folder.',
  ],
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
    'Un navigateur peut effacer ses données sans prévenir, et Matricule ne peut pas y faire de sauvegarde automatique. Téléchargez-en une après chaque séance.',
    'A browser can erase its data without warning, and Matricule cannot back up by itself there. Download a backup after each game.',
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
  'restore.undoable': ['La restauration peut être annulée.', 'The restore can be undone.'],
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

  'recovery.empty': ['Vos données peuvent être restaurées', 'Your data can be restored'],
  'recovery.emptyDetail': [
    'La base de données de Matricule est vide, ce qui peut arriver après un disque plein ou une panne. Ses copies n’ont pas été touchées.',
    'Matricule’s database is empty, which can happen after a full disk or a crash. Its copies have not been touched.',
  ],
  'recovery.behind': ['Il existe des données plus récentes', 'Newer data can be restored'],
  'recovery.behindDetail': [
    'Le miroir contient du travail que la base de données n’a pas. Restaurer garde la version la plus récente de chaque élément et n’efface rien.',
    'The mirror holds work that the database lacks. Restoring keeps the newer version of each record and erases nothing.',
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
  'recovery.mirrorOffer': [
    'Miroir : la copie tenue à chaque modification',
    'Mirror: the copy kept as you edit',
  ],
  'recovery.mirror': ['Miroir', 'Mirror'],
  'recovery.backToMirror': ['Revenir au miroir', 'Back to the mirror'],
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
  'recovery.notRestored': [
    'Non restauré, à chercher dans une sauvegarde : {problem}.',
    'Not restored; look for it in a backup: {problem}.',
  ],
} satisfies MessageTable
