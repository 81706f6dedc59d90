import type { Attack, Target } from '@/games/halo/rules/fight/attack/attack'
import { oddsOf, type Odds } from '@/games/halo/rules/fight/attack/odds'
import type { Arena } from '@/games/halo/rules/fight/state'
import type { Sheet } from '@/games/halo/rules/sheet'

const kept = new WeakMap<Arena, WeakMap<Sheet, WeakMap<Sheet, Map<string, Odds>>>>()
/** Words and positions: the odds depend only on the facts drawn from them. */
const IDLE = new Set(['sheet', 'name', 'reasons', 'coverReason', 'point', 'bystanderIds'])

function within<Key extends object, Value>(map: WeakMap<Key, Value>, key: Key, blank: Value): Value {
  if (!map.has(key)) map.set(key, blank)
  return map.get(key) ?? blank
}

/** `oddsOf`, worked out once for the same facts. Most steps of a drag change none. */
export function keptOdds(attacker: Sheet, attack: Attack, target: Target, arena: Arena): Odds {
  const byTarget = within(within(kept, arena, new WeakMap()), attacker, new WeakMap())
  const byFacts = within(byTarget, target.sheet, new Map<string, Odds>())
  const facts = JSON.stringify([attack, target], (key, value: unknown) => (IDLE.has(key) ? undefined : value))
  const odds = byFacts.get(facts) ?? oddsOf(attacker, attack, target, arena)
  byFacts.set(facts, odds)
  return odds
}
