import * as z from 'zod'
import type { Message } from '@/core/i18n/message'
import { LANGUAGES } from '@/core/i18n/text'
import { systemLettersSchema } from './system-letters'

export const PAPERS = ['a4', 'letter'] as const
export type Paper = (typeof PAPERS)[number]

export const INKS = ['colour', 'saving'] as const
export type Ink = (typeof INKS)[number]

export const VALUES = ['current', 'rested'] as const

const name = z.string().max(100)

export const printOptionsSchema = z.strictObject({
  language: z.enum(LANGUAGES),
  paper: z.enum(PAPERS),
  /** One of the game's layouts; its first unless told. */
  layout: name.optional(),
  ink: z.enum(INKS).optional(),
  /** The layout's sections to leave out. */
  omit: z.array(name).max(100).optional(),
  values: z.enum(VALUES).optional(),
  /** Form fields, in a file of one character. */
  fillable: z.boolean().optional(),
  /** The GM's copy instead of the players' view. */
  gmNotes: z.boolean().optional(),
  /** Pictures of what our fonts lack. Only a window can draw them. */
  letters: systemLettersSchema.optional(),
})
export type PrintOptions = z.infer<typeof printOptionsSchema>

/** The files of resources/fonts that a PDF embeds. Each host reads them its own way. */
export const FONT_FILES = {
  regular: 'SourceSans3-Regular.ttf',
  bold: 'SourceSans3-Bold.ttf',
  italic: 'SourceSans3-It.ttf',
} as const
export type FontStyle = keyof typeof FONT_FILES
export type ReadFont = (style: FontStyle) => Promise<Uint8Array>

export interface Printed {
  bytes: Uint8Array
  pages: number
  warnings: Message[]
}

export interface PrintedFile extends Printed {
  /** Its character's name, in a batch of one file each. */
  name: string
}
