import { seededDice } from '@/core/dice/step'
import { haloSimulator, quickScenario } from '@/games/halo/rules/fight/simulator/simulation'
import { Simulation } from '@/simulator/rules/simulation'
import { arenaOf, fightOf } from '../support/fight'
import { readyParty, sideOf } from '../support/simulator'
import { timed } from './measure'

const runs = Number(process.argv[2])
const lance = sideOf({ sangheili: 1, unggoy: 5, 'kig-yar': 2 })
const scenario = quickScenario(fightOf({ marines: readyParty(), lance }), arenaOf(), 1)

let simulation
const time = await timed(() => (simulation = new Simulation(haloSimulator, scenario).play(runs)))
globalThis.gc!()
const heap = process.memoryUsage().heapUsed / 2 ** 20

// The same fights again, only to note which dice they draw.
const drawn = []
const noted = seededDice(scenario.seed)
new Simulation(haloSimulator, scenario, (sides) => (drawn.push(sides), noted(sides))).play(runs)
const sides = Uint8Array.from(drawn)

let sum = 0
function drawAll() {
  const dice = seededDice(scenario.seed)
  for (let index = 0; index < sides.length; index++) sum += dice(sides[index])
}
// The loop is short enough for a collection to double it, so it gets its best time.
let diceTime = Infinity
for (let round = 0; round < 7; round++) diceTime = Math.min(diceTime, await timed(drawAll))

console.log(JSON.stringify({ time, diceTime, heap, sum, winRate: simulation.forecast().winRate }))
