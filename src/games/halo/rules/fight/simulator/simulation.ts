import { asSetting } from '@/core/game/narrow'
import { haloAutoplay } from '@/games/halo/rules/fight/autoplay'
import { fightRules } from '@/games/halo/rules/fight/fight-rules'
import { offTheMap } from '@/games/halo/rules/fight/map/cover'
import { mapRules } from '@/games/halo/rules/fight/map/sizes'
import { levelOf, type Arena, type HaloFight } from '@/games/halo/rules/fight/state'
import { dismounted } from '@/games/halo/rules/fight/vehicles/dismounted'
import { isConscious } from '@/games/halo/rules/play/wound'
import type { GameSimulator } from '@/simulator/rules/game'
import { scenarioOf, type Scenario } from '@/simulator/rules/scenario'
import { Simulation } from '@/simulator/rules/simulation'
import { describeForces, describeRatings, rated, type RatedForecast } from './rating'
import { SimulatedFight } from './simulated-fight'
import { describeUnused } from './unused'
import { msg } from '@/core/i18n/message'

type Setting = Omit<Arena, 'newId'>
export type HaloScenario = Scenario<HaloFight, Setting>

export const haloSimulator: GameSimulator<HaloFight, Setting> = {
  settingOf: (fight, around) => ({ ...asSetting('halo', around), level: levelOf(fight, around.campaign) }),
  autoplay(setting, newId) {
    let ids = 0
    return haloAutoplay({ ...setting, newId: newId ?? (() => `simulated-${++ids}`) })
  },
  maps: mapRules,
  newFlow: fightRules.newFlow,
  hasFallen: ({ sheet }, { rules }) => !isConscious({ sheet, rules }),
  isDead: ({ state }) => state.dead,
  hitPointsLost: ({ state }) => state.hitPointsLost,
  ignores(fight, hasGround) {
    const unused = describeUnused(fight, hasGround)
    return [
      msg(hasGround ? 'halo.simulator.ignoresOnGround' : 'halo.simulator.ignores'),
      ...(unused ? [unused] : []),
    ]
  },
  rating: {
    of(forecast) {
      const { level, rivalLevel } = rated(forecast)
      return {
        fields: { level, rivalLevel },
        level: msg(`halo.missionLevel.${level}`),
        forces: describeForces(forecast),
      }
    },
    thresholds: describeRatings(),
  },
  groundless: {
    tactic: msg('halo.simulator.tactic'),
    prepare: (fight, { rules }) => dismounted(offTheMap({ ...fight, opening: [] }, rules), rules),
    start: (fight, setting, dice) => new SimulatedFight(fight, setting, { dice, lots: dice }),
  },
}

/** With no ground, which is quick enough for a search or a preview. */
export const quickScenario = (
  fight: HaloFight,
  { rules, catalogue, level }: Setting,
  seed?: number,
): HaloScenario => scenarioOf(haloSimulator, fight, { rules, catalogue, level }, { seed, ground: 'none' })

export const simulate = (scenario: HaloScenario, runs: number): RatedForecast =>
  rated(new Simulation(haloSimulator, scenario).play(runs).forecast())
