import { patch, westOf } from '@/games/cry-havoc/rules/maps/on-hexes'
import { feature } from '@tests/support/maps'

const numbers = (outline) => outline.split(/[ ,]/).map(Number)
export const area = (kind, details, top, ...rows) => feature(kind, numbers(patch(top, ...rows)), details)
export const line = (kind, column, top, bottom, details = {}) =>
  feature(kind, numbers(westOf(column, top, bottom)), details)
export const WEST = 180
