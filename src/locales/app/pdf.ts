import type { MessageTable } from '@/locales/table'

/** The data that a PDF carries, and the fields that come back in it. */
export const pdfMessages = {
  'pdf.attachment': [
    'Les personnages de ce document, à importer dans Matricule',
    'The characters of this document, to import into Matricule',
  ],
  'pdf.excerpt': ['Entrées jointes à un PDF', 'Entries carried by a PDF'],
  'pdf.addedNotes': ['Nouvelles notes', 'New notes'],
  'pdf.howToFill': [
    'Fiche à remplir : modifiez les valeurs encadrées et les notes, enregistrez le fichier (sans l’imprimer en PDF) et renvoyez-le au MJ.',
    'Fillable sheet: change the framed values and the notes, save the file (do not print it to PDF) and send it back to the GM.',
  ],

  'pdf.foreign': ['ce fichier n’est pas un PDF', 'this file is not a PDF'],
  'pdf.damaged': [
    'ce PDF est endommagé : demandez-en une autre copie',
    'this PDF is damaged: ask for another copy',
  ],
  'pdf.cutShort': [
    'ce PDF est incomplet : son envoi a sans doute été interrompu',
    'this PDF is cut short: its transfer was probably interrupted',
  ],
  'pdf.encrypted': [
    'ce PDF est chiffré : enregistrez-en une copie sans mot de passe ni restriction',
    'this PDF is encrypted: save a copy with no password or restriction',
  ],
  'pdf.noData': [
    'ce PDF ne contient aucune donnée de personnage. Seuls les personnages exportés par Matricule en portent, et les imprimer en PDF les efface, comme parfois les fusionner',
    'this PDF holds no character data. Only characters exported by Matricule carry it, and printing them to PDF removes it, as merging them may',
  ],
  'pdf.fieldsOnly': [
    'ce PDF a gardé ses champs mais perdu les données du personnage : ouvrez-le dans l’application qui a déjà ce personnage',
    'this PDF has kept its fields but lost its character data: open it in the app that already has this character',
  ],
  'pdf.lost': [
    'ce PDF n’a pas les données de personnage {count, plural, one {de la page} other {des pages}} {pages}, sans doute perdues à la fusion. Importez le fichier d’origine.',
    'this PDF lacks the character data of {count, plural, one {page} other {pages}} {pages}, which merging probably dropped. Import the original file.',
  ],
  'pdf.doubled': [
    'Ce PDF contient plusieurs versions de {names} : chacune devient un personnage à part.',
    'This PDF holds several versions of {names}: each becomes a character of its own.',
  ],

  'pdf.kept.typed': ['cette fiche a été remplie', 'this sheet has been filled in'],
  'pdf.kept.foreign': ['ce PDF ne vient pas de Matricule', 'this PDF was not made by Matricule'],
  'pdf.kept.comments': ['ce PDF a été annoté', 'this PDF has comments on it'],
  'pdf.kept.changed': ['un autre programme a modifié ce PDF', 'another program has changed this PDF'],

  'pdf.flattened': [
    '{count, plural, one {# champ a disparu} other {# champs ont disparu}} du PDF, sans doute aplati : ce qui y était saisi est illisible.',
    '{count, plural, one {# field is} other {# fields are}} gone from the PDF, which was probably flattened: what was typed there cannot be read.',
  ],
  'pdf.field.refused': [
    '{field} : « {typed} » n’est pas repris. {cause}',
    '{field}: “{typed}” is not taken. {cause}',
  ],
  'pdf.field.emptied': [
    '{field} : le champ a été vidé, rien n’est repris. Pour zéro, il faut saisir 0.',
    '{field}: the field was emptied, so nothing is taken. For zero, type 0.',
  ],
  'pdf.field.relative': ['Il faut le nouveau total, sans signe.', 'Enter the new total, with no sign.'],
  'pdf.field.twoValues': [
    'Ce champ figure deux fois, avec deux valeurs.',
    'This field appears twice, with two values.',
  ],
  'pdf.field.gone': ['Le personnage ne l’a plus.', 'The character no longer has this.'],
  'pdf.field.tooLong': [
    'Les notes dépasseraient {max, number} caractères.',
    'The notes would be over {max, number} characters.',
  ],
  'pdf.field.conflict': [
    '{field} : {printed, number} à l’impression, {typed, number} saisi, mais {here, number} ici à présent.',
    '{field}: printed as {printed, number} and typed as {typed, number}, but now {here, number} here.',
  ],
  'pdf.field.notesConflict': [
    'Les notes ont aussi changé ici depuis l’impression : celles du PDF les remplaceraient.',
    'The notes have also changed here since printing: the PDF’s would replace them.',
  ],

  'pdf.typed': ['Saisi dans les champs :', 'Typed in the fields:'],
  'pdf.untouched': [
    'Rien n’a été saisi dans les champs : ceci est le personnage tel qu’il a été imprimé.',
    'Nothing was typed in the fields: this is the character as it was printed.',
  ],
  'pdf.reviewLead': [
    'Voici ce qui a été saisi dans {name}. Le reste de votre version ne bouge pas.',
    'This is what was typed in {name}. The rest of your version stays as it is.',
  ],
  'pdf.notices': ['À vérifier', 'To check'],
  'pdf.nothingTaken': ['Aucune modification à reprendre.', 'There is no change to take.'],
  'pdf.compareWhole': [
    'Comparer aussi le reste du personnage, tel qu’il a été imprimé',
    'Also compare the rest of the character, as it was printed',
  ],
  'pdf.leave': ['Ne rien reprendre', 'Take nothing'],
} satisfies MessageTable
