import { event } from '@/core/dice/log'
import { msg } from '@/core/i18n/message'
import type { Period } from '@/games/halo/rules/abilities/action'
import { refill } from '@/games/halo/rules/abilities/uses'
import type { Outcome } from '@/games/halo/rules/health'
import type { Sheet } from '@/games/halo/rules/sheet'

export function regainUses(start: Sheet, ended: Period): Outcome {
  const { sheet, names } = refill(start, ended)
  return { sheet, events: names.length > 0 ? [event(msg('halo.ability.regained', { names }), 'house')] : [] }
}
