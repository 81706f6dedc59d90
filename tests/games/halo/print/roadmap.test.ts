import { expect, test } from 'vitest'
import { withGoals } from '@/games/halo/rules/roadmap/edits'
import { setScore } from '@/games/halo/rules/build'
import { dossierOf, marineSheet, readFont } from '@tests/print/characters'
import { outsideMargins, overlaps } from '@tests/print/geometry'
import { readPdf } from '@tests/support/pdf'
import { printSheets } from '@tests/support/print'

const sheet = withGoals(setScore(marineSheet(), 'perception', 40), [
  { uid: 'a', kind: 'score', id: 'perception', to: 50 },
  { uid: 'b', kind: 'talent', id: 'lost', name: 'Forgotten art' },
])

async function print(options = {}) {
  const { bytes } = await printSheets(
    [dossierOf(sheet)],
    { language: 'en', paper: 'a4', ...options },
    readFont,
  )
  return readPdf(bytes)
}

test('the plan prints each step with its cost, its total and its mission', async () => {
  const pdf = await print()
  expect(pdf.text).toMatch(
    /Perception 40 → 45.*80\s*80\s*After 1 mission.*Perception 45 → 50.*100\s*180\s*After 2 missions/s,
  )
  expect(pdf.text).toMatch(/Forgotten art\s*The library no longer offers it/)
  expect([...outsideMargins(pdf), ...overlaps(pdf)]).toEqual([])
})

test('its section can be left out', async () => {
  expect((await print({ omit: ['plan'] })).text).not.toContain('Forgotten art')
})
