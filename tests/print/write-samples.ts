// Writes every layout's samples into a folder, to check or to look at: tsx tests/print/write-samples.ts FOLDER
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { printDocument } from '@/print'
import { printDecks } from '@/echo/print'
import { readFont } from './characters'
import { DECK_SAMPLES } from '@tests/echo/print/samples'
import { CASES, declaredLayouts, sampleFor } from './matter'
import { missionSample } from './missions'

/** Between them, the cases go through both languages, both papers and both inks. */
const SETTINGS = {
  empty: { language: 'en', paper: 'a4', ink: 'saving' },
  typical: { language: 'fr', paper: 'a4', ink: 'colour' },
  extreme: { language: 'en', paper: 'letter', ink: 'colour' },
} as const

const [folder = 'out/samples'] = process.argv.slice(2)
mkdirSync(folder, { recursive: true })
for (const { name, game, layout, fillable } of await declaredLayouts()) {
  for (const kind of CASES) {
    const { matter } = sampleFor(game, kind, SETTINGS[kind].language, fillable)
    const { bytes } = await printDocument(
      matter,
      { ...SETTINGS[kind], layout: layout.id, fillable },
      readFont,
    )
    writeFileSync(join(folder, `${name} ${kind}.pdf`.replaceAll(' ', '-')), bytes)
  }
}
for (const kind of CASES) {
  const { bytes } = await printDecks([DECK_SAMPLES[kind]], SETTINGS[kind], readFont)
  writeFileSync(join(folder, `echo-deck-${kind}.pdf`), bytes)
}
for (const kind of CASES) {
  for (const gmNotes of [false, true]) {
    const options = { ...SETTINGS[kind], layout: 'mission', gmNotes }
    const { bytes } = await printDocument(await missionSample(kind, gmNotes), options, readFont)
    writeFileSync(join(folder, `mission-${gmNotes ? 'gm' : 'players'}-${kind}.pdf`), bytes)
  }
}
