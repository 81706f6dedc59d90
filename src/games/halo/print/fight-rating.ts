import { clamp } from 'es-toolkit/math'
import { hashOf } from '@/core/data/hash'
import type { Fight } from '@/core/fight/fight'
import { asFight, asSetting } from '@/core/game/narrow'
import { msg } from '@/core/i18n/message'
import type { FightRating, Setting } from '@/print/games'
import { remembered } from '@/print/layout/memo'
import { whyNoContest } from '@/simulator/rules/camps'
import { isFighting } from '@/games/halo/rules/fight/figures'
import { quickScenario, simulate, type HaloScenario } from '@/games/halo/rules/fight/simulator/simulation'
import { levelOf } from '@/games/halo/rules/fight/state'

/** Fewer runs than on screen, and fewer still for a crowd, so that a preview does not keep the GM waiting. */
const RUNS = { fewest: 100, most: 1000, timesFighters: 12_000 }

/** A preview is made again at each change of its settings, and saving makes it once more. */
const RATED = new Map<string, FightRating>()

/** Null unless both sides have someone to fight. */
export function rateFight(fight: Fight, setting: Setting): FightRating | null {
  const arena = { ...asSetting('halo', setting), level: levelOf(fight, setting.campaign) }
  const scenario = quickScenario(asFight('halo', fight), arena)
  if (whyNoContest(scenario.fight, (it) => isFighting(it, arena.rules))) return null
  const entries = [...arena.catalogue.values()]
  const key = hashOf([scenario.fight, scenario.seed, arena.rules, arena.level, entries])
  return remembered(RATED, key, () => ratingOf(scenario))
}

function ratingOf(scenario: HaloScenario): FightRating {
  const hundreds = Math.round(RUNS.timesFighters / scenario.fight.fighters.length / 100)
  const { level, rivalLevel, winRate, runs } = simulate(
    scenario,
    clamp(hundreds * 100, RUNS.fewest, RUNS.most),
  )
  const rival = rivalLevel
    ? [msg('halo.simulator.rival', { level: msg(`halo.missionLevel.${rivalLevel}`) })]
    : []
  return {
    level: msg(`halo.missionLevel.${level}`),
    details: [...rival, msg('dossier.wins', { percent: Math.round(winRate * 100), runs })],
  }
}
