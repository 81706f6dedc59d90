import type { Color } from './canvas'
import type { TextStyle } from './wrap'

export const INK: Color = [0.08, 0.09, 0.11]
export const MUTED: Color = [0.34, 0.36, 0.39]
export const RULE: Color = [0.74, 0.75, 0.77]
export const PAPER: Color = [1, 1, 1]

/** Between sections, and between columns. */
export const SECTION_GAP = 10
export const GUTTER = 14

export const STYLES = {
  body: { size: 9, color: INK },
  strong: { size: 9, color: INK, font: 'bold' },
  small: { size: 7.6, color: INK },
  smallStrong: { size: 7.6, color: INK, font: 'bold' },
  note: { size: 7.4, color: MUTED },
  aside: { size: 7.6, color: MUTED, font: 'italic' },
  label: { size: 6.2, color: MUTED, font: 'bold', capitals: true, tracking: 0.09 },
  figure: { size: 10, color: INK, font: 'bold' },
  numeral: { size: 15, color: INK, font: 'bold' },
  display: { size: 21, color: INK, font: 'bold' },
} as const satisfies Record<string, TextStyle>

/** The colour thinned with white: `strength` 1 is the colour itself. */
export function tint([red, green, blue]: Color, strength: number): Color {
  const thin = (channel: number): number => 1 - (1 - channel) * strength
  return [thin(red), thin(green), thin(blue)]
}
