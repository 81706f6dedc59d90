// Times one of the sample fights: `activations NAME`, `fights NAME GROUND RUNS`, or `bands GAME RUNS`.
import '@/games'
import { readFileSync } from 'node:fs'
import { loadGame, loadPart } from '@/core/game/registry'
import { onItsMap } from '@/core/map/on-map'
import { ofType } from '@/core/records/records'
import { decide } from '@/echo/rules/autoplay/decide'
import { HOUSE_DECKS } from '@/echo/rules/house-decks'
import { handedOver } from '@/echo/rules/sides'
import { catalogueFor } from '@/formats/dossier'
import { readMatricule } from '@/formats/matricule/matricule-file'
import { evennessOf } from '@/simulator/rules/evenness'
import { scenarioOf } from '@/simulator/rules/scenario'
import { Simulation } from '@/simulator/rules/simulation'
import { gameOf, readyBands, stepped } from '../support/autoplay'

async function sample(name) {
  const { records } = await readMatricule(readFileSync(`resources/examples/${name}.matricule`))
  const [fight, campaign] = [
    onItsMap(ofType(records, 'fight')[0].data, records),
    ofType(records, 'campaign')[0].data,
  ]
  const simulator = await loadPart(fight.game, 'simulator')
  const catalogue = catalogueFor(await loadGame(fight.game), campaign, () => undefined)
  return { fight, simulator, setting: simulator.settingOf(fight, { campaign, catalogue, language: 'en' }) }
}

const JOBS = {
  /** All the steps of each activation, decided and played, from a cold start, with each house deck. */
  async activations(name) {
    const { fight: prepared, simulator, setting } = await sample(name)
    const game = simulator.autoplay(setting)
    return HOUSE_DECKS.flatMap((deck) => {
      const handed = prepared.sides.reduce((so, { id }) => handedOver(so, id, true, deck), prepared)
      const times = new Map()
      for (let fight = stepped(handed, game.start(handed)); fight.round <= 20;) {
        const start = performance.now()
        const decision = decide(game, fight)
        if (!decision) break
        const key = `${fight.round}/${decision.figure?.id}`
        fight = stepped(fight, decision.choice.plan(fight))
        if (decision.figure) times.set(key, (times.get(key) ?? 0) + performance.now() - start)
      }
      return [...times.values()]
    })
  },

  async fights(name, ground, runs) {
    const { fight, simulator, setting } = await sample(name)
    const simulation = new Simulation(simulator, scenarioOf(simulator, fight, setting, { ground }))
    const heapAfter = (count) => (
      simulation.play(count),
      globalThis.gc!(),
      process.memoryUsage().heapUsed / 2 ** 20
    )
    const early = heapAfter(runs / 10)
    const start = performance.now()
    const late = heapAfter(0.9 * runs)
    return { each: (performance.now() - start) / (0.9 * runs), early, late }
  },

  async bands(id, runs) {
    const setup = await gameOf(id)
    const [{ simulator, around }, fight] = [setup, readyBands(setup)]
    const scenario = scenarioOf(simulator, fight, simulator.settingOf(fight, around))
    return evennessOf(new Simulation(simulator, scenario).play(Number(runs)).forecast())
  },
}

const [job, ...args] = process.argv.slice(2)
console.log(JSON.stringify(await JOBS[job](...args)))
