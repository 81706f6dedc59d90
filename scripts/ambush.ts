import '@/games'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import { gmCopy } from '@/core/secrets/players-view'
import { sampleFight } from '@/games/halo/rules/fight/sample'

export async function ambushFile(): Promise<Uint8Array> {
  return writeMatricule({ content: 'characters', records: gmCopy(await sampleFight('en')) })
}
