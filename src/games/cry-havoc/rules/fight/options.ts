import type { Label } from '@/core/i18n/message'
import { isAllowed, type Chance } from '@/core/action/plan'
import { withFlow, withStatus } from '@/core/fight/fighters'
import { isBird, isFalconTactic, MELEE_TACTICS, meleeOf, type Melee } from './engagement'
import type { Harm } from './harm'
import { planMelee, tacticName } from './melee'
import { missilesOf, planShot, shotOf, type Range, type Shot } from './shot'
import { figuresIn, type Arena } from './state'

/** What fills in the melee or the shooting panel. */
export type Preset = { melee: Melee } | { shot: Shot }

export interface AttackOption {
  label: Label
  preset: Preset
  odds: Chance[]
  /** The chance that the target is stunned, wounded or killed. */
  casualtyChance: number
  /** What each face of the die does to the target. */
  harms: Harm[]
}

/** The attacks that the rules allow one figure against another as its turn opens, the likeliest to hurt it first. */
export function attackOptions(
  { fight, rules }: Arena,
  attackerId: string,
  targetId: string,
  range: Range = 'short',
  charging = false,
): AttackOption[] {
  const [attacker] = figuresIn(fight, [attackerId])
  if (!attacker) return []
  const rested = withStatus(fight, attackerId, { blows: 0, hasShot: false })
  const arena = { fight: withFlow(rested, { sideId: attacker.sideId }), rules }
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
    .filter(({ plan }) => isAllowed(plan))
    .map(({ plan, ...option }) => ({
      ...option,
      odds: plan.odds,
      harms: plan.harms ?? [],
      casualtyChance: plan.casualtyChance ?? 0,
    }))
    .sort((a, b) => b.casualtyChance - a.casualtyChance)
}
