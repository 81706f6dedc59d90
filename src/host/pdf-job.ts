import { dossiersIn } from '@/formats/dossier'
import { readMatricule } from '@/formats/matricule-file'
import { reasonOf } from '@/formats/problems'
import { printSheets } from '@/print'
import type { Printed, ReadFont } from '@/print/options'
import type { Reply } from './bridge'
import type { PdfRequest } from './host'

/** What either host's PDF worker does. The characters are validated as any file is. */
export async function runPdfJob({ bytes, options }: PdfRequest, readFont: ReadFont): Promise<Reply<Printed>> {
  try {
    const { records } = await readMatricule(bytes)
    return { ok: true, value: await printSheets(await dossiersIn(records), options, readFont) }
  } catch (error) {
    return { ok: false, reason: reasonOf(error) }
  }
}
