import type { MessageTable } from '@/locales/table'

export const printMessages = {
  'print.page': ['Page {page} sur {pages}', 'Page {page} of {pages}'],
  'print.title': [
    '{count, plural, =1 {{name} – fiche de personnage} other {# fiches de personnage}}',
    '{count, plural, =1 {{name} – character sheet} other {# character sheets}}',
  ],
  'print.layout.sheet': ['Fiche de personnage', 'Character sheet'],
  'print.layout.sheet.hint': [
    'Tout ce qu’il faut en combat tient sur la première page.',
    'All that a fight needs is on the first page.',
  ],
  'print.layout.booklet': ['Livret', 'Booklet'],
  'print.layout.booklet.hint': [
    'Les fiches par escouade, avec sommaire et signets.',
    'The sheets by squad, with contents and bookmarks.',
  ],
  'print.section.portrait': ['Portrait', 'Portrait'],
  'print.section.reminders': ['Rappels de règles', 'Rules reminders'],
  'print.section.skills': ['Compétences', 'Skills'],
  'print.section.talents': ['Talents et protection', 'Talents and protection'],
  'print.section.inventory': ['Équipement', 'Equipment'],
  'print.noLayout': [
    'Ce jeu n’a pas de mise en page « {layout} ». Il propose : {layouts}.',
    'This game has no “{layout}” layout. It has: {layouts}.',
  ],
  'print.noFight': ['Il n’y a aucun combat à imprimer.', 'There is no fight to print.'],
  'print.warning.substituted': [
    '{count, plural, one {Ce caractère manque à la police du PDF et a été remplacé} other {Ces caractères manquent à la police du PDF et ont été remplacés}} : {characters}',
    '{count, plural, one {The PDF’s font lacks this character, which was replaced} other {The PDF’s font lacks these characters, which were replaced}}: {characters}',
  ],
  'print.warning.portrait': [
    'Le portrait de « {name} » est illisible : la fiche a été imprimée sans lui.',
    'The portrait of “{name}” could not be read, so the sheet was printed without it.',
  ],
} satisfies MessageTable
