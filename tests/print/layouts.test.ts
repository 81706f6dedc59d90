import { describe, expect, test } from 'vitest'
import { printDocument } from '@/print'
import { PAPERS } from '@/print/options'
import { PAPER_SIZES } from '@/print/layout/pages'
import { LANGUAGES } from '@/core/i18n/text'
import { readPdf } from '@tests/support/pdf'
import { readFont } from './characters'
import { fontsOf, missingFrom, outsideMargins, overlaps } from './geometry'
import { CASES, declaredLayouts, sampleFor } from './matter'

const settings = LANGUAGES.flatMap((language) => PAPERS.map((paper) => ({ language, paper })))

describe.each(await declaredLayouts())('$name', ({ game, layout, fillable }) => {
  describe.each(settings)('in $language on $paper', ({ language, paper }) => {
    test.each(CASES)('prints all of the %s case, within the margins and without overlap', async (kind) => {
      const { matter, words } = sampleFor(game, kind, language, fillable)
      const options = { language, paper, layout: layout.id, fillable, gmNotes: true }
      const { bytes, pages } = await printDocument(matter, options, readFont)
      const pdf = await readPdf(bytes)

      expect(outsideMargins(pdf)).toEqual([])
      expect(overlaps(pdf)).toEqual([])
      expect(missingFrom(pdf, words[layout.id] ?? words[layout.scope] ?? [])).toEqual([])
      expect(pdf.text.match(new RegExp(`\\b((${game}|print)\\.[a-z.]+|undefined|NaN)\\b`, 'gi'))).toBeNull()

      expect(pdf.pages).toHaveLength(pages)
      for (const { width, height, items } of pdf.pages) {
        expect([Math.min(width, height), Math.max(width, height)]).toEqual(PAPER_SIZES[paper])
        expect(items.length).toBeGreaterThan(3)
      }
      expect(pdf.title).toBeTruthy()
      expect(pdf.language).toMatch(new RegExp(`^${language}-`))
      const fonts = await fontsOf(bytes)
      expect(fonts).not.toEqual([])
      expect(fonts.filter(({ embedded }) => !embedded)).toEqual([])
    })
  })
})
