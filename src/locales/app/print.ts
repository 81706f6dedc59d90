import type { MessageTable } from '@/locales/table'

export const printMessages = {
  'print.page': ['Page {page} sur {pages}', 'Page {page} of {pages}'],
  'print.title': [
    '{count, plural, =1 {{name} – fiche de personnage} other {# fiches de personnage}}',
    '{count, plural, =1 {{name} – character sheet} other {# character sheets}}',
  ],
  'print.warning.substituted': [
    '{count, plural, one {Ce caractère manque à la police du PDF et a été remplacé} other {Ces caractères manquent à la police du PDF et ont été remplacés}} : {characters}',
    '{count, plural, one {The PDF’s font lacks this character, which was replaced} other {The PDF’s font lacks these characters, which were replaced}}: {characters}',
  ],
  'print.warning.portrait': [
    'Le portrait de « {name} » est illisible : la fiche a été imprimée sans lui.',
    'The portrait of “{name}” could not be read, so the sheet was printed without it.',
  ],
} satisfies MessageTable
