import { uniqBy } from 'es-toolkit/array'
import { catalogueFor } from '@/formats/dossier'
import { readNumber } from '@/formats/table/number-text'
import { namingFile } from '@/formats/problems'
import type { NumberRange } from '@/core/catalogue/fields'
import type { Fight } from '@/core/fight/fight'
import { withLiveSheets } from '@/core/fight/characters'
import { labelled, msg, Refusal, type Label } from '@/core/i18n/message'
import { onItsMap } from '@/core/map/on-map'
import { dataById, ofType } from '@/core/records/records'
import { RUNS_RANGE, SEED_RANGE } from '@/core/dice/statistics'
import { loadedGame, loadPart, titleOf } from '@/core/game/registry'
import { hashOf } from '@/core/data/hash'
import type { Deck } from '@/core/echo/deck'
import { spellingsOf, type Text } from '@/core/i18n/text'
import { HOUSE_DECKS } from '@/echo/rules/house-decks'
import { whyNoContest } from '@/simulator/rules/camps'
import {
  groundsFor,
  scenarioOf,
  TACTICS,
  usualRuns,
  type Ground,
  type Play,
  type Tactic,
} from '@/simulator/rules/scenario'
import { Simulation } from '@/simulator/rules/simulation'
import { reportOn } from './forecast-report'
import { fightIn, readInput } from './read'
import { printJson, printLines, type Context } from './terminal'
import { translatorFor } from '@/locales/translator'

interface Options {
  runs?: string
  seed?: string
  fight?: string
  ground?: string
  play?: string[]
  json?: boolean
}

function numberOption(option: string, text: string | undefined, range: NumberRange): number | undefined {
  const read = text === undefined ? undefined : readNumber(text, range)
  if (typeof read === 'object') throw new Refusal(labelled(option, read))
  return read
}

function groundAmong(grounds: readonly Ground[], text: string | undefined): Ground | undefined {
  const ground = grounds.find((it) => it === text)
  if (text === undefined || ground) return ground
  throw new Refusal(labelled('--ground', msg('cli.oneOf', { text, choices: [...grounds] })))
}

const isCalled = ({ id, name }: { id: string; name: Text }, text: string): boolean =>
  [id, ...spellingsOf(name)].some((it) => it.toLowerCase() === text.trim().toLowerCase())

const nameOfTactic = (id: Tactic): Text => ({
  fr: translatorFor('fr').t(`simulator.tactic.${id}`),
  en: translatorFor('en').t(`simulator.tactic.${id}`),
})

/** Each is `SIDE=HOW`, or `HOW` for every side. */
function playsIn(fight: Fight, decks: readonly Deck[], wishes: readonly string[]): Record<string, Play> {
  const refuse = (text: string, choices: Label[]): never => {
    throw new Refusal(labelled('--play', msg('cli.oneOf', { text, choices })))
  }
  const entries = wishes.flatMap((wish) => {
    const cut = wish.lastIndexOf('=')
    const [side, how] = [wish.slice(0, Math.max(0, cut)), wish.slice(cut + 1)]
    const play =
      TACTICS.find((id) => isCalled({ id, name: nameOfTactic(id) }, how)) ??
      decks.find((it) => isCalled(it, how)) ??
      refuse(how, [...TACTICS, ...decks.map((it) => (HOUSE_DECKS.includes(it) ? it.id : it.name))])
    const sides = fight.sides.filter((it) => cut < 0 || isCalled(it, side))
    if (sides.length === 0)
      refuse(
        side,
        fight.sides.map(({ name }) => name),
      )
    return sides.map(({ id }) => [id, play] as const)
  })
  return Object.fromEntries(entries)
}

export async function simulate(context: Context, file: string, options: Options): Promise<void> {
  const runs = numberOption('--runs', options.runs, RUNS_RANGE)
  const seed = numberOption('--seed', options.seed, SEED_RANGE)
  const { records } = await readInput(context, file)
  const { json, lines } = await namingFile(file, async () => {
    const { data: stored } = fightIn(context, records, options.fight)
    const campaign = ofType(records, 'campaign').find(({ id }) => id === stored.campaignId)?.data
    const simulator = await loadPart(stored.game, 'simulator')
    if (!campaign) throw new Refusal(msg('problem.danglingReference'))
    if (!simulator) throw new Refusal(msg('cli.noSimulator', { game: titleOf(stored.game) }))
    const characters = dataById(records, 'character')
    const packs = dataById(records, 'pack')
    const fight = onItsMap(
      withLiveSheets(stored, (id) => characters.get(id)),
      records,
    )
    const catalogue = catalogueFor(loadedGame(stored.game), campaign, (id) => packs.get(id))
    const setting = simulator.settingOf(fight, { campaign, catalogue, language: context.words.language })
    const decks = [
      ...HOUSE_DECKS,
      ...[...packs.values()].flatMap((it) => it.decks ?? []),
      ...(fight.echo ? [fight.echo.deck] : []),
    ]
    const ground = groundAmong(groundsFor(simulator, fight, setting), options.ground)
    const scenario = scenarioOf(simulator, fight, setting, {
      seed,
      ground,
      plays: playsIn(fight, uniqBy(decks, hashOf), options.play ?? []),
    })
    if (options.play && scenario.ground === 'none') throw new Refusal(msg('cli.playNeedsGround'))
    const obstacle = whyNoContest(scenario.fight, simulator.autoplay(setting).isFighting)
    if (obstacle) throw new Refusal(obstacle)
    const forecast = new Simulation(simulator, scenario).play(runs ?? usualRuns(scenario.ground)).forecast()
    return reportOn(context.words, fight.name, simulator, scenario, forecast)
  })
  if (options.json) printJson(context, json)
  else printLines(context, lines)
}
