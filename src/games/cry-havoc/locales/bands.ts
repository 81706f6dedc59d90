import type { MessageTable } from '@/locales/table'

/** Bands: their screen, their spreadsheets and their printed pages. */
export const bandMessages = {
  'cry-havoc.band.new': ['Nouvelle bande', 'New band'],
  'cry-havoc.band.none': [
    'Aucune bande. Levez la vôtre, ou prenez les deux bandes prêtes à jouer.',
    'No band yet. Raise your own, or take the two ready-made ones.',
  ],
  'cry-havoc.band.commander': ['Commandant', 'Commander'],
  'cry-havoc.band.noCommander': ['Aucun gradé ne commande.', 'Nobody with a grade is in command.'],
  'cry-havoc.band.outranked': [
    '{name} commande, alors que {senior} a un grade plus élevé.',
    '{name} is in command, although {senior} has a higher grade.',
  ],
  'cry-havoc.band.overBudget': [
    '{points, plural, one {# point} other {# points}} au-dessus du budget.',
    '{points, plural, one {# point} other {# points}} over budget.',
  ],
  'cry-havoc.band.unbalanced': [
    '{shooters} : les habiletés totalisent {sum, number, ::sign-always} au lieu de 0.',
    '{shooters}: marksmanship adds up to {sum, number, ::sign-always} instead of 0.',
  ],
  'cry-havoc.band.marksmanshipHint': [
    'De −3 (le meilleur) à +3, ajoutée au dé de tir. Le total de chaque catégorie de la bande doit faire 0.',
    'From −3 (the best) to +3, added to the shooting die. Each category of the band must add up to 0.',
  ],
  'cry-havoc.band.sum': [
    '{sum, plural, =0 {Total 0} other {Total {sum, number, ::sign-always}}}',
    '{sum, plural, =0 {Total 0} other {Total {sum, number, ::sign-always}}}',
  ],
  'cry-havoc.band.shooters.bow': ['Archers', 'Archers'],
  'cry-havoc.band.shooters.crossbow': ['Arbalétriers', 'Crossbowmen'],
  'cry-havoc.band.shooters.sling': ['Frondeurs', 'Slingers'],
  'cry-havoc.band.shooters.thrown': ['Lanceurs', 'Throwers'],
  'cry-havoc.band.together': ['Il faut, sur une même figurine : {what}', 'Needs, on one figure: {what}'],
  'cry-havoc.band.all': ['Tous', 'Everyone'],
  'cry-havoc.band.some': [
    '{names}{others, plural, =0 {} one { et # autre} other { et # autres}}',
    '{names}{others, plural, =0 {} one { and # other} other { and # others}}',
  ],

  'cry-havoc.import.none': ['Sans', 'None'],
  'cry-havoc.import.plainScores': [
    'Sans profil du catalogue, les scores absents sont ceux d’un simple piéton (6-4-8).',
    'With no catalogue profile, missing scores are those of a plain footman (6-4-8).',
  ],
  'cry-havoc.import.badMorale': [
    '« {found} » : le moral va de 1 à 20.',
    '“{found}”: morale runs from 1 to 20.',
  ],
  'cry-havoc.import.cost': [
    'Ce coût n’est pas celui que donne le calcul, qui est gardé. Pour l’imposer, utilisez la colonne « Coût fixe ».',
    'This is not the cost that is worked out, which is kept. To impose one, use the “Fixed cost” column.',
  ],
  'cry-havoc.import.lost.state': ['Blessures et états', 'Wounds and states'],
  'cry-havoc.import.lost.figures': ['Les valeurs modifiées de {name}', 'The edited figures of {name}'],

  'cry-havoc.print.list': ['Liste de bande', 'Band list'],
  'cry-havoc.print.list.hint': [
    'Une ligne par figurine, avec les points, le commandement, les tactiques et les formations.',
    'One line for each figure, with points, command, tactics and formations.',
  ],
  'cry-havoc.print.cards': ['Cartes', 'Cards'],
  'cry-havoc.print.cards.hint': [
    'Une carte à jouer par figurine, neuf par page.',
    'A playing card for each figure, nine to a page.',
  ],
  'cry-havoc.print.counters': ['Pions', 'Counters'],
  'cry-havoc.print.counters.hint': [
    'Des pions de 20 mm à plier en deux, avec toutes leurs faces, montures et animaux compris.',
    '20 mm counters to fold in two, with all their faces, mounts and animals included.',
  ],
  'cry-havoc.print.sheet': ['Fiche de figurine', 'Figure sheet'],
  'cry-havoc.print.sheet.hint': [
    'Une page par figurine, avec ce qu’elle peut faire et ce qui lui manque.',
    'A page for each figure, with what it can do and what it lacks.',
  ],
  'cry-havoc.print.loose': ['Figurines sans bande', 'Figures with no band'],
  'cry-havoc.print.spent': [
    '{points, number} / {budget, number} pts',
    '{points, number} / {budget, number} pts',
  ],
  'cry-havoc.print.rules': ['Règles', 'Rules'],
  'cry-havoc.print.losses': ['Blessé, tué', 'Hurt, dead'],
  'cry-havoc.print.missiles': ['Tir (cases)', 'Shooting (hexes)'],
  'cry-havoc.print.figure': ['Figurine', 'Figure'],
  'cry-havoc.print.legend': [
    'ATT-DEF-MVT. ◆ : imprimé dans les règles. Personnages, blessures et portées : valeurs maison ou les vôtres.',
    'ATT-DEF-MVT. ◆: printed in the rules. People, wounded faces and ranges are house figures or your own.',
  ],
  'cry-havoc.print.fold': [
    'Découper, puis plier sur le pointillé. • Élite ; un nombre signé est l’habileté au tir. Seuls les scores marqués ◆ viennent des règles.',
    'Cut out, then fold on the dotted line. • Elite; a signed number is marksmanship. Only scores marked ◆ come from the rules.',
  ],
  'cry-havoc.print.sequel': ['suite {part}/{parts}', 'continued {part}/{parts}'],
} satisfies MessageTable
