import '@/games'
import { loadGame } from '@/core/game/registry'
import type { AnyRecord } from '@/core/records/records'
import { gmCopy } from '@/core/secrets/players-view'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import { sampleFight as willowBridge } from '@/games/cry-havoc/rules/sample'
import { sampleCampaign } from '@/games/halo/rules/sample/campaign'
import { sampleFight as crossroads } from '@/games/skirmish/rules/sample'

const SAMPLES = {
  ambush: ['halo', sampleCampaign],
  'cry-havoc': ['cry-havoc', willowBridge],
  skirmish: ['skirmish', crossroads],
} satisfies Record<string, [game: string, make: (language: 'en') => AnyRecord[] | Promise<AnyRecord[]>]>

export const SAMPLE_NAMES = Object.keys(SAMPLES) as (keyof typeof SAMPLES)[]

/** One of `resources/examples`, as the app would make it now. */
export async function sampleFile(name: keyof typeof SAMPLES): Promise<Uint8Array> {
  const [game, make] = SAMPLES[name]
  await loadGame(game)
  return writeMatricule({ content: 'characters', records: gmCopy(await make('en')) })
}
