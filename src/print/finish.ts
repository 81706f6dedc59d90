import type { Dossier } from '@/formats/dossier'
import type { Portrait, RecordOf } from '@/core/records/records'
import type { Battle } from './attachment/records'
import type { Illustrations } from './illustrations'
import type { Picture } from './layout/canvas'
import type { Press } from './layout/pages'
import type { PrintOptions, ReadFont } from './options'

/** A document whose pages are all drawn, and which is about to be saved. */
export interface Finishing extends Press {
  options: PrintOptions
  readFont: ReadFont
  /** The characters on its pages, as stored. Empty if it prints none. */
  stored: Dossier[]
  /** The same characters with the values that the pages show, which may be rested. */
  printed: Dossier[]
  /** The fight on its pages. */
  battle?: Battle
  /** The portraits that the pages draw. */
  pictures: ReadonlyMap<Portrait, Promise<Picture | null>>
  illustrations: Illustrations
  /** Some pages are a mission's, and carry nobody's data: a handout is given away. */
  hasMissions: boolean
  packs: RecordOf<'pack'>[]
  fillable: boolean
}
