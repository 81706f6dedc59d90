import { moved, type Laid, type Piece } from './block'

/** Headers of the tables that the break has cut, for the top of the next page. */
function repeatedHeaders(placed: Piece[], carried: Piece[], top: number): Laid {
  const begun = new Set(placed.map(({ header }) => header?.laid))
  const repeated: Laid = { height: top, pieces: [] }
  for (const { header, x } of carried) {
    if (!header || !begun.delete(header.laid)) continue
    repeated.pieces.push(...moved(header.laid, x + header.offset, top))
    repeated.height = Math.max(repeated.height, top + header.laid.height)
  }
  return repeated
}

/**
 * Cuts laid-out content into pages of `height`, starting `laterTop` down on all but the first.
 * Each page's own height is what it uses.
 */
export function paginate(content: Laid, height: number, laterTop = 0): Laid[] {
  const pages: Laid[] = []
  let pending = content.pieces
  let headers: Laid = { height: 0, pieces: [] }
  do {
    const top = pending.reduce((least, { y }) => Math.min(least, y), Infinity)
    const shift = headers.height - top
    // The topmost piece is always taken, so that even one taller than a page cannot stall the flow.
    const fits = ({ y, needs }: Piece): boolean => y === top || y + shift + needs <= height
    const placed = pending.filter(fits)
    const pieces = [...headers.pieces, ...moved({ height, pieces: placed }, 0, shift)]
    pages.push({ height: pieces.reduce((low, piece) => Math.max(low, piece.y + piece.height), 0), pieces })
    pending = pending.filter((piece) => !fits(piece))
    headers = repeatedHeaders(placed, pending, laterTop)
  } while (pending.length > 0)
  return pages
}
