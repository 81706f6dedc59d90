import { decodeFromBase64, type PDFDocument } from 'pdf-lib'
import type { Portrait } from '@/rules/core/records'
import type { Picture } from './layout/canvas'

const PNG_END = [0x49, 0x45, 0x4e, 0x44]

/** pdf-lib's PNG decoder never returns from data that was cut short. */
function isWholePng(bytes: Uint8Array): boolean {
  return bytes.findLastIndex((_, at) => PNG_END.every((byte, index) => bytes[at + index] === byte)) > 0
}

/** Null if the picture is damaged. */
export async function embedPortrait(pdf: PDFDocument, { mime, base64 }: Portrait): Promise<Picture | null> {
  try {
    const bytes = decodeFromBase64(base64)
    if (mime === 'image/png' && !isWholePng(bytes)) return null
    const image = await (mime === 'image/png' ? pdf.embedPng(bytes) : pdf.embedJpg(bytes))
    return image.width > 0 && image.height > 0 ? image : null
  } catch {
    return null
  }
}
