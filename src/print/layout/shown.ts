import type { PDFPage } from 'pdf-lib'

const shown = new WeakMap<PDFPage, readonly string[]>()

/** Notes whose sheets, rows or cards a page has. Their data then goes wherever the page is copied. */
export function noteShown(page: PDFPage, characterIds: readonly string[]): void {
  shown.set(page, [...new Set(characterIds)])
}

export const shownOn = (page: PDFPage): readonly string[] => shown.get(page) ?? []
