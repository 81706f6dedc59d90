import { carryOut } from '@/core/action/plan'
import { run, seededDice } from '@/core/dice/step'
import { diceFor, logged } from '@/core/fight/fight'
import { addFighters, newFight } from '@/core/fight/setup'
import { catalogueOf, listedOfKind } from '@/core/catalogue/pack'
import { STARTER_PACK_ID } from '@/core/game/game'
import { loadGame, loadPart } from '@/core/game/registry'
import { deployed } from '@/core/map/deploy'
import { onMap } from '@/core/map/on-map'
import { geometryOf, onAnotherMap } from '@/core/map/placement'
import { newCampaign } from '@/core/records/records'
import { decide } from '@/echo/rules/autoplay/decide'
import { starterPack as havocPack } from '@/games/cry-havoc/rules/starter'
import { starterPack as haloPack } from '@/games/halo/rules/starter'
import { starterPack as skirmishPack } from '@/games/skirmish/rules/starter'
import { loadGameMessages } from '@/locales/translator'
import { say } from './echo'
import { sequentialIds } from './halo'
import { generate, ready } from './npcs'

const PACKS = { halo: haloPack, 'cry-havoc': havocPack, skirmish: skirmishPack }
export const GAME_IDS = Object.keys(PACKS)

/** One step, as the tracker plays it: the fight's own dice, and a line in its log. */
export const stepped = (fight, plan) => logged(run(carryOut(plan, fight), diceFor(fight)))

/** What ECHO does until it waits for the user, passes the turn or has made `most` steps, each in words. */
export function playedOut(game, start, most = Infinity) {
  let fight = start
  const told: string[] = []
  for (let it; told.length < most && (it = decide(game, fight)) && it.kind !== 'pass';) {
    told.push(`${it.figure?.name} ${say(it.choice.label)}`)
    fight = stepped(fight, it.choice.plan(fight))
  }
  return { fight, told }
}

/** A game with its starter pack and its usual rules. */
export async function gameOf(id) {
  const [game, simulator] = await Promise.all([loadGame(id), loadPart(id, 'simulator'), loadGameMessages(id)])
  const catalogue = catalogueOf([[STARTER_PACK_ID, PACKS[id]()]])
  const around = { campaign: newCampaign(game, ''), catalogue, language: 'en' }
  const maps = (await game.maps.readyMade('en')).map((it) => ({
    ...it,
    game: id,
    campaignId: 'c',
    pictureId: null,
  }))
  return { game, simulator, catalogue, around, maps }
}

/** A prepared fight, from each side's recruits. The first side is friendly. */
function fightBetween(game, forces, seed = 1) {
  const newId = sequentialIds('figure')
  const sides = forces.map((_, at) => ({ id: `side-${at}`, name: `Side ${at}`, friendly: at === 0 }))
  const empty = newFight(
    { game: game.id, campaignId: 'c', missionId: null, name: '', seed, sides },
    game.fights,
  )
  return forces.reduce(
    (fight, recruits, at) => addFighters(fight, `side-${at}`, recruits, game.fights, newId),
    empty,
  )
}

/** A game's two ready-made bands, face to face. */
export function readyBands({ game, catalogue }) {
  const bands = game.bands.readyMade(catalogue, sequentialIds())
  const recruit = (at) => (it, place) => ({
    name: `${at}.${place}`,
    sheet: it.sheet,
    groupId: `band-${at}`,
    leads: place === 0,
  })
  return fightBetween(
    game,
    bands.map(({ figures }, at) => figures.map(recruit(at))),
  )
}

/** Two or three sides of anything in the starter pack, anywhere on one of the game's maps. */
export function randomFight({ game, catalogue, maps }, seed) {
  const dice = seededDice(seed)
  const pick = (all) => all[dice(all.length) - 1]
  const newId = sequentialIds('item')
  // Only fire hurts a swarm.
  const profiles = listedOfKind(catalogue, ...(game.bands?.profileKinds ?? [])).filter(
    ({ entry }) => entry.nature !== 'swarm',
  )
  const sheet = () =>
    game.bands
      ? game.bands.fromProfile(pick(profiles), catalogue, newId)
      : generate([{ template: pick(ready.templates), count: 1 }])[0].sheet
  const forces = Array.from({ length: dice(4) === 1 ? 3 : 2 }, (_, side) =>
    Array.from({ length: 1 + dice(4) }, (_, at) => ({ name: `${side}.${at}`, sheet: sheet() })),
  )
  const map = pick(maps)
  const fight = onMap(onAnotherMap(fightBetween(game, forces, seed), 'map'), map)
  return fight.sides.reduce((so, { id }) => {
    const centre = { x: (map.width * dice(9)) / 10, y: (map.height * dice(9)) / 10 }
    const own = so.fighters.filter(({ sideId }) => sideId === id)
    return deployed(so, geometryOf(so), own, centre, (it) => game.maps.radiusOf(it.sheet))
  }, fight)
}
