import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate'
import readXlsxFile from 'read-excel-file/universal'
import { msg, Refusal } from '@/rules/core/message'
import { MAX_UNZIPPED_BYTES, refuseOversized } from '@/formats/limits'
import { refuseHugeGrid, tidy, type Cell, type Grid } from './grid'

function unzipXml(bytes: Uint8Array): Unzipped {
  let total = 0
  return unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false
      refuseOversized((total += Math.max(size, originalSize)), MAX_UNZIPPED_BYTES)
      return true
    },
  })
}

function checkedSheet(bytes: Uint8Array): Uint8Array {
  const xml = strFromU8(bytes)
  // The reader fills in every cell up to the furthest one, so one stray address could exhaust memory.
  for (const [, column = '', row] of xml.matchAll(/\sr="([A-Z]*)(\d+)"[^<>]*(?<!\/)>/g)) {
    refuseHugeGrid(
      Number(row),
      [...column].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    )
  }
  // It would also read a failed formula as an empty cell; as text, "#REF!" gets reported.
  return strToU8(xml.replaceAll(' t="e"', ' t="str"'))
}

function cellOf(value: unknown): Cell {
  // Fifteen digits are what Excel shows: 0.1 + 0.2 is 0.3.
  if (typeof value === 'number') return Number(value.toPrecision(15))
  return typeof value === 'boolean' || value instanceof Date ? value : tidy(String(value ?? ''))
}

export async function readXlsx(bytes: Uint8Array): Promise<Grid[]> {
  try {
    const parts = Object.entries(unzipXml(bytes)).map(([name, part]) => [
      name,
      name.includes('worksheets/') ? checkedSheet(part) : part,
    ])
    // Given compressed parts, the reader starts a blob worker, which the content security policy blocks.
    const stored = zipSync(Object.fromEntries(parts), { level: 0 })
    const sheets = await readXlsxFile(new Uint8Array(stored).buffer)
    return sheets.map(({ sheet, data }) => ({
      sheet: sheets.length > 1 ? sheet : undefined,
      rows: data.map((row) => row.map(cellOf)),
    }))
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(msg('spreadsheet.badWorkbook'))
  }
}
