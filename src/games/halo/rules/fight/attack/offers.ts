import { uniqBy } from 'es-toolkit/array'
import { msg, type Label } from '@/core/i18n/message'
import type { HaloFighter } from '@/games/halo/rules/fight/state'
import { FATE_BONUS, type Tested } from '@/games/halo/rules/play/fate'
import { harmBetween, isHarmless } from '@/games/halo/rules/play/harm'
import { fatePoints } from '@/games/halo/rules/pools'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Sheet } from '@/games/halo/rules/sheet'
import type { Landed } from './in-fight'
import type { Amendment } from './resolve'

/** A fate point that can be spent on a strike, or taken back while the attack is not applied. */
export interface FateOffer {
  key: string
  label: Label
  /** The name of whoever pays. */
  by: string
  taken: boolean
  /** The change that takes it, or takes it back. */
  toggled: Amendment
}

/** +5 or a reroll on each failed test, and cancelling for a target that was harmed (I.3.5, H127). */
export function fateOffers(landed: Landed, amendment: Amendment, rules: Rules): FateOffer[] {
  const { attacker, target, strike, left } = landed
  const hasPoint = (sheet: Sheet): boolean => fatePoints({ sheet, rules }).current > 0
  const offers: FateOffer[] = []
  function offer(payer: HaloFighter, useful: boolean, made: Omit<FateOffer, 'by'>): void {
    const affordable = hasPoint(payer === attacker ? left.attacker : left.target)
    if (made.taken || (useful && affordable)) offers.push({ ...made, by: payer.name })
  }

  const rolled: Tested[] = strike.target === 0 ? [{ test: 'attack', passed: strike.verdict !== 'miss' }] : []
  for (const { test, passed } of [...rolled, ...strike.tests]) {
    const luck = amendment.luck?.[test] ?? {}
    for (const use of ['boost', 'reroll'] as const) {
      offer(test === 'attack' || test === 'secondTest' ? attacker : target, !passed, {
        key: `${test} ${use}`,
        label: msg(`halo.attack.fate.${use}`, { test: msg(`halo.attack.test.${test}`), bonus: FATE_BONUS }),
        taken: luck[use] ?? false,
        toggled: { luck: { ...amendment.luck, [test]: { ...luck, [use]: !luck[use] } } },
      })
    }
  }
  offer(target, !isHarmless(harmBetween(strike.before, strike.after)), {
    key: 'cancel',
    label: msg('halo.attack.fate.cancel'),
    taken: amendment.cancel ?? false,
    toggled: { cancel: !amendment.cancel },
  })
  // Several tests to resist go together.
  return uniqBy(offers, ({ key }) => key)
}
