import { event } from '@/core/dice/log'
import { msg } from '@/core/i18n/message'
import type { Step } from '@/core/dice/step'
import { characteristicCheck } from '@/games/halo/rules/checks'
import { loseHitPoints, setShieldPoints } from '@/games/halo/rules/health'
import { inUse } from '@/games/halo/rules/items'
import { isVehicle } from '@/games/halo/rules/machines'
import { hasTrait } from '@/games/halo/rules/modifiers'
import type { Blow } from '@/games/halo/rules/play/blow'
import { ruledEvent, takeDamage, wearArmor, type DamageOutcome } from '@/games/halo/rules/play/damage'
import { fatedTest } from '@/games/halo/rules/play/fate'
import { fall, wound, type Stakes } from '@/games/halo/rules/play/wound'
import { hitPoints, shieldPoints } from '@/games/halo/rules/pools'
import type { Subject } from '@/games/halo/rules/sheet'

const BOOK = 'book:I.5.5'
const MASSIVE_LOSS = 30

/** A grenade bursts on its bearer, whatever their protection (I.5.5, H126). */
function* burst(subject: Subject, blow: Blow, stakes: Stakes): Step<DamageOutcome> {
  const { sheet, rules } = subject
  const { current: points } = shieldPoints(subject)
  if (blow.ruled === undefined && points > 0 && inUse(sheet, 'energyShield').some((it) => it.entry.ultra)) {
    const events = [event(msg('halo.attack.stuck.ultra', { points }), 'house')]
    return { sheet: setShieldPoints(subject, 0), events, dealt: 0, tests: [] }
  }

  const massive = hasTrait(sheet, 'massive')
  const survives = massive || isVehicle(sheet)
  const due = survives ? MASSIVE_LOSS : hitPoints(subject).current
  const dealt = blow.ruled ?? due
  if (!survives && dealt === due) {
    const fallen = fall({ sheet: loseHitPoints(subject, due), rules }, stakes)
    const line = event(msg('halo.attack.stuck.fatal', { dealt }), BOOK)
    return { sheet: fallen.sheet, events: [line, ...fallen.events], dealt, tests: [] }
  }
  const line =
    dealt === due
      ? event(msg('halo.attack.stuck.massive', { dealt }), massive ? BOOK : 'house')
      : ruledEvent(dealt, due)
  if (dealt === 0) return { sheet, events: [line], dealt, tests: [] }
  const hurt = yield* wound(subject, blow, dealt, stakes)
  const worn = yield* wearArmor({ sheet: hurt.sheet, rules }, blow, true)
  return { sheet: worn.sheet, events: [line, ...hurt.events, ...worn.events], dealt, tests: hurt.tests }
}

/** A stuck grenade. Pulled off in time by a reaction, it bursts nearby as any other hit does (H125). */
export function* takeStuck(
  subject: Subject,
  blow: Blow,
  stakes: Stakes,
  reacts: boolean,
): Step<DamageOutcome> {
  if (!reacts) return yield* burst(subject, blow, stakes)
  const { value: target, source } = subject.rules.tables['damage.unstickDifficulty']
  const check = characteristicCheck(subject, 'agility')
  const purpose = msg('halo.attack.die.unstick')
  const { passed, figures, events } = yield* fatedTest(purpose, check, target, blow.luck?.unstick)
  const outcome = yield* (passed ? takeDamage : burst)(subject, blow, stakes)
  return {
    ...outcome,
    events: [...events, event(msg(`halo.attack.unstick.${passed}`, figures), source), ...outcome.events],
    tests: [{ test: 'unstick', passed }, ...outcome.tests],
  }
}
