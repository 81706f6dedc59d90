import { catalogueFor } from '@/formats/dossier'
import { prepareGame } from '@/formats/matricule/record-check'
import { loadTarget } from '@/formats/table/games'
import { planImport } from '@/formats/table/plan'
import { nothingIn, readSource, tablesIn } from '@/formats/table/source'
import { newCampaign } from '@/core/records/records'
import { sequentialIds } from './halo'
import { encode } from './records'

/** A campaign with the starter pack alone. */
export async function targetOf({
  game = 'halo',
  campaign = undefined,
  language = 'en',
  newId = sequentialIds(),
} = {}) {
  const home = campaign ?? {
    id: 'campaign',
    type: 'campaign',
    data: newCampaign(await prepareGame(game), 'Harvest'),
  }
  return loadTarget(home, (it) => catalogueFor(it, home.data, () => undefined), newId, language)
}

export async function tablesOf(file, target, { dialect = {}, ...hints } = {}) {
  const source = await readSource(
    typeof file === 'string' ? encode(file) : new Uint8Array(file),
    [target],
    dialect,
  )
  const tables = tablesIn(source, target, hints)
  if (tables.length === 0) throw nothingIn(source)
  return tables
}

export async function planOf(file, target = targetOf(), options = {}) {
  return planImport(await tablesOf(file, await target, options), await target)
}
