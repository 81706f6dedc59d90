import { describe, expect, test, vi } from 'vitest'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import { runPdfJob } from '@/host/pdf-job'
import type { PdfWorkerMessage } from '@/host/pdf-runner'
import { translatorFor } from '@/locales/translator'
import { printDecks } from '@/echo/print'
import { ACTION_ICONS, DEMAND_ICONS } from '@/echo/print/icons'
import { Canvas } from '@/print/layout/canvas'
import { PAPERS, type PrintOptions } from '@/print/options'
import { LANGUAGES } from '@/core/i18n/text'
import { ACTIONS, CONDITIONS, deckSchema, type Card, type Deck } from '@/core/echo/deck'
import { describeAction, describeCondition, nameAction } from '@/echo/rules/wording'
import { readPdf } from '@tests/support/pdf'
import { readFont } from '@tests/print/characters'
import { DECK_SAMPLES } from './samples'
import { missingFrom, outsideMargins, overlaps } from '@tests/print/geometry'

const { empty, typical, extreme } = DECK_SAMPLES
const MM = 72 / 25.4

async function print(decks: Deck[], options: Partial<PrintOptions> = {}) {
  return readPdf((await printDecks(decks, { language: 'en', paper: 'a4', ...options }, readFont)).bytes)
}

test('each action has an icon of its own, in the commands that a page understands', () => {
  const paths = ACTIONS.map((action) => ACTION_ICONS[action])
  expect(new Set(paths).size).toBe(18)
  for (const path of paths) expect(path).toMatch(/^M[MLCZ\d. ]+$/)
})

describe.each(PAPERS)('a deck on %s', (paper) => {
  test('takes two pages of nine cards, 63 by 88 mm between the cut marks, and a legend', async () => {
    const line = vi.spyOn(Canvas.prototype, 'line')
    const { pages, title } = await print([typical], { paper })
    const marks = line.mock.calls
      .map(([[from, to]]) => ({ from: from!, to: to! }))
      .filter(({ from, to }) => Math.hypot(to[0] - from[0], to[1] - from[1]) < 10)
    line.mockRestore()
    function pitches(axis: 0 | 1): string[] {
      const places = [
        ...new Set(marks.filter(({ from, to }) => from[axis] === to[axis]).map(({ from }) => from[axis])),
      ]
      return places.slice(1).map((place, index) => ((place - places[index]!) / MM).toFixed(1))
    }
    expect(marks).toHaveLength(2 * 16)
    expect(pitches(0)).toEqual(['63.0', '63.0', '63.0'])
    expect(pitches(1)).toEqual(['88.0', '88.0', '88.0'])

    expect(title).toBe('ECHO – Balanced')
    expect(pages).toHaveLength(3)
    const numbers = pages.slice(0, 2).flatMap(({ text }) => text.match(/\d+ \/ 18/g))
    expect(numbers).toEqual(Array.from({ length: 18 }, (_, index) => `${index + 1} / 18`))
    expect(pages[0]!.text.match(/Balanced HOUSE.*?DV8.*?Crusher100.*?share-alike/g)).toHaveLength(9)
  })
})

test('a card shows its conditions, then its rows from left to right, with a choice on two lines', async () => {
  const card: Card = {
    conditions: { E: true, C: false, H: null, O: true },
    echo: ['groupHalf', 'run'],
    general: [{ either: [['charge'], ['takeCover', 'ranged']] }],
    hero: ['killHero', 'burn'],
  }
  const shape = vi.spyOn(Canvas.prototype, 'shape')
  const { pages } = await print([{ ...empty, cards: [card] }])
  const names = new Map(Object.entries({ ...ACTION_ICONS, ...DEMAND_ICONS }).map(([id, path]) => [path, id]))
  const drawn = shape.mock.calls.slice(0, 11).map(([path, [x, y]]) => ({ id: names.get(path), x, y }))
  shape.mockRestore()
  const lines = [...new Set(drawn.map(({ y }) => y))]
    .sort((a, b) => a - b)
    .map((top) =>
      drawn
        .filter(({ y }) => y === top)
        .sort((a, b) => a.x - b.x)
        .map(({ id }) => id),
    )
  expect(lines).toEqual([
    ['holds', 'fails', 'ignored', 'holds'],
    ['groupHalf', 'run'],
    ['charge'],
    ['takeCover', 'ranged'],
    ['killHero', 'burn'],
  ])
  expect(pages[0]!.text).toContain('GENERAL Charge! OR Take cover At range HERO')
  // It has no credit of its own.
  expect(pages[0]!.text).toContain('DV8')
})

describe.each(LANGUAGES)('in %s', (language) => {
  const { say } = translatorFor(language)

  test('the legend explains every action and condition on one page', async () => {
    const pdf = await print([typical], { language, paper: 'letter' })
    const words = [
      ...ACTIONS.flatMap((it) => [nameAction(it), describeAction(it)]),
      ...CONDITIONS.map((it) => describeCondition(it)),
    ]
    expect(missingFrom({ ...pdf, text: pdf.pages[2]!.text }, words.map(say))).toEqual([])
    expect(pdf.pages).toHaveLength(3)
    expect(pdf.text).not.toContain('echo.')
    expect(overlaps(pdf)).toEqual([])
  })

  test('the fullest deck keeps to its cards, names every action, and loses none of its text', async () => {
    expect(deckSchema.parse(extreme)).toEqual(extreme)
    const pdf = await print([extreme], { language, paper: 'letter' })
    const sheets = pdf.pages.slice(0, 12)
    const text = sheets.map((page) => page.text).join(' ')
    expect(text.match(/\d+ \/ 108/g)).toHaveLength(108)
    expect(text).toContain('<b>{count}</b> (Жук) \\…')
    expect(
      missingFrom(
        { ...pdf, text },
        ACTIONS.map((it) => say(nameAction(it))),
      ),
    ).toEqual([])
    expect(missingFrom(pdf, [extreme.name, extreme.credit])).toEqual([])

    const left = (612 - 3 * 63 * MM) / 2
    const column = (x: number): number => Math.floor((x - left) / (63 * MM))
    const items = sheets.flatMap((page) => page.items)
    expect(items.filter(({ x, width }) => column(x - 9) !== column(x + width + 9))).toEqual([])
    expect(outsideMargins(pdf)).toEqual([])
    expect(overlaps(pdf)).toEqual([])
  })
})

test('the PDF worker prints the decks of a pack, each from a new page, with one legend', async () => {
  const data = { game: 'halo', name: 'Pack', entries: [], tables: {}, decks: [empty, typical] }
  const bytes = writeMatricule({ content: 'pack', records: [{ id: 'pack', type: 'pack', data }] })
  const message: PdfWorkerMessage[] = []
  await runPdfJob({ bytes, options: { language: 'fr', paper: 'a4' } }, readFont, (it) => message.push(it))
  expect(message.slice(-2)).toMatchObject([{ file: { pages: 4, warnings: [] } }, { done: true }])
})
