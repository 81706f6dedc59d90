import { readMatricule } from '@/formats/matricule-file'
import { reasonOf } from '@/formats/problems'
import { printFiles } from '@/print'
import { matterIn } from '@/print/matter'
import type { ReadFont } from '@/print/options'
import type { PdfJob, PdfNews } from './pdf-runner'

/** What either host's PDF worker does. The characters are validated as any file is. */
export async function runPdfJob(
  { bytes, options }: PdfJob,
  readFont: ReadFont,
  tell: (news: PdfNews) => void,
): Promise<void> {
  let told = 0
  function onProgress(share: number): void {
    if (share - told >= 0.01) tell({ share: (told = share) })
  }
  try {
    const matter = await matterIn((await readMatricule(bytes)).records)
    for await (const file of printFiles(matter, options, readFont, onProgress)) tell({ file })
    tell({ done: true })
  } catch (error) {
    tell({ reason: reasonOf(error) })
  }
}
