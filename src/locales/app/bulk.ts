import type { MessageTable } from '@/locales/table'

export const bulkMessages = {
  'roster.more': ['Autres actions', 'More actions'],
  'roster.tag': ['Étiqueter', 'Tag'],
  'roster.move': ['Déplacer', 'Move'],
  'roster.duplicate': ['Dupliquer', 'Duplicate'],
  'roster.heal': ['Soigner', 'Heal'],
  'roster.export': ['Exporter', 'Export'],
  'roster.exportCsv': ['Exporter en CSV…', 'Export as CSV…'],
  'roster.print': ['Imprimer', 'Print'],
  'roster.star': ['Ajouter aux favoris', 'Add to favourites'],
  'roster.unstar': ['Retirer des favoris', 'Remove from favourites'],
  'roster.archive': ['Archiver', 'Archive'],
  'roster.unarchive': ['Sortir des archives', 'Take out of the archive'],
  'roster.makeTemplate': ['En faire un modèle', 'Save as a template'],
  'roster.apply': ['Appliquer', 'Apply'],
  'roster.copyName': ['{name} (copie)', '{name} (copy)'],
  'roster.tagTitle': [
    'Étiqueter {count, plural, one {# personnage} other {# personnages}}',
    'Tag {count, plural, one {# character} other {# characters}}',
  ],
  'roster.addTags': ['Étiquettes à ajouter', 'Tags to add'],
  'roster.removeTags': ['Étiquettes à retirer', 'Tags to remove'],
  'roster.tagsExample': ['garnison, acte 2', 'garrison, act 2'],
  'roster.moveTitle': [
    'Déplacer {count, plural, one {# personnage} other {# personnages}}',
    'Move {count, plural, one {# character} other {# characters}}',
  ],
  'roster.newSquad': ['Nouvelle escouade…', 'New squad…'],
  'roster.squadName': ['Nom de l’escouade', 'Squad name'],
  'roster.otherRules': [
    'Leurs chiffres suivront les options et les tables de cette campagne.',
    'Their figures will follow that campaign’s options and tables.',
  ],
  'roster.working': [
    '{count, plural, one {# fiche} other {# fiches}} en cours…',
    'Working on {count, plural, one {# character} other {# characters}}…',
  ],
  'roster.tagged': [
    'Étiquettes de {count, plural, one {{name}} other {# personnages}} modifiées',
    '{count, plural, one {{name}} other {# characters}} tagged',
  ],
  'roster.moved': [
    '{count, plural, one {Fiche de {name} déplacée} other {# fiches déplacées}}',
    '{count, plural, one {{name}} other {# characters}} moved',
  ],
  'roster.duplicated': [
    '{count, plural, one {Copie de {name} créée} other {# copies créées}}',
    '{count, plural, one {{name}} other {# characters}} duplicated',
  ],
  'roster.healed': [
    'Soins donnés à {count, plural, one {{name}} other {# personnages}}',
    '{count, plural, one {{name}} other {# characters}} healed',
  ],
  'roster.deleted': [
    '{count, plural, one {Fiche de {name} supprimée} other {# fiches supprimées}}',
    '{count, plural, one {{name}} other {# characters}} deleted',
  ],
  'roster.archived': [
    '{count, plural, one {Fiche de {name} archivée} other {# fiches archivées}}',
    '{count, plural, one {{name}} other {# characters}} archived',
  ],
  'roster.unarchived': [
    '{count, plural, one {Fiche de {name} sortie} other {# fiches sorties}} des archives',
    '{count, plural, one {{name}} other {# characters}} taken out of the archive',
  ],
  'roster.templated': [
    '{count, plural, one {Modèle créé d’après {name}} other {# modèles créés}}',
    '{count, plural, one {Template made from {name}} other {# templates made}}',
  ],
  'roster.recast': [
    '{count, plural, one {Fiche de {name} modifiée} other {# fiches modifiées}}',
    '{count, plural, one {{name}} other {# characters}} changed',
  ],
} satisfies MessageTable
