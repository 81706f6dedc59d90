import { readFileSync, writeFileSync } from 'node:fs'
import { catalogueFor } from '@/formats/dossier'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import { run, seededDice } from '@/core/dice/step'
import { campaignRecord, characterRecord, game } from '@tests/support/records'
import { randomCharacter } from '../support/random-character'

// Usage: write-crowd.ts FILE COUNT < portrait.jpg (no portraits if it is empty)
const [path, count] = process.argv.slice(2)
const base64 = readFileSync(0).toString('base64')
const campaign = campaignRecord()
const setting = {
  catalogue: catalogueFor(game, campaign.data, () => undefined),
  rules: campaign.data.ruleset,
}
const dice = seededDice(1)

const records = Array.from({ length: Number(count) }, (_, index) => {
  const { name, sheet } = run(
    randomCharacter(setting, {}, () => crypto.randomUUID()),
    dice,
  )
  const portraitId = base64 && index % 10 === 0 ? crypto.randomUUID() : null
  const character = characterRecord(crypto.randomUUID(), {
    name,
    sheet,
    portraitId,
    role: 'npc',
    tags: [`act ${index % 7}`],
  })
  return portraitId
    ? [character, { id: portraitId, type: 'portrait', data: { mime: 'image/jpeg', base64 } }]
    : [character]
})
writeFileSync(path, writeMatricule({ content: 'characters', records: [campaign, ...records.flat()] }))
