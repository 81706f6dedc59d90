import type { Label } from '@/core/i18n/message'
import { isBird, isFalconTactic, MELEE_TACTICS, meleeOf, type Melee } from './engagement'
import type { Harm } from './harm'
import { planMelee, tacticName } from './melee'
import type { Odds } from './plan'
import { missilesOf, planShot, shotOf, type Range, type Shot } from './shot'
import { figuresIn, type Arena } from './state'

/** What fills in the melee or the shooting panel. */
export type Preset = { melee: Melee } | { shot: Shot }

export interface AttackOption {
  label: Label
  preset: Preset
  odds: Odds[]
  /** The chance that the target is stunned, wounded or killed. */
  casualtyChance: number
  /** What each face of the die does to the target. */
  harms: Harm[]
}

/** The attacks that the rules allow one figure against another, the likeliest to hurt it first. */
export function attackOptions(
  arena: Arena,
  attackerId: string,
  targetId: string,
  range: Range = 'short',
  charging = false,
): AttackOption[] {
  const [attacker] = figuresIn(arena.fight, [attackerId])
  if (!attacker) return []
  const blows = MELEE_TACTICS.filter((it) => isFalconTactic(it) === isBird(attacker)).map((tactic) => {
    const melee = meleeOf([attackerId], [targetId], {
      tactic,
      ticks: charging || tactic === 'passingCharge' ? ['charge'] : [],
    })
    return { label: tacticName(tactic), preset: { melee }, plan: planMelee(arena, melee) }
  })
  const shots = missilesOf(attacker).map((label, weapon) => {
    const shot = shotOf(attackerId, targetId, { weapon, range })
    return { label, preset: { shot }, plan: planShot(arena, shot) }
  })
  return [...blows, ...shots]
    .filter(({ plan }) => !plan.problem && plan.unmet.length === 0)
    .map(({ plan, ...option }) => ({
      ...option,
      odds: plan.odds,
      harms: plan.harms ?? [],
      casualtyChance: plan.casualtyChance ?? 0,
    }))
    .sort((a, b) => b.casualtyChance - a.casualtyChance)
}
