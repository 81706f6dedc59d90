import { msg } from '@/core/i18n/message'
import { splitQuantity } from '@/formats/table/spreadsheet/lists'
import { groupsOf, isQuotation } from '@/formats/table/spreadsheet/phrases'
import { ITEM_KINDS, MAX_KIT_LINES, QUANTITY_RANGE, type Kit } from '@/games/halo/rules/entries'
import type { ListNotation } from './list'
import { figureIn, idNamed, idsNamed, nameOfId, say } from './words'

/** "Biofoam ×2", "Scope on BR55 battle rifle". */
export const kit: ListNotation<Kit[number]> = {
  most: MAX_KIT_LINES,
  write({ id, quantity, on }, writing) {
    const mount = on ? ` ${say(msg('halo.notation.on'), writing)} ${nameOfId(on, ITEM_KINDS, writing)}` : ''
    return `${nameOfId(id, ITEM_KINDS, writing)}${quantity === 1 ? '' : ` ×${quantity}`}${mount}`
  },
  read(text, reading) {
    const isKnown = (name: string): boolean => idsNamed(name, ITEM_KINDS, reading).length > 0
    function counted(part: string): [name: string, quantity?: string] {
      // Names are matched without their punctuation, so "Flare ×2" must not be taken for a "Flare 2".
      const [name, quantity] = groupsOf(part, /^(.+)×\s?(\d+)$/ds)
      if (name && isKnown(name)) return [name, quantity]
      return isKnown(part) || isQuotation(part) ? [part] : splitQuantity(part)
    }
    const [item = text, weapon] = isKnown(counted(text)[0])
      ? []
      : groupsOf(text, /^(.+)\s(?:on|sur)\s(.+)$/dis)
    const [name, quantity = '1'] = counted(item)
    return {
      id: idNamed(name, ITEM_KINDS, reading),
      quantity: figureIn(quantity, QUANTITY_RANGE),
      ...(weapon && { on: idNamed(weapon, ITEM_KINDS, reading) }),
    }
  },
}
