import type { MessageTable } from '@/locales/table'

/** A figure’s sheet, and the terms of its numbers. */
export const sheetMessages = {
  'cry-havoc.term.atLeast': ['Jamais moins de {floor}', 'Never less than {floor}'],
  'cry-havoc.term.huntMaster': [
    'Veneur : un grade de plus, pour ses créatures',
    'Hunt master: one grade up, for his creatures',
  ],
  'cry-havoc.term.staff': ['État-major : un grade de plus', 'Staff: one grade up'],
  'cry-havoc.term.times': ['× {factor, number}', '× {factor, number}'],
  'cry-havoc.term.roundedUp': ['Arrondi au-dessus', 'Rounded up'],
  'cry-havoc.term.counted': [
    '{count, plural, one {{name}} other {{name} × #}}',
    '{count, plural, one {{name}} other {{name} × #}}',
  ],
  'cry-havoc.term.pair': ['{name} {value}', '{name} {value}'],
  'cry-havoc.term.points': [
    '{points, plural, one {# point} other {# points}}',
    '{points, plural, one {# point} other {# points}}',
  ],
  'cry-havoc.term.marksmanship': [
    'Habileté {marksmanship, number, ::sign-always}',
    'Marksmanship {marksmanship, number, ::sign-always}',
  ],

  'cry-havoc.animals.unled.person': ['{name} n’est pas un animal.', '{name} is not an animal.'],
  'cry-havoc.animals.unled.beast': [
    '{name} : il faut la règle Compagnon, ou Vénerie pour un animal de meute.',
    '{name} needs the Companion rule, or Hunt master for a pack animal.',
  ],
  'cry-havoc.animals.unled.bird': [
    '{name} : il faut la règle Fauconnerie ou Compagnon.',
    '{name} needs the Falconry or Companion rule.',
  ],
  'cry-havoc.animals.unled.swarm': [
    '{name} : il faut la règle Vénerie.',
    '{name} needs the Hunt master rule.',
  ],
  'cry-havoc.animals.reserved': ['{name} : réservé aux {people}.', '{name} is reserved to the {people}.'],
  'cry-havoc.animals.oneCompanion': [
    'La règle Compagnon ne vaut que pour un seul animal.',
    'The Companion rule covers a single animal.',
  ],
  'cry-havoc.animals.oneKind': [
    'Un veneur ne mène qu’un seul type de créature.',
    'A hunt master leads a single kind of creature.',
  ],

  'cry-havoc.sheet.tired': ['Fatigué', 'Tired'],
  'cry-havoc.sheet.dismounted': ['Démonté', 'Dismounted'],
  'cry-havoc.sheet.mount.wounded': ['Monture blessée', 'Mount wounded'],
  'cry-havoc.sheet.mount.dead': ['Monture tuée', 'Mount killed'],
  'cry-havoc.sheet.rising': ['Se relever (PM)', 'Rising (MP)'],
  'cry-havoc.sheet.radius': ['RCD', 'Command radius'],
  'cry-havoc.sheet.voice': ['Portée de la voix', 'Voice range'],
  'cry-havoc.sheet.leash': ['Rayon de la meute', 'Pack range'],
  'cry-havoc.sheet.equipment': ['Équipement', 'Equipment'],
  'cry-havoc.sheet.animals': ['Animaux', 'Animals'],
  'cry-havoc.sheet.tactics': ['Tactiques', 'Tactics'],
  'cry-havoc.sheet.formations': ['Formations', 'Formations'],
  'cry-havoc.sheet.state': ['État', 'State'],
  'cry-havoc.sheet.post': ['{who} ({count} sur {places})', '{who} ({count} of {places})'],
  'cry-havoc.sheet.missing': ['Il faut : {what}', 'Needs: {what}'],
  'cry-havoc.sheet.available': ['{count} sur {of}', '{count} of {of}'],
  'cry-havoc.sheet.tab.figure': ['Figurine', 'Figure'],
  'cry-havoc.sheet.tab.tactics': ['Tactiques et formations', 'Tactics and formations'],
  'cry-havoc.sheet.tab.notes': ['Notes', 'Notes'],
  'cry-havoc.sheet.formationsHint': [
    'Celles où cette figurine peut tenir sa place. L’écran de sa bande dit si l’effectif y est.',
    'Those in which this figure can take its place. Its band’s screen says whether there are enough.',
  ],
  'cry-havoc.sheet.health': ['Santé', 'Health'],
  'cry-havoc.sheet.stunnedTurns': ['Assommé (tours)', 'Stunned (turns)'],
  'cry-havoc.sheet.mountHealth': ['Santé de la monture', 'Mount’s health'],
  'cry-havoc.sheet.horse.healthy': ['Indemne', 'Healthy'],
  'cry-havoc.sheet.horse.wounded': ['Blessée', 'Wounded'],
  'cry-havoc.sheet.horse.dead': ['Tuée', 'Dead'],
  'cry-havoc.sheet.companionMount': ['Monture compagnon', 'Companion mount'],
  'cry-havoc.sheet.marksmanship': ['Habileté', 'Marksmanship'],
  'cry-havoc.sheet.fixedCostHint': ['0 : selon la formule', '0: by the formula'],
  'cry-havoc.sheet.faces': ['Faces du pion', 'Counter faces'],
  'cry-havoc.sheet.face': ['Face', 'Face'],
  'cry-havoc.sheet.source': ['Source', 'Source'],
  'cry-havoc.sheet.changeProfile': ['Changer de profil', 'Change profile'],
  'cry-havoc.sheet.standing': ['Statut et règles', 'Status and rules'],
  'cry-havoc.sheet.isElite': ['Élite (dès {code})', 'Elite (from {code})'],
  'cry-havoc.sheet.notElite': ['Élite dès {code}', 'Would be Elite at {code}'],
  'cry-havoc.sheet.copyOnly': ['Ne change que cette figurine.', 'Changes this figure only.'],
  'cry-havoc.sheet.add.weapon': ['Ajouter une arme', 'Add a weapon'],
  'cry-havoc.sheet.add.mount': ['Choisir une monture', 'Choose a mount'],
  'cry-havoc.sheet.add.profile': ['Ajouter un animal', 'Add an animal'],
  'cry-havoc.sheet.no.weapon': [
    'Sans arme. Une arme d’hast ou de tir ouvre d’autres tactiques.',
    'Unarmed. A polearm or a missile weapon opens up more tactics.',
  ],
  'cry-havoc.sheet.no.mount': [
    'À pied. Une monture ajoute les faces montées à son pion.',
    'On foot. A mount adds the mounted faces to its counter.',
  ],
  'cry-havoc.sheet.no.profile': [
    'Aucun. Il faut la règle Compagnon, Fauconnerie ou Vénerie pour en mener.',
    'None. Leading one takes the Companion, Falconry or Hunt master rule.',
  ],
  'cry-havoc.term.ranges': [
    'Portées {shortRange} / {mediumRange} / {longRange}',
    'Ranges {shortRange} / {mediumRange} / {longRange}',
  ],
} satisfies MessageTable
