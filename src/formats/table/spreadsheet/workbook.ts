import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate'
import type { Sheet } from 'hucre'
import { readOds } from 'hucre/ods'
import { readXls, readXlsx } from 'hucre/xlsx'
import { msg, Refusal } from '@/core/i18n/message'
import { refuseUnpacked, slicesOf } from '@/formats/bytes/gzip'
import { MAX_TABLE_COLUMNS, MAX_UNZIPPED_BYTES } from '@/formats/limits'
import { refuseHugeGrid, tidy, UNCALCULATED, type Cell, type Grid, type Merge } from './grid'
import { unitOfFormat } from './units'

const MAX_PARTS = 5000
const EMPTY_TAG = /<(?:\w+:)?(?:row|c) r="\w+"[^<>]*(?:\/>|><\/(?:\w+:)?c>)/g
const EMPTY_ROW = /<((?:\w+:)?)row\s[^<>]*(?<!\/)>\s*<\/\1row>/g
const BARE_FORMULA =
  /<((?:\w+:)?)c(\s[^<>]*)><\1f(?:\s[^<>]*)?(?:\/>|>[^<]*<\/\1f>)(<\1v ?\/>|<\1v><\/\1v>)?<\/\1c>/g
const ODS_BARE_FORMULA = /<table:table-cell table:formula="[^"]*" ?(?:\/>|><\/table:table-cell>)/g
const ODS_UNCALCULATED = `<table:table-cell office:value-type="string"><text:p>${UNCALCULATED}</text:p></table:table-cell>`
const ADDRESS = /\sr\s*=\s*["']([^"']*)/g

/** Scripts leave out the part that says where the workbook is, which the reader needs. */
const ROOT_LINK =
  '<Relationships><Relationship Id="root" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>'

const damaged = (): Refusal => new Refusal(msg('spreadsheet.badWorkbook'))

/** Counts what comes out, since the sizes that an archive declares may be lies. Pictures and charts stay packed. */
async function unzipXml(bytes: Uint8Array): Promise<Map<string, string>> {
  const parts = new Map<string, Uint8Array<ArrayBuffer>[]>()
  let total = 0
  let failure: Error | null = null
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$|^mimetype$/.test(file.name) || /^xl\/(drawings|charts)\//.test(file.name)) return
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
    if (failure || parts.size > MAX_PARTS) throw damaged()
  }
  archive.push(new Uint8Array(), true)
  const texts = new Map<string, string>()
  for (const [name, chunks] of parts)
    texts.set(name, strFromU8(new Uint8Array(await new Blob(chunks).arrayBuffer())))
  return texts
}

/** "B3" is row 3, column 2. */
function placeOf(address: string): { row: number; column: number } {
  const [, letters, row] = /^([A-Z]*)(\d+)$/.exec(address) ?? []
  if (letters === undefined) throw damaged()
  return {
    row: Number(row),
    column: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
  }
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
  const trimmed = xml.replace(EMPTY_TAG, '').replace(EMPTY_ROW, '')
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
  return trimmed.replace(BARE_FORMULA, markUncalculated)
}

function rezipped(parts: Map<string, string>, mend: (xml: string) => string): Uint8Array {
  return zipSync(Object.fromEntries([...parts].map(([name, xml]) => [name, strToU8(mend(xml))])), {
    level: 0,
  })
}

async function xlsxSheets(parts: Map<string, string>): Promise<Sheet[]> {
  const count = parts.get('xl/workbook.xml')?.match(/<(\w+:)?sheet\s/g)?.length ?? 1
  const charts = (parts.get('xl/_rels/workbook.xml.rels')?.match(/<[^<>]*\/chartsheet"[^<>]*>/g) ?? []).map(
    (link) => /\sId=("[^"]*")/.exec(link)?.[1],
  )
  const withoutCharts = (xml: string): string =>
    xml.replace(/<(?:\w+:)?sheet\s[^<>]*:id=("[^"]*")[^<>]*\/>/g, (tag, id: string) =>
      charts.includes(id) ? '' : tag,
    )
  const mend = (xml: string): string =>
    /<(\w+:)?sheetData/.test(xml) ? checkedSheet(xml, count) : withoutCharts(xml)
  // Styles are slow to read, and matter only for the units that they show.
  const readStyles = /formatCode="[^"]*[0#][^"]*(&quot;|\\[a-z])/.test(parts.get('xl/styles.xml') ?? '')
  const archive = rezipped(new Map([['_rels/.rels', ROOT_LINK], ...parts]), mend)
  return (await readXlsx(archive, { readStyles })).sheets.map(withShownUnits)
}

function withShownUnits(sheet: Sheet): Sheet {
  for (const [place, { value, style }] of sheet.cells ?? []) {
    const unit = typeof value === 'number' && unitOfFormat(style?.numFmt)
    const [row = 0, column = 0] = unit ? place.split(',').map(Number) : []
    // With a fourth decimal, "1.250 kg" cannot be taken for a thousand.
    if (unit)
      sheet.rows[row]?.splice(column, 1, `${String(cellOf(value)).replace(/\.\d{3}$/, '$&0')} ${unit}`)
  }
  return sheet
}

async function odsSheets(parts: Map<string, string>): Promise<Sheet[]> {
  const content = parts.get('content.xml') ?? ''
  const styles = content.matchAll(
    /style:name="([^"]*)"[^<>]*>\s*<style:table-properties[^<>]*table:display="false"/g,
  )
  const hiddenStyles = [...styles].map(([, name]) => `table:style-name="${name}"`)
  const tags = content.match(/<table:table\s[^<>]*>/g) ?? []
  // The reader passes over grouped rows, and counts a cell that only has a style.
  const mend = (xml: string): string =>
    xml
      .replace(/<\/?table:table-(header-rows|rows|row-group)\b[^<>]*>| table:style-name="[^"]*"/g, '')
      .replace(ODS_BARE_FORMULA, ODS_UNCALCULATED)
  const { sheets } = await readOds(rezipped(parts, mend))
  return sheets.map((sheet, index) => ({
    ...sheet,
    hidden: hiddenStyles.some((it) => tags[index]?.includes(it)),
  }))
}

async function xlsSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const { sheets } = await readXls(bytes)
  // The reader leaves out a sheet's state: in its BoundSheet8 record, four bytes before the name.
  const raw = strFromU8(bytes, true)
  const isHidden = (name: string): boolean =>
    [`\0${name}`, `\x01${[...name].join('\0')}`].some((spelled) =>
      ['\x01', '\x02'].some((state) =>
        raw.includes(`${state}\0${String.fromCharCode(name.length)}${spelled}`),
      ),
    )
  return sheets.map((sheet) => ({ ...sheet, hidden: isHidden(sheet.name) }))
}

function cellOf(value: unknown): Cell {
  // Fifteen digits are what Excel shows: 0.1 + 0.2 is 0.3.
  if (typeof value === 'number') return Number(value.toPrecision(15))
  return typeof value === 'boolean' || value instanceof Date ? value : tidy(String(value ?? ''))
}

/**
 * A cell merged over several rows shows its value beside each, but the file has it in the first alone.
 * Writes it into the others, unless they are empty, and gives the merges that reached one.
 * A figure also counts for each of its columns, where words are a title.
 */
function spreadMerges(rows: Cell[][], ranges: Sheet['merges'] = []): Merge[] {
  const filled = rows.map((cells) => cells.some((cell) => cell !== ''))
  let room = rows.length * (rows[0]?.length ?? 0)
  return ranges.flatMap(({ startRow: top, startCol: column, endRow, endCol }) => {
    const merge = { column, top, bottom: top }
    const value = rows[top]?.[column] ?? ''
    const spread = (cells: Cell[] = []): unknown =>
      cells.fill(value, column, (typeof value === 'number' ? endCol : column) + 1)
    spread(rows[top])
    const end = value === '' ? 0 : Math.min(rows.length, endRow + 1)
    for (let index = top + 1; index < end; index++) {
      // Only merges that overlap, which no spreadsheet writes, cover more cells than there are.
      if (--room < 0) throw damaged()
      const cells = rows[index]
      if (!cells || !filled[index]) continue
      spread(cells)
      merge.bottom = index
    }
    return merge.bottom > top ? [merge] : []
  })
}

function gridOf({ name, rows: values, merges, hidden, veryHidden }: Sheet, isAlone: boolean): Grid {
  const isFilled = (value: unknown): boolean => (value ?? '') !== ''
  const used = values.slice(0, values.findLastIndex((row) => row.some(isFilled)) + 1)
  const width = used.reduce((widest, row) => Math.max(widest, row.findLastIndex(isFilled) + 1), 0)
  refuseHugeGrid(used.length, width)
  const rows = used.map((row) => Array.from({ length: width }, (_, column) => cellOf(row[column])))
  return {
    title: name,
    sheet: isAlone ? undefined : name,
    hidden: hidden || veryHidden,
    rows,
    merges: spreadMerges(rows, merges),
  }
}

/** An XLSX or an ODS file, which are archives, or else an XLS file. */
export async function readWorkbook(bytes: Uint8Array, isArchive: boolean): Promise<Grid[]> {
  try {
    const parts = isArchive ? await unzipXml(bytes) : null
    const sheets = await (!parts
      ? xlsSheets(bytes)
      : parts.has('content.xml')
        ? odsSheets(parts)
        : xlsxSheets(parts))
    if (sheets.length === 0) throw damaged()
    return sheets.map((sheet) => gridOf(sheet, sheets.length === 1))
  } catch (error) {
    throw error instanceof Refusal ? error : damaged()
  }
}
