import { writeFileSync } from 'node:fs'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import { BLANK_PERSONA } from '@/core/character/persona'
import { campaignRecord, characterRecord } from '@tests/support/records'

// Usage: write-notes.ts FILE CHARACTERS PAGES. Each character has 80 words and each page 400, out of 27,000.
const [path, characters, pages] = process.argv.slice(2)
const SYLLABLES =
  'ba be bo da di do fa fi ka ke ko la li lo ma mi mo na ne no ra ri ro sa se so ta ti to vu'.split(' ')

let state = 1
const random = () => (state = (state * 48271) % 2147483647) / 2147483647
/** A few words are everywhere and most are rare, as in any language. */
function word() {
  const rank = Math.floor(27_000 ** random())
  return [rank, rank / 30, rank / 900].map((it) => SYLLABLES[Math.floor(it) % 30]).join('')
}
const line = (length) => Array.from({ length }, word).join(' ')
const names = Array.from({ length: Number(characters) }, () => line(2))
function link() {
  const index = Math.floor(random() * names.length)
  return `[[character:npc-${index}|${names[index]}]]`
}
const prose = (lines) =>
  Array.from({ length: lines }, () => `${line(18)} **${word()}** ${link()}.`).join('\n')

const records = [
  campaignRecord('campaign', { whole: true }),
  ...Array.from({ length: Number(characters) }, (_, index) =>
    characterRecord(`npc-${index}`, {
      ...{ name: names[index], role: 'npc', story: prose(2), gmNotes: prose(1) },
      persona: {
        ...BLANK_PERSONA,
        look: line(10),
        secret: index === 0 ? 'Hides a lighthouse key' : line(10),
      },
    }),
  ),
  ...Array.from({ length: Number(pages) }, (_, index) => ({
    id: `page-${index}`,
    type: 'page',
    data: {
      game: 'halo',
      campaignId: 'campaign',
      name: line(3),
      kind: 'lore',
      text: prose(20),
      handout: false,
    },
  })),
]
writeFileSync(path, writeMatricule({ content: 'characters', records }))
