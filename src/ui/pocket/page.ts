import { attempt } from 'es-toolkit/util'
import { computed, shallowRef, type ComputedRef } from 'vue'
import { hashOf } from '@/core/data/hash'
import { ofType, type AnyRecord } from '@/core/records/records'
import { playersView } from '@/core/secrets/players-view'
import { fileName } from '@/formats/bytes/file-name'
import { readMatricule } from '@/formats/matricule/matricule-file'
import { checkRecord } from '@/formats/matricule/record-check'
import { blockId, type BlockName } from '@/formats/pocket/blocks'
import { writePocketSheet, type PocketLibrary, type PocketScript } from '@/formats/pocket/write'
import { translatorFor } from '@/locales/translator'
import { language } from '@/ui/kit/i18n'
import { equipBrowser, handOver } from './browser'
import { keyOf, otherPlays, readPlay, writePlay, type OtherPlay, type Play } from './kept-play'
import { PocketRepository } from './repository'

/** The file that is open, with whatever this browser has kept of it. */
export interface PocketPage {
  repository: PocketRepository
  /** As they were exported. */
  records: AnyRecord[]
  exportedAt: string
  hasStorage: boolean
  wasUnreadable: boolean
  /** The latest play on another export that the player has not answered for. */
  other: ComputedRef<OtherPlay | undefined>
  answer(other: OtherPlay): void
  send(records: readonly AnyRecord[]): Promise<void>
}

const block = (name: BlockName): string => document.getElementById(blockId(name))?.textContent ?? ''

export async function openPage(): Promise<PocketPage> {
  const hasStorage = equipBrowser()
  const file = await readMatricule(new TextEncoder().encode(block('file')))
  const { exportedAt, packs } = JSON.parse(block('library')) as PocketLibrary
  const records = [...file.records, ...packs.map((pack) => checkRecord(pack))]
  const key = keyOf(hashOf([exportedAt, block('file')]))
  const [failure, kept] = attempt(() => readPlay(key))
  const play = shallowRef<Play>(kept ?? { exportedAt, playedAt: exportedAt, records: [], answered: [] })
  const others = otherPlays(
    key,
    ofType([...new Map([...records, ...play.value.records].map((it) => [it.id, it])).values()], 'character'),
  )
  // The same file in another tab has played on.
  addEventListener('storage', (event) => event.key === key && location.reload())

  function keep(changes: Partial<Play>): void {
    play.value = { ...play.value, ...changes }
    writePlay(key, play.value)
  }

  async function send(now: readonly AnyRecord[]): Promise<void> {
    const bytes = await writePocketSheet(playersView(now), {
      title: document.title,
      words: translatorFor(language.value),
      exportedAt: new Date().toISOString(),
      script: async () => JSON.parse(block('script')) as PocketScript,
      played: true,
    })
    await handOver(new File([new Uint8Array(bytes)], fileName(document.title, 'html'), { type: 'text/html' }))
  }

  return {
    ...{ records, exportedAt, hasStorage, send },
    repository: new PocketRepository(records, play.value.records, (changed) =>
      keep({ records: changed, playedAt: new Date().toISOString() }),
    ),
    wasUnreadable: failure !== null,
    other: computed(() => others.find(({ id }) => !play.value.answered.includes(id))),
    answer: ({ id }) => keep({ answered: [...play.value.answered, id] }),
  }
}
