import { PDFDocument } from 'pdf-lib'
import { describe, expect, test, vi } from 'vitest'
import { drawing, drawLaid, headed, row, stack, type Block } from '@/print/layout/block'
import { Canvas } from '@/print/layout/canvas'
import { paginate } from '@/print/layout/flow'
import { Fonts } from '@/print/layout/fonts'
import { table } from '@/print/layout/table'
import { INK, STYLES } from '@/print/layout/theme'
import { track, unitFor } from '@/print/layout/track'
import { wrap } from '@/print/layout/wrap'
import { readFont } from './characters'

const pdf = await PDFDocument.create()
const fonts = await Fonts.embed(pdf, readFont)
const canvas = new Canvas(pdf.addPage())

describe('wrapping', () => {
  const lines = (text: string, width: number): string[] =>
    wrap([[text, STYLES.body]], width, fonts).map(({ fragments }) => fragments.map((it) => it.text).join(''))

  test('keeps blank lines, whatever ends them', () => {
    expect(lines('one\r\n\r\ntwo\n', 100)).toEqual(['one', '', 'two', ''])
  })

  test('never breaks at a no-break space', () => {
    expect(lines('00 00\u00a0!', 22)).toEqual(['00', '00\u00a0!'])
  })

  test('cuts a word only when it is wider than a line', () => {
    expect(lines('0 000000000000', 25)).toEqual(['0', '00000', '00000', '00'])
  })
})

describe('page flow', () => {
  let drawn: string[] = []
  const bar = (name: string, height = 10): Block => drawing(height, (_, { y }) => drawn.push(`${name}@${y}`))
  const pagesOf = (block: Block, height: number): string[] =>
    paginate(block(100, fonts), height).map((page) => {
      drawn = []
      drawLaid(page, canvas, 0, 0)
      return drawn.join(' ')
    })

  test('keeps a heading with what follows', () => {
    expect(pagesOf(stack([bar('a', 15), headed(bar('title'), bar('b'))]), 30)).toEqual([
      'a@0',
      'title@0 b@10',
    ])
  })

  test('repeats the header of a table that is cut, and of no other', () => {
    const tables = [table(bar('H'), [bar('a'), bar('b'), bar('c')]), table(bar('K'), [bar('d')])]
    expect(pagesOf(row(tables), 30)).toEqual(['H@0 a@10 b@20 K@0 d@10', 'H@0 c@10'])
  })

  test('leaves no gap for an empty table', () => {
    expect(pagesOf(stack([bar('a'), table(bar('H'), []), bar('b')], 5), 99)).toEqual(['a@0 b@15'])
  })

  test('gets past a piece that is taller than a page', () => {
    expect(pagesOf(stack([bar('a', 50), bar('b')]), 30)).toEqual(['a@0', 'b@0'])
  })
})

describe('tracks', () => {
  test.each([
    { points: 12, spent: 3, unit: 1, boxes: 12, strokes: 6 },
    { points: 12, spent: 7, unit: 5, boxes: 3, strokes: 3 },
    { points: 12, spent: 12, unit: 5, boxes: 3, strokes: 6 },
    { points: 12, spent: -4, unit: 1, boxes: 12, strokes: 0 },
  ])('cross out $spent of $points, $unit to a box', ({ points, spent, unit, boxes, strokes }) => {
    const own = new Canvas(canvas.page)
    const spies = [vi.spyOn(own, 'rect'), vi.spyOn(own, 'line')]
    drawLaid(track(points, spent, { size: 8, color: INK }, unit)(100, fonts), own, 0, 0)
    expect(spies.map((spy) => spy.mock.calls.length)).toEqual([boxes, strokes])
  })

  test('take the smallest round unit that fits', () => {
    expect([20, 21, 999].map((points) => unitFor(points, 100, 8, 2))).toEqual([1, 2, 50])
  })
})

test('Greek capitals drop their accent, and French ones keep it', () => {
  expect(fonts.prepare('Αθηνά ψυχή Inès', 'regular', true).text).toBe('ΑΘΗΝΑ ΨΥΧΗ INÈS')
})
