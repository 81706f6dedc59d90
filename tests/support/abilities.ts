import { addTalent } from '@/games/halo/rules/build'
import { customCopy } from '@/core/catalogue/entry'
import { custom } from './halo'

/** The sheet with a talent, "gift", that has these abilities. */
export const gifted = (sheet, ...abilities) =>
  addTalent(sheet, customCopy(custom('talent', { id: 'gift', abilities })), 'gift')

export const hurt = (sheet, hitPointsLost = 1) => ({ ...sheet, state: { ...sheet.state, hitPointsLost } })
export const conditionsOf = ({ state }) => state.conditions.map(({ entry }) => entry.id)
