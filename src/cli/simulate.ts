import { catalogueFor } from '@/formats/dossier'
import { readNumber } from '@/formats/table/number-text'
import { namingFile } from '@/formats/problems'
import type { NumberRange } from '@/core/catalogue/fields'
import type { Fight } from '@/core/fight/fight'
import { withLiveSheets } from '@/core/fight/characters'
import { labelled, msg, Refusal } from '@/core/i18n/message'
import { onItsMap } from '@/core/map/on-map'
import type { Catalogue } from '@/core/catalogue/pack'
import { dataById, ofType } from '@/core/records/records'
import type { Campaign } from '@/core/campaign/campaign'
import { RUNS_RANGE, SEED_RANGE, USUAL_RUNS } from '@/core/dice/statistics'
import { loadedGame, loadPart, titleOf } from '@/core/game/registry'
import { fightIn, readInput } from './read'
import { printJson, printLines, type Context } from './terminal'

interface SimulationRequest {
  fight: Fight
  campaign: Campaign
  catalogue: Catalogue
  runs: number
  seed: number | undefined
}

/** The same figures for a script and for a reader. */
export type Simulator = (context: Context, request: SimulationRequest) => { json: object; lines: string[] }

declare module '@/core/game/registry' {
  interface GameParts {
    simulator: Simulator
  }
}

interface Options {
  runs?: string
  seed?: string
  fight?: string
  json?: boolean
}

function numberOption(option: string, text: string | undefined, range: NumberRange): number | undefined {
  const read = text === undefined ? undefined : readNumber(text, range)
  if (typeof read === 'object') throw new Refusal(labelled(option, read))
  return read
}

export async function simulate(context: Context, file: string, options: Options): Promise<void> {
  const runs = numberOption('--runs', options.runs, RUNS_RANGE) ?? USUAL_RUNS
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
    return simulator(context, { fight, campaign, catalogue, runs, seed })
  })
  if (options.json) printJson(context, json)
  else printLines(context, lines)
}
