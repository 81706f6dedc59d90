import type { Rewording } from '@/locales/table'

/** A miniatures game has figures, not characters. It imports this, so no other game loads it. */
export const figureRewording: Rewording = {
  'character.namePlaceholder': ['Nom de la figurine', 'Figure’s name'],
  'character.storyPlaceholder': [
    'D’où vient cette figurine, et qu’a-t-elle accompli ?',
    'Where is this figure from, and what has it done?',
  ],
  'command.newCharacter': ['Nouvelle figurine', 'New figure'],
  'fight.add.characters': ['Figurines de l’effectif', 'Figures from the roster'],
  'fight.add.charactersTitle': ['Figurines et escouades', 'Figures and squads'],
  'fight.add.templates': ['Profils', 'Profiles'],
  'fight.closed': [
    'Ce combat s’est terminé au round {round}. Son bilan est sur les fiches des figurines.',
    'This fight ended in round {round}. Its results are on the figures’ sheets.',
  ],
  'fight.none': [
    'Aucun combat pour l’instant. Créez-en un, puis donnez ses troupes à chaque camp.',
    'No fight yet. Make one, then give each side its troops.',
  ],
  'fight.review.changes': ['Ce que gardent les figurines', 'What the figures keep'],
  'fight.review.kept': ['Ce qu’ont gardé les figurines', 'What the figures kept'],
  'fight.side.empty': [
    'Personne encore. Engagez une troupe entière, des figurines de l’effectif ou des profils.',
    'Nobody yet. Field a whole force, figures from the roster, or profiles.',
  ],
  'files.imported': [
    '{count, plural, one {# figurine importée} other {# figurines importées}} de {name}',
    '{count, plural, one {# figure} other {# figures}} imported from {name}',
  ],
  'files.nothing': ['Il n’y a encore aucune figurine.', 'There is no figure yet.'],
  'files.unchanged': [
    '{count, plural, one {# figurine était déjà là, identique} other {# figurines étaient déjà là, identiques}}.',
    '{count, plural, one {# figure was} other {# figures were}} already here, unchanged.',
  ],
  'history.firstDetail': ['La figurine avant sa première modification.', 'The figure before its first edit.'],
  'library.packs.about': [
    'Les packs s’empilent : celui du haut a le dernier mot. En désactiver ou en supprimer un ne retire rien aux figurines.',
    'Packs stack: the top one has the last word. Switching one off or removing it takes nothing from a figure.',
  ],
  'log.empty': [
    'Les dés se lancent dans un combat, qui a son propre journal.',
    'Dice are rolled in a fight, which has its own log.',
  ],
  'mission.noCast': ['Ajoutez les figurines des deux camps.', 'Add the figures of both sides.'],
  'mission.none': [
    'Aucune mission. Créez-en une pour écrire son briefing et réunir ses figurines.',
    'No missions yet. Create one to write its briefing and gather its cast.',
  ],
  'palette.characters': ['Figurines', 'Figures'],
  'palette.placeholder': ['Figurine, profil, règle ou commande', 'A figure, a profile, a rule or a command'],
  'picker.nobody': [
    'Personne à ajouter. Créez d’abord des figurines dans l’effectif.',
    'Nobody to add. Create figures in the roster first.',
  ],
  'print.layout.sheet': ['Fiche de figurine', 'Figure sheet'],
  'print.preview.partial': [
    'Aperçu {shown, plural, one {de la première figurine} other {des # premières figurines}} sur {count, number}',
    'Preview of the first {shown, plural, one {figure} other {# figures}} of {count, number}',
  ],
  'reference.optionsDetail': [
    'Là où le livre se contredit, Matricule suit une lecture et propose l’autre. Ces choix valent pour « {campaign} » et suivent ses figurines dans leurs fichiers.',
    'Where the book contradicts itself, Matricule follows one reading and offers the other. These choices hold for “{campaign}” and travel with its figures’ files.',
  ],
  'roster.count': [
    '{count, plural, one {# figurine} other {# figurines}}',
    '{count, plural, one {# figure} other {# figures}}',
  ],
  'roster.healed': [
    'Soins donnés à {count, plural, one {{name}} other {# figurines}}',
    '{count, plural, one {{name}} other {# figures}} healed',
  ],
  'roster.moveTitle': [
    'Déplacer {count, plural, one {# figurine} other {# figurines}}',
    'Move {count, plural, one {# figure} other {# figures}}',
  ],
  'roster.noneFiltered': ['Aucune figurine ne passe ces filtres.', 'No figure passes these filters.'],
  'roster.search': ['Chercher une figurine', 'Search figures'],
  'roster.tagTitle': [
    'Étiqueter {count, plural, one {# figurine} other {# figurines}}',
    'Tag {count, plural, one {# figure} other {# figures}}',
  ],
  'roster.tagged': [
    'Étiquettes de {count, plural, one {{name}} other {# figurines}} modifiées',
    '{count, plural, one {{name}} other {# figures}} tagged',
  ],
  'sharing.gathering': [
    'Préparation de {count, plural, one {# figurine} other {# figurines}}',
    'Preparing {count, plural, one {# figure} other {# figures}}',
  ],
  'sharing.mixed': [
    '{count, plural, one {# figurine importée} other {# figurines importées}} et {updated, plural, one {# mise} other {# mises}} à jour d’après {name}',
    '{count, plural, one {# figure} other {# figures}} imported and {updated, number} updated from {name}',
  ],
  'sharing.secret.characterNotes': [
    '{count, plural, one {# figurine} other {# figurines}}',
    '{count, plural, one {# figure} other {# figures}}',
  ],
  'sharing.secret.tags': [
    'étiquettes de {count, plural, one {# figurine} other {# figurines}}',
    'tags of {count, plural, one {# figure} other {# figures}}',
  ],
  'sharing.includeHidden': [
    'Inclure {count, plural, one {la figurine cachée} other {les # figurines cachées}}',
    'Include {count, plural, one {the hidden figure} other {the # hidden figures}}',
  ],
  'sharing.hiddenOut': [
    'Un combat cache {names} aux joueurs : {count, plural, one {cette figurine reste} other {ces figurines restent}} ici.',
    'A fight hides {names} from the players: {count, plural, one {this figure stays} other {these figures stay}} here.',
  ],
  'sharing.returned': ['Figurines modifiées', 'Changed figures'],
  'sharing.reviewLead': [
    'Voici en quoi {name} diffère de votre version.{added, plural, =0 {} one { Il apporte aussi # nouvelle figurine.} other { Il apporte aussi # nouvelles figurines.}}',
    'This is how {name} differs from your version.{added, plural, =0 {} one { It also brings # new figure.} other { It also brings # new figures.}}',
  ],
  'sharing.reviewTitle': [
    '{count, plural, =1 {{name} a changé} other {# figurines ont changé}}',
    '{count, plural, =1 {{name} has changed} other {# figures have changed}}',
  ],
  'sharing.unreadable': [
    '{count, plural, one {# figurine illisible est laissée} other {# figurines illisibles sont laissées}} de côté.',
    '{count, plural, one {# figure cannot be read and is} other {# figures cannot be read and are}} left out.',
  ],
  'sharing.updated': [
    '{updated, plural, one {# figurine mise} other {# figurines mises}} à jour d’après {name}',
    '{updated, plural, one {# figure} other {# figures}} updated from {name}',
  ],
  'squad.none': [
    'Aucune escouade. Créez-en une pour regrouper les figurines qui agissent ensemble.',
    'No squads yet. Create one to group the figures that act together.',
  ],
  'tables.catalogue': [
    'ce tableau ressemble à un catalogue (armes, armures…) et non à des figurines',
    'this table looks like a catalogue (weapons, armour…), not figures',
  ],
  'tables.exportTitle': [
    'Exporter {count, plural, one {# figurine} other {# figurines}} en CSV',
    'Export {count, plural, one {# figure} other {# figures}} as CSV',
  ],
  'tables.lead': [
    'Des figurines ou des entrées du catalogue, sous des en-têtes en français ou en anglais. Seul le nom est obligatoire, et vous verrez tout avant d’importer.',
    'Figures or library entries, under headings in French or English. Only the name is required, and you see everything before it is imported.',
  ],
  'tables.nameAlone': [
    '« {name} » est seul sur sa ligne, et devient une figurine ; si c’est un titre, écartez la ligne',
    '“{name}” is alone in its row, and becomes a figure; if it is a title, leave the row out',
  ],
  'tables.noRows': [
    'aucune ligne nommée sous les en-têtes',
    'there is no figure or entry under the headings',
  ],
  'tables.characters': ['Figurines', 'Figures'],
  'tables.noCharacter': [
    'ce texte ne contient aucune figurine : ni profil publié par Matricule, ni tableau avec une colonne « Nom »',
    'this text holds no figure: no stat block posted by Matricule, and no table with a “Name” column',
  ],
  'tables.submitBoth': [
    'Importer {count, plural, one {# figurine} other {# figurines}} et {entries, plural, one {# entrée} other {# entrées}}',
    'Import {count, plural, one {# figure} other {# figures}} and {entries, plural, one {# entry} other {# entries}}',
  ],
  'tables.submit': [
    'Importer {count, plural, one {# figurine} other {# figurines}}',
    'Import {count, plural, one {# figure} other {# figures}}',
  ],
  'welcome.blank': ['Figurine vierge', 'Blank figure'],
  'welcome.importDetail': [
    'Des figurines exportées, ou une fiche PDF faite avec Matricule.',
    'Exported figures, or a PDF sheet made with Matricule.',
  ],
  'welcome.lead': [
    'Levez vos troupes, imprimez-les et menez-les au combat. Tout reste sur cet ordinateur.',
    'Raise your forces, print them and lead them into battle. Everything stays on this computer.',
  ],
}
