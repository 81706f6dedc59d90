/** A GM's roster: catalogue items, one of them overridden, custom ones, and a civilian with nothing. */
export const ROSTER_ROWS = [
  'Nom|Race|A|C|D|E|F|I|P|V|PV|PB|Armure|Bonus d’armure|Catégorie d’armure|Bonus de bouclier|Arme|Bonus d’arme|Dégâts|Types de dégâts|Compétences|Escouade|Étiquettes|Notes',
  'Maëlle Lebœuf|Humain|36|30|47|40|41|33|35|34|40|0|Armure de marine|6|moyenne|0|MA5B|2|15|B|Escalade 2, Fouille 1|Écho|garnison|Doit 20 €, et le sait.',
  'Inès Haugen|Humain|44|37|52|35|30|42|49|38|36|0|Tenue d’éclaireur|3|légère|0|Carabine d’éclaireur|3|21|B, P|Fouille 3|Écho||',
  'Père Aurélien|Humain|29|45|34|28|24|60|41|47|28|0||||0|||||||civils|',
  'Gezh|Kig-yar|51|21|48|26|23|31|56|28|24|0|Harnais léger|2|légère|5|Pistolet à plasma|||||Lance 3||',
  'Orsa ’Kelvamee|Sangheili|47|41|51|50|57|38|43|54|55|30|Cuirasse dorée|9|lourde|0|Lance d’apparat|2|14|E||Lance 3|officiers, acte 2|',
].map((line) => line.split('|'))

export const joined = (rows, delimiter = ',', ending = '\n') =>
  rows
    .map(
      (cells) =>
        cells.map((cell) => (cell.includes(delimiter) ? `"${cell}"` : cell)).join(delimiter) + ending,
    )
    .join('')

const HIGH = { '€': 0x80, '’': 0x92, '–': 0x96, œ: 0x9c, Œ: 0x8c }
const windows1252 = (text) => Uint8Array.from([...text], (letter) => HIGH[letter] ?? letter.charCodeAt(0))

const LONG = [
  'AGILITÉ',
  'CHARISME',
  'DEXTÉRITÉ',
  'ENDURANCE',
  'FORCE',
  'INTELLIGENCE',
  'PERCEPTION',
  'VOLONTÉ',
]

/** The same roster as French Excel saves it: a title, capitals, empty rows, stray spaces, signs, and nothing for 0. */
export function asFrenchExcel() {
  const [headings, ...body] = ROSTER_ROWS
  const empty = headings.map(() => '')
  const typed = body.map((cells) =>
    cells.map((cell, at) =>
      cell === '0' ? '' : at === 1 ? `${cell} ` : at === 17 && cell ? `+${cell}` : cell,
    ),
  )
  const top = headings.map((text, at) => LONG[at - 2] ?? text.toUpperCase())
  const rows = [empty.with(0, 'PNJ – acte 2'), empty, top, ...typed.toSpliced(2, 0, empty), empty]
  return windows1252(joined(rows, ';', '\r\n'))
}
