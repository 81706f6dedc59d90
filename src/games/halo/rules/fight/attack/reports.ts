import { counts, term, weakestSource, type Explained } from '@/core/explain/explained'
import { event, type Report, type RuleEvent } from '@/core/dice/log'
import { msg, type Label } from '@/core/i18n/message'
import type { Sheet } from '@/games/halo/rules/sheet'
import { weaponName, type Attack } from './attack'
import type { AttackResult, Strike } from './resolve'

/** The parts of a figure that count, such as "Cover +3". */
function workedOut({ terms }: Explained): Label[] {
  return terms.filter(counts).map(({ label, amount }) => msg('halo.attack.term', { label, amount }))
}

/** The weapon and how it is used. */
export function nameAttack(sheet: Sheet, attack: Attack): Label {
  const what = weaponName(sheet, attack)
  return attack.mode ? msg('halo.withMode', { what, mode: msg(`halo.fireMode.${attack.mode}`) }) : what
}

function openingEvents({ exchange, verdict, face, boost }: Strike): RuleEvent[] {
  const { defence, damage, blow, check, sticksFrom, touch } = exchange
  const margin = face + boost + check.value - defence.value
  const parts = workedOut(defence)
  const figures = { name: defence.label, value: defence.value, count: parts.length, parts }
  const events = [event(msg('halo.attack.event.defence', figures), 'book:I.3.1')]
  if (touch)
    events.unshift(event(msg(`halo.attack.touch.${touch}`), touch === 'shield' ? 'book:I.3.3' : 'book:I.4.5'))
  if (blow.delivery === 'melee' && margin === 0 && verdict === 'miss')
    events.push(event(msg('halo.attack.event.tie'), 'book:I.4.6'))
  if (verdict === 'stuck' && sticksFrom !== null && face + boost >= sticksFrom)
    events.push(event(msg('halo.attack.event.stuck', { margin }), 'book:I.5.5'))
  if (verdict === 'miss') return events
  const types = blow.types.map((type) => msg(`halo.damageType.${type}`))
  const sum = workedOut(damage)
  const dealt = { value: damage.value, types, count: sum.length, parts: sum }
  return [...events, event(msg('halo.attack.event.damage', dealt), weakestSource(damage.terms))]
}

/** One strike for the log. Its title holds no figure, since the players' screen shows it. */
export function reportOfStrike(
  result: AttackResult,
  strike: Strike,
  attack: Attack,
  targetName: string,
): Report {
  const { exchange, face, boost, verdict, shot, target } = strike
  const { check, defence } = exchange
  const fate = boost > 0 ? [term(msg('halo.fatePoint'), boost, 'book:I.3.5')] : []
  const roll = {
    sides: 20,
    face,
    terms: [...check.terms.filter(counts), ...fate],
    total: face + boost + check.value,
    target: defence.value,
    success: verdict !== 'miss',
    typed: false,
  }
  return {
    title: msg('halo.attack.title', { weapon: nameAttack(result.attacker, attack), target: targetName }),
    roll,
    events: [...openingEvents(strike), ...strike.events, ...(target === 0 ? (result.costs[shot] ?? []) : [])],
  }
}
