import { writeMatricule } from '@/formats/matricule-file'
import { sampleFight } from '@/rules/halo/fight/sample'

export async function ambushFile(): Promise<Uint8Array> {
  return writeMatricule({ content: 'characters', records: await sampleFight('en') })
}
