import '@/games'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import { gmCopy } from '@/core/secrets/players-view'
import { sampleCampaign } from '@/games/halo/rules/sample/campaign'

export async function ambushFile(): Promise<Uint8Array> {
  return writeMatricule({ content: 'characters', records: gmCopy(await sampleCampaign('en')) })
}
