import type { MessageTable } from '@/locales/table'

/** A character's timeline, and the bin. */
export const historyMessages = {
  'history.title': ['Historique', 'History'],
  'history.of': ['Historique : {name}', 'History: {name}'],
  'history.versions': ['Versions', 'Versions'],
  'history.none': [
    'Aucune version antérieure. Modifiez la fiche : chaque changement s’inscrira ici.',
    'No earlier version yet. Edit the sheet, and each change will be listed here.',
  ],
  'history.current': ['Actuelle', 'Current'],
  'history.first': ['Première version', 'First version'],
  'history.firstDetail': [
    'Le personnage avant sa première modification.',
    'The character before its first edit.',
  ],
  'history.view': ['Comparaison', 'Comparison'],
  'history.view.made': ['Ce qui a changé', 'What changed'],
  'history.view.restoring': ['Effet d’une restauration', 'What restoring would do'],
  'history.same': ['Aucune différence.', 'No difference.'],
  'history.previousUnreadable': [
    'La version précédente est illisible : la comparaison est impossible.',
    'The version before cannot be read, so there is nothing to compare with.',
  ],
  'history.unreadable': ['Cette version est illisible : {reason}', 'This version cannot be read: {reason}'],
  'history.keepsLater': [
    'Restaurer ajoute une version : rien n’est effacé.',
    'Restoring adds a version: nothing is erased.',
  ],
  'history.restore': ['Restaurer cette version', 'Restore this version'],
  'history.restoreSome': [
    '{count, plural, one {Restaurer # élément} other {Restaurer # éléments}}',
    '{count, plural, one {Restore # change} other {Restore # changes}}',
  ],
  'history.restored': ['Retour à la version du {date}', 'Back to the version of {date}'],
  'history.restoredSome': ['Retour partiel à la version du {date}', 'Partly back to the version of {date}'],

  'change.value': ['{value}', '{value}'],
  'change.within': ['{outer} › {inner}', '{outer} › {inner}'],
  'change.changed': ['{what} {before} → {after}', '{what} {before} → {after}'],
  'change.sentence': ['{what} : {verb}', '{what} {verb}'],
  'change.added': ['ajout', 'added'],
  'change.removed': ['retrait', 'removed'],
  'change.edited': ['modification', 'edited'],
  'change.reordered': ['nouvel ordre', 'reordered'],
  'change.numbered': ['nº {number}', 'no. {number}'],
  'change.sheet': ['Fiche', 'Sheet'],
  'change.game': ['Jeu', 'Game'],
  'change.campaign': ['Campagne', 'Campaign'],
  'change.sources': ['Provenance', 'Source'],
  'change.custom': ['sur mesure', 'custom'],
  'change.unknown': ['(introuvable)', '(not found)'],
  'change.all': [
    '{count, plural, one {# changement} other {# changements}}',
    '{count, plural, one {# change} other {# changes}}',
  ],

  'bin.about': [
    'Ce que vous supprimez reste ici, avec son historique, jusqu’à ce que vous vidiez la corbeille.',
    'What you delete stays here, with its history, until you empty the bin.',
  ],
  'bin.none': [
    'La corbeille est vide. Un personnage, un pack ou une campagne que vous supprimez pourra être restauré ici.',
    'The bin is empty. When you delete a character, a pack or a campaign, come here to restore it.',
  ],
  'bin.count': [
    '{count, plural, one {# élément supprimé} other {# éléments supprimés}}',
    '{count, plural, one {# deleted item} other {# deleted items}}',
  ],
  'bin.reading': ['Lecture de la corbeille…', 'Reading the bin…'],
  'bin.erasing': ['Suppression…', 'Deleting…'],
  'bin.search': ['Chercher dans la corbeille', 'Search the bin'],
  'bin.type.character': ['Personnage', 'Character'],
  'bin.type.pack': ['Pack', 'Pack'],
  'bin.type.campaign': ['Campagne', 'Campaign'],
  'bin.restore': ['Restaurer', 'Restore'],
  'bin.restoreOf': ['Restaurer {name}', 'Restore {name}'],
  'bin.restored': ['Restauration : {name}', 'Restored: {name}'],
  'bin.restoredInto': ['Restauration : {name}, dans {campaign}', 'Restored: {name}, into {campaign}'],
  'bin.restoredPack': [
    'Restauration : {name}, à réactiver dans le catalogue',
    'Restored: {name}, to be switched on again in the library',
  ],
  'bin.gone': ['Cet élément n’est plus dans la corbeille.', 'That is no longer in the bin.'],
  'bin.noCampaign': [
    'Aucune campagne de ce jeu ne peut l’accueillir. Restaurez ou créez-en une d’abord.',
    'There is no campaign of its game to put it in. Restore or create one first.',
  ],
  'bin.unsaved': [
    'Des modifications ne sont pas encore enregistrées : la corbeille reste en l’état.',
    'Some edits are not saved yet, so the bin is left as it is.',
  ],
  'bin.erase': ['Supprimer définitivement', 'Delete for good'],
  'bin.eraseOf': ['Supprimer définitivement {name}', 'Delete {name} for good'],
  'bin.empty': ['Vider la corbeille', 'Empty the bin'],
  'bin.warning': [
    '{count, plural, one {Cet élément sera effacé, historique et portraits compris} other {Ces # éléments seront effacés, historiques et portraits compris}}. Vous ne pourrez pas annuler. Les sauvegardes déjà faites restent intactes.',
    '{count, plural, one {This item} other {These # items}} will be erased, with any history and portraits. You cannot undo this. Backups already made are left as they are.',
  ],
  'bin.keep': ['Conserver', 'Keep'],
  'bin.erased': [
    '{count, plural, one {# élément supprimé} other {# éléments supprimés}} définitivement',
    '{count, plural, one {# item} other {# items}} deleted for good',
  ],
  'bin.page': [
    '{first, number}–{last, number} sur {count, number}',
    '{first, number}–{last, number} of {count, number}',
  ],
  'bin.newer': ['Page précédente', 'Previous page'],
  'bin.older': ['Page suivante', 'Next page'],
} satisfies MessageTable
