// The maps of a file, and those here that they already are.
import { sameData } from '@/core/data/hash'
import type { BattleMap } from '@/core/map/map'
import { dataById, type AnyRecord, type RecordOf } from '@/core/records/records'
import { loadOwned } from './linked'
import type { Workspace } from './workspace'

const terrainOf = ({ name, width, height, grid, features }: BattleMap): unknown => [
  ...[name, width, height, grid],
  features,
]

/** Reads all that `twinOf` compares. */
export async function loadMapsLike(
  workspace: Workspace,
  sent: readonly RecordOf<'map'>[],
  campaignId: string,
): Promise<void> {
  const names = new Set(sent.map(({ data }) => data.name))
  const here = await loadOwned(workspace, 'map', campaignId)
  await workspace.load(here.flatMap(({ data }) => (names.has(data.name) ? (data.pictureId ?? []) : [])))
}

/** The map of a campaign that has the same name, terrain and picture as one of a file, whatever their ids. */
export function twinOf(
  workspace: Workspace,
  sent: RecordOf<'map'>,
  file: readonly AnyRecord[],
  campaignId: string,
): RecordOf<'map'> | undefined {
  const picture = dataById(file, 'picture').get(sent.data.pictureId ?? '')
  const twins = workspace
    .all('map')
    .filter(
      ({ data }) =>
        data.campaignId === campaignId &&
        sameData(terrainOf(data), terrainOf(sent.data)) &&
        workspace.get('picture', data.pictureId)?.base64 === picture?.base64,
    )
  return twins.find(({ id }) => id === sent.id) ?? twins[0]
}
