import type { Block } from '@/print/layout/block'
import { field, FIELD_PADDING } from '@/print/layout/field'
import type { PaperField } from '@/core/character/paper'
import { paperRules } from '@/games/halo/rules/paper'
import type { Context } from './context'

/** Of a digit, in ems. */
const DIGIT_WIDTH = 0.52
const HEIGHT_IN_EMS = 1.3

const known = new WeakMap<Context, Map<string, PaperField>>()

/** The form field for one of the sheet's figures, or null unless the sheet is fillable. */
export function figureField(context: Context, name: string, size: number): Block | null {
  if (!context.fillable) return null
  const fields =
    known.get(context) ?? new Map(paperRules.fields(context.sheet, context.rules).map((it) => [it.name, it]))
  known.set(context, fields)
  const figure = fields.get(name)
  if (!figure) return null
  const value = String(figure.value)
  return (width, fonts) => {
    const fitting = Math.floor((width - 2 * FIELD_PADDING) / (Math.max(2, value.length) * DIGIT_WIDTH))
    const spec = { name, label: context.say(figure.label), value, size: Math.min(size, fitting) }
    return field(spec, size * HEIGHT_IN_EMS, context.accent)(width, fonts)
  }
}
