import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate'
import readXlsxFile from 'read-excel-file/universal'
import { msg, Refusal } from '@/core/i18n/message'
import { refuseUnpacked, slicesOf } from '@/formats/bytes/gzip'
import { MAX_TABLE_COLUMNS, MAX_TABLE_ROWS, MAX_UNZIPPED_BYTES } from '@/formats/limits'
import { refuseHugeGrid, tidy, UNCALCULATED, type Cell, type Grid } from './grid'
import { placeOf, spreadMerges, worksheetsIn } from './merges'

const MAX_PARTS = 5000
const EMPTY_TAG = /<(?:\w+:)?(?:row|c) r="(\w+)"[^<>]*\/>/g
const BARE_FORMULA =
  /<((?:\w+:)?)c(\s[^<>]*)><\1f(?:\s[^<>]*)?(?:\/>|>[^<]*<\/\1f>)(<\1v ?\/>|<\1v><\/\1v>)?<\/\1c>/g
const ADDRESS = /\sr\s*=\s*["']([^"']*)/g

/** Counts what comes out, since the sizes that an archive declares may be lies. */
async function unzipXml(bytes: Uint8Array): Promise<Map<string, string>> {
  const parts = new Map<string, Uint8Array<ArrayBuffer>[]>()
  let total = 0
  let failure: Error | null = null
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return
    const chunks: Uint8Array<ArrayBuffer>[] = []
    parts.set(file.name, chunks)
    file.ondata = (error, chunk) => {
      failure ??= error
      if (error) return
      total += chunk.length
      chunks.push(chunk)
    }
    file.start()
  })
  archive.register(UnzipInflate)
  for (const slice of slicesOf(bytes)) {
    archive.push(slice)
    refuseUnpacked(total, MAX_UNZIPPED_BYTES)
    if (failure || parts.size > MAX_PARTS) throw new Refusal(msg('spreadsheet.badWorkbook'))
  }
  archive.push(new Uint8Array(), true)
  const texts = new Map<string, string>()
  for (const [name, chunks] of parts)
    texts.set(name, strFromU8(new Uint8Array(await new Blob(chunks).arrayBuffer())))
  return texts
}

/** Scripts write formulas without their results, and the reader would take those for empty cells. */
function markUncalculated(cell: string, prefix: string, attributes: string, emptyValue?: string): string {
  if (emptyValue && attributes.includes(' t="str"')) return cell
  const untyped = attributes.replace(/\st="\w*"/, '')
  return `<${prefix}c${untyped} t="str"><${prefix}v>${UNCALCULATED}</${prefix}v></${prefix}c>`
}

/** The reader fills in every cell up to the furthest one, so one stray address could exhaust memory. */
function checkedSheet(xml: string, sheetCount: number): string {
  // Formatting a whole column or row leaves empty cells at the far end of the sheet.
  const trimmed = xml.replace(EMPTY_TAG, (tag, address: string) => {
    const { row, column } = placeOf(address)
    return row > MAX_TABLE_ROWS || column > MAX_TABLE_COLUMNS ? '' : tag
  })
  let rows = 0
  let columns = 0
  for (const [, address = ''] of trimmed.matchAll(ADDRESS)) {
    const { row, column } = placeOf(address)
    rows = Math.max(rows, row)
    columns = Math.max(columns, column)
  }
  refuseHugeGrid(rows, columns)
  // All the sheets together get the room of one, and each of them may name this part.
  refuseHugeGrid((rows * columns * sheetCount) / MAX_TABLE_COLUMNS, columns)
  // The reader would take a failed formula for an empty cell; as text, "#REF!" gets reported.
  return trimmed.replace(BARE_FORMULA, markUncalculated).replaceAll(' t="e"', ' t="str"')
}

function cellOf(value: unknown): Cell {
  // Fifteen digits are what Excel shows: 0.1 + 0.2 is 0.3.
  if (typeof value === 'number') return Number(value.toPrecision(15))
  return typeof value === 'boolean' || value instanceof Date ? value : tidy(String(value ?? ''))
}

export async function readXlsx(bytes: Uint8Array): Promise<Grid[]> {
  try {
    const texts = await unzipXml(bytes)
    const worksheets = worksheetsIn(texts)
    const parts = [...texts].map(([name, xml]) => [
      name,
      strToU8(/<(\w+:)?sheetData/.test(xml) ? checkedSheet(xml, worksheets.length) : xml),
    ])
    // Given compressed parts, the reader starts a blob worker, which the content security policy blocks.
    const stored = zipSync(Object.fromEntries(parts), { level: 0 })
    const sheets = await readXlsxFile(new Uint8Array(stored).buffer)
    return sheets.map(({ sheet, data }, index) => {
      const rows = data.map((row) => row.map(cellOf))
      const merges = spreadMerges(rows, worksheets[index] ?? '')
      return { sheet: sheets.length > 1 ? sheet : undefined, rows, merges }
    })
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(msg('spreadsheet.badWorkbook'))
  }
}
