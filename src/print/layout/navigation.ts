import { sumBy } from 'es-toolkit/math'
import { PDFHexString, PDFName, type PDFDocument, type PDFPage, type PDFRef } from 'pdf-lib'
import type { Canvas, Rect } from './canvas'

export interface Bookmark {
  title: string
  page: PDFPage
  children?: Bookmark[]
}

/** Makes an area of the page a link to the top of another. */
export function link({ page }: Canvas, { x, y, width, height }: Rect, target: PDFPage): void {
  const { context } = page.doc
  const top = page.getHeight() - y
  const annotation = context.obj({
    Type: 'Annot',
    Subtype: 'Link',
    Rect: [x, top - height, x + width, top],
    Border: [0, 0, 0],
    Dest: [target.ref, 'XYZ', null, null, null],
  })
  page.node.addAnnot(context.register(annotation))
}

const countOf = (bookmarks: readonly Bookmark[]): number =>
  sumBy(bookmarks, ({ children = [] }) => 1 + countOf(children))

/** Writes one level of the outline, and gives what its parent says of it. */
function branch(
  pdf: PDFDocument,
  bookmarks: readonly Bookmark[],
  parent: PDFRef,
): { First?: PDFRef; Last?: PDFRef; Count?: number } {
  const { context } = pdf
  const items = bookmarks.map((bookmark) => ({ ...bookmark, ref: context.nextRef() }))
  items.forEach(({ title, page, children = [], ref }, index) => {
    const item = context.obj({
      Title: PDFHexString.fromText(title),
      Parent: parent,
      Prev: items[index - 1]?.ref,
      Next: items[index + 1]?.ref,
      Dest: [page.ref, 'XYZ', null, null, null],
      ...branch(pdf, children, ref),
    })
    context.assign(ref, item)
  })
  return items.length > 0 ? { First: items[0]?.ref, Last: items.at(-1)?.ref, Count: countOf(bookmarks) } : {}
}

/** The reader's side panel, open from the start. */
export function setBookmarks(pdf: PDFDocument, bookmarks: readonly Bookmark[]): void {
  const root = pdf.context.nextRef()
  pdf.context.assign(root, pdf.context.obj({ Type: 'Outlines', ...branch(pdf, bookmarks, root) }))
  pdf.catalog.set(PDFName.of('Outlines'), root)
  pdf.catalog.set(PDFName.of('PageMode'), PDFName.of('UseOutlines'))
}
