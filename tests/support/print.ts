import type { Dossier } from '@/formats/dossier'
import { printDocument } from '@/print'
import type { Printed, PrintOptions, ReadFont } from '@/print/options'

/** One PDF of these characters, under the first one's campaign. */
export function printSheets(
  dossiers: Dossier[],
  options: PrintOptions,
  readFont: ReadFont,
): Promise<Printed> {
  const [setting] = dossiers
  if (!setting) throw new Error('No character to print')
  return printDocument({ setting, dossiers }, options, readFont)
}
