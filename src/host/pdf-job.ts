import { readMatricule } from '@/formats/matricule/matricule-file'
import { reasonOf } from '@/formats/problems'
import { printFiles } from '@/print'
import { decksToPrint } from '@/print/decks'
import { matterIn } from '@/print/matter'
import type { ReadFont } from '@/print/options'
import { copyFor } from '@/core/secrets/players-view'
import type { PdfJob, PdfWorkerMessage } from './pdf-runner'

/** What either host's PDF worker does. The characters are validated as any file is. */
export async function runPdfJob(
  { bytes, options }: PdfJob,
  readFont: ReadFont,
  tell: (message: PdfWorkerMessage) => void,
): Promise<void> {
  let reported = 0
  function onProgress(share: number): void {
    if (share - reported >= 0.01) tell({ share: (reported = share) })
  }
  try {
    const records = copyFor(options.gmNotes, (await readMatricule(bytes)).records)
    const decks = decksToPrint(records, options.layout)
    if (decks.length > 0) {
      const { printDecks } = await import('@/echo/print')
      tell({ file: { ...(await printDecks(decks, options, readFont, onProgress)), name: '' } })
    } else {
      for await (const file of printFiles(await matterIn(records), options, readFont, onProgress))
        tell({ file })
    }
    tell({ done: true })
  } catch (error) {
    tell({ reason: reasonOf(error) })
  }
}
