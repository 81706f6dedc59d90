import type { MessageTable } from '@/locales/table'

/** The library and its packs. */
export const libraryMessages = {
  'library.updated': [
    '{count, plural, one {# entrée mise à jour} other {# entrées mises à jour}}',
    '{count, plural, one {# entry} other {# entries}} updated',
  ],
  'library.sections': ['Sections du catalogue', 'Sections of the library'],
  'library.id': ['Identifiant', 'Id'],
  'library.count': [
    '{count, plural, one {# entrée} other {# entrées}}',
    '{count, plural, one {# entry} other {# entries}}',
  ],
  'library.new': ['Créer', 'New'],
  'library.source': ['Source', 'Source'],
  'library.anySource': ['Toutes sources', 'Any source'],
  'library.pack': ['Pack', 'Pack'],
  'library.anyPack': ['Tous les packs', 'Any pack'],
  'library.anyValue': ['{field} : tout', '{field}: any'],
  'library.empty': [
    'Rien ici pour l’instant. Créez une entrée ou importez un tableau.',
    'Nothing here yet. Make an entry or import a spreadsheet.',
  ],
  'library.noMatch': ['Rien ne correspond ici.', 'Nothing matches here.'],
  'library.clearFilters': ['Effacer la recherche et les filtres', 'Clear the search and the filters'],
  'library.duplicate': ['Dupliquer', 'Duplicate'],
  'library.revert': ['Revenir à l’original', 'Revert to the original'],
  'library.revertTo': ['{name} : revenir à {value}', '{name}: revert to {value}'],
  'library.reverted': ['Retour à l’original : {name}', 'Reverted: {name}'],
  'library.editsGoTo': [
    'Vos modifications vont dans « {name} » ; l’original reste intact.',
    'Your edits go to “{name}”; the original stays as it is.',
  ],
  'library.compare': ['Comparer ({count})', 'Compare ({count})'],
  'library.compare.title': ['Comparaison', 'Comparison'],
  'library.compare.pick': ['Comparer {name}', 'Compare {name}'],
  'library.compare.hint': [
    'Cochez au moins deux entrées pour les comparer.',
    'Tick at least two entries to compare them.',
  ],
  'library.compare.clear': ['Tout décocher', 'Untick all'],
  'library.compare.onlyDifferences': ['Seulement les différences', 'Differences only'],
  'library.compare.differs': ['diffère', 'differs'],

  'library.tables': ['Tables de règles', 'Rule tables'],
  'library.tables.search': ['Chercher une valeur', 'Search the figures'],
  'library.tables.about': [
    'Une valeur changée ici s’applique aussitôt à toutes les fiches de la campagne.',
    'A figure changed here applies at once to every sheet in the campaign.',
  ],

  'library.packs': ['Packs', 'Packs'],
  'library.packs.about': [
    'Les packs s’empilent : celui du haut a le dernier mot. En désactiver ou en supprimer un ne retire rien aux personnages.',
    'Packs stack: the top one has the last word. Switching one off or removing it takes nothing from a character.',
  ],
  'library.packs.none': [
    'Votre pack sera créé à votre première modification. Vous pouvez aussi en importer un.',
    'Your own pack will be made with your first edit. You can also import one.',
  ],
  'library.pack.mine': [
    'Mon pack{number, plural, =1 {} other { #}}',
    'My pack{number, plural, =1 {} other { #}}',
  ],
  'library.pack.new': ['Nouveau pack', 'New pack'],
  'library.pack.name': ['Nom du pack', 'Pack name'],
  'library.pack.import': ['Importer un pack', 'Import a pack'],
  'library.pack.export': ['Exporter', 'Export'],
  'library.pack.contents': [
    '{entries, plural, one {# entrée} other {# entrées}}, {figures, plural, one {# valeur de table} other {# valeurs de table}}{decks, plural, =0 {} one {, # paquet ECHO} other {, # paquets ECHO}}',
    '{entries, plural, one {# entry} other {# entries}}, {figures, plural, one {# table figure} other {# table figures}}{decks, plural, =0 {} one {, # ECHO deck} other {, # ECHO decks}}',
  ],
  'library.pack.deck': [
    '{name} : {count, plural, one {# carte} other {# cartes}}',
    '{name}: {count, plural, one {# card} other {# cards}}',
  ],
  'library.pack.use': ['Utiliser {name} dans cette campagne', 'Use {name} in this campaign'],
  'library.pack.enabled': ['Pack activé : {name}', 'Pack switched on: {name}'],
  'library.pack.disabled': ['Pack désactivé : {name}', 'Pack switched off: {name}'],
  'library.pack.off': ['Désactivé', 'Off'],
  'library.pack.always': ['Toujours actif', 'Always on'],
  'library.pack.receiving': ['Reçoit vos modifications', 'Receives your edits'],
  'library.pack.receive': ['Y ranger mes modifications', 'Send my edits here'],
  'library.pack.up': ['Monter', 'Move up'],
  'library.pack.down': ['Descendre', 'Move down'],
  'library.pack.moved': ['Ordre des packs', 'Order of the packs'],
  'library.pack.imported': ['Pack importé : {names}', 'Pack imported: {names}'],
  'library.pack.replaced': ['Pack mis à jour : {names}', 'Pack updated: {names}'],
  'library.pack.unchanged': ['Pack inchangé : {names}', 'Pack unchanged: {names}'],
  'library.pack.missing': ['le fichier ne contient aucun pack', 'the file holds no pack'],

  'library.review.title': [
    '{count, plural, one {Vous avez déjà « {name} »} other {Vous avez déjà # de ces packs}}',
    '{count, plural, one {You already have “{name}”} other {You already have # of these packs}}',
  ],
  'library.review.lead': [
    'Voici ce que le fichier modifierait dans votre version. Seuls les changements cochés sont repris.',
    'This is what the file would change in your version. Only the ticked changes are taken.',
  ],
  'library.review.losses': ['Remplace ou retire ce que vous avez', 'Replaces or removes what you have'],
  'library.review.additions': ['Seulement dans le fichier', 'Only in the file'],
  'library.review.taken': [
    '{count, plural, =0 {Aucun changement coché} one {# changement coché} other {# changements cochés}}',
    '{count, plural, =0 {No change ticked} one {# change ticked} other {# changes ticked}}',
  ],
  'library.review.decks': ['Paquets ECHO', 'ECHO decks'],
  'library.review.either': ['({one}) ou ({other})', '({one}) or ({other})'],

  'library.table': ['Tableur', 'Spreadsheet'],
  'library.hide': ['Masquer', 'Hide'],
  'library.hide.entry': ['Masquer dans cette campagne', 'Hide in this campaign'],
  'library.show.entry': ['Proposer dans cette campagne', 'Offer in this campaign'],
  'library.hide.kind': ['Masquer les entrées maison de cette liste', 'Hide the house entries of this list'],
  'library.show.kind': ['Proposer les entrées maison de cette liste', 'Offer the house entries of this list'],
  'library.hide.all': ['Masquer toutes les entrées maison', 'Hide every house entry'],
  'library.show.all': ['Proposer toutes les entrées maison', 'Offer every house entry'],
  'library.hide.ofKind': ['entrées maison ({kind})', 'house entries ({kind})'],
  'library.hide.ofAll': ['toutes les entrées maison', 'every house entry'],
  'library.hide.hidden': ['Masqué dans cette campagne : {name}', 'Hidden in this campaign: {name}'],
  'library.hide.shown': ['De nouveau proposé : {name}', 'Offered again: {name}'],
  'library.hide.tag': ['Masqué', 'Hidden'],
  'library.hide.list': [
    '{count, plural, one {Voir l’entrée masquée} other {Voir les # entrées masquées}}',
    '{count, plural, one {List the hidden entry} other {List the # hidden entries}}',
  ],
  'library.hide.empty': [
    'Cette campagne masque toute cette liste. Créez une entrée, ou importez un tableau.',
    'This campaign hides the whole of this list. Make an entry, or import a table.',
  ],
  'library.hide.notice': [
    'Cette campagne ne propose pas cette entrée. Les personnages qui l’ont la gardent.',
    'This campaign does not offer this entry. Characters who have it keep it.',
  ],
  'library.table.import': ['Importer un tableau…', 'Import a table…'],
  'library.table.export.fr': [
    'Exporter la liste pour Excel en français…',
    'Export the list for French Excel…',
  ],
  'library.table.export.en': [
    'Exporter la liste pour Excel en anglais…',
    'Export the list for English Excel…',
  ],
  'library.table.template': ['Exporter un modèle vide…', 'Export an empty template…'],
  'library.table.leftOut': [
    '{name} est enregistré. Hors du tableau, mais conservé si vous le réimportez ici : {fields}.',
    '{name} was saved. Not in the table, but kept if you import it back here: {fields}.',
  ],
  'library.table.none': ['Aucun', 'None'],
  'library.table.namesFaulty': [
    'cette entrée nomme « {name} », dont la ligne a un problème et ne sera pas importée',
    'this entry names “{name}”, whose row has a problem and will not be imported',
  ],
  'library.table.same': ['Inchangé', 'Unchanged'],
  'library.table.added': ['Nouveau', 'New'],
  'library.table.corrected': ['Corrigé', 'Corrected'],
  'library.table.submit': [
    'Importer {count, plural, one {# entrée} other {# entrées}}',
    'Import {count, plural, one {# entry} other {# entries}}',
  ],
  'library.table.done': [
    '{count, plural, one {# entrée importée} other {# entrées importées}} de {name}',
    '{count, plural, one {# entry} other {# entries}} imported from {name}',
  ],
  'library.table.nothing': [
    'Ce tableau ne change rien au catalogue.',
    'This table changes nothing in the library.',
  ],
  'library.table.unknown': [
    '« {found} » ne figure pas au catalogue ({kind})',
    '“{found}” is not in the library ({kind})',
  ],
  'library.table.homonyms': [
    'plusieurs entrées s’appellent « {found} » ; précisez l’identifiant ({ids})',
    'several entries are called “{found}”; give the id ({ids})',
  ],
  'library.table.otherKind': [
    'l’identifiant {found} appartient à une entrée d’un autre type',
    'the id {found} belongs to another kind of entry',
  ],
  'library.table.repeated': [
    '« {found} » désigne la même entrée que la ligne {row}, par son nom ou son identifiant',
    '“{found}” is the same entry as row {row}, by its name or its id',
  ],
  'library.table.assumed': [
    'valeurs maison pour ce que cette entrée omet : {fields}',
    'house defaults fill in what this entry omits: {fields}',
  ],

  'library.updates.notice': [
    '{count, plural, one {# entrée de cette fiche diffère} other {# entrées de cette fiche diffèrent}} du catalogue.',
    '{count, plural, one {# entry on this sheet differs} other {# entries on this sheet differ}} from the library.',
  ],
  'library.updates.review': ['Voir les différences', 'Review'],
  'library.updates.title': ['Mises à jour du catalogue', 'Updates from the library'],
  'library.updates.old': ['Sur la fiche', 'On the sheet'],
  'library.updates.new': ['Au catalogue', 'In the library'],
  'library.updates.kept': ['Votre valeur est conservée', 'Your edit is kept'],
  'library.updates.submit': ['Mettre à jour ({count})', 'Update ({count})'],
} satisfies MessageTable
