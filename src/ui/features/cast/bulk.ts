import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { checkRecord } from '@/formats/matricule/record-check'
import { mapInSlices } from '@/formats/slices'
import { uniqueTags, type Squad } from '@/core/campaign/cast'
import { msg, type Label, type Message } from '@/core/i18n/message'
import type { AnyRecord, RecordOf } from '@/core/records/records'
import type { Character } from '@/core/character/character'
import { BLANK_PERSONA } from '@/core/character/persona'
import { fold, MAX_NAME_LENGTH } from '@/core/i18n/text'
import { withOwnPictures } from '@/storage/linked'
import { loadFightsOf } from '@/storage/fights'
import { nameOf, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'
import { useTasks } from '@/ui/features/workspace/tasks'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { welcoming } from '@/core/campaign/sharing'

type Deed =
  | 'tagged'
  | 'moved'
  | 'duplicated'
  | 'healed'
  | 'deleted'
  | 'archived'
  | 'unarchived'
  | 'templated'
  | 'recast'

export interface Destination {
  campaignId: string
  /** One that the campaign does not have yet is added to it. */
  squad: Squad | null
}

/** A deed that waits for the user to say how. */
interface Question {
  deed: 'tag' | 'move'
  ids: readonly string[]
}

/** What is done to any number of characters at once. Each is one commit, and so one undo step. */
export const useBulk = defineStore('roster-bulk', () => {
  const workspace = useWorkspace()
  const campaign = useCampaign()
  const roster = useRoster()
  const tasks = useTasks()
  const asking = shallowRef<Question | null>(null)

  function describe(deed: Deed, ids: readonly string[]): Message {
    const [first = ''] = ids
    const one = workspace.data.get('character', first) ?? roster.summaries.get(first)
    return msg(`roster.${deed}`, { count: ids.length, name: one ? nameOf(one) : '' })
  }

  const working = (ids: readonly string[]): Label => msg('roster.working', { count: ids.length })

  async function rewrite(
    deed: Deed,
    ids: readonly string[],
    change: (character: Character) => Partial<Character>,
    { copies = false, besides = [] as AnyRecord[] } = {},
  ): Promise<void> {
    await tasks.run(working(ids), async ({ signal, onProgress }) => {
      await workspace.data.load(ids, { signal, onProgress: (share) => onProgress(share / 2) })
      if (deed === 'moved') await loadFightsOf(workspace.data, ids)
      const changed = await mapInSlices(
        ids,
        (id): RecordOf<'character'>[] => {
          const data = workspace.data.get('character', id)
          if (!data) return []
          const record: RecordOf<'character'> = {
            id: copies ? newId() : id,
            type: 'character',
            data: { ...data, ...change(data) },
          }
          checkRecord(record)
          return [record]
        },
        { signal, onProgress: (share) => onProgress((1 + share) / 2) },
      )
      const own =
        deed === 'moved' ? await withOwnPictures(workspace.data, changed.flat(), newId) : changed.flat()
      const put = [...besides.map((record) => checkRecord(record)), ...own]
      workspace.commitWithUndoOffer({ label: describe(deed, ids), put, checked: true })
    })
  }

  function tag(ids: readonly string[], added: string[], removed: string[]): Promise<void> {
    const dropped = new Set(removed.map(fold))
    return rewrite('tagged', ids, ({ tags }) => ({
      tags: uniqueTags([...tags.filter((own) => !dropped.has(fold(own))), ...added]),
    }))
  }

  function move(ids: readonly string[], { campaignId, squad }: Destination): Promise<void> {
    const home = workspace.data.get('campaign', campaignId)
    const isNew = home && squad && !home.squads.some(({ id }) => id === squad.id)
    const data =
      home && welcoming(isNew ? { ...home, squads: [...home.squads, squad] } : home, campaign.current, ids)
    const besides: AnyRecord[] = data && data !== home ? [{ id: campaignId, type: 'campaign', data }] : []
    return rewrite('moved', ids, () => ({ campaignId, squadId: squad?.id ?? null }), { besides })
  }

  const duplicate = (ids: readonly string[]): Promise<void> =>
    rewrite(
      'duplicated',
      ids,
      (original) => ({ name: t('roster.copyName', { name: nameOf(original) }).slice(0, MAX_NAME_LENGTH) }),
      { copies: true },
    )

  const makeTemplate = (ids: readonly string[]): Promise<void> =>
    rewrite(
      'templated',
      ids,
      ({ sheet, persona }) => ({
        role: 'template',
        // Its copies are other people, with lines of their own.
        ...(persona && {
          persona: { ...BLANK_PERSONA, occupation: persona.occupation, attitude: persona.attitude },
        }),
        player: '',
        squadId: null,
        archived: false,
        sheet: campaign.game.healed(sheet),
      }),
      { copies: true },
    )

  const heal = (ids: readonly string[]): Promise<void> =>
    rewrite('healed', ids, ({ sheet }) => ({ sheet: campaign.game.healed(sheet) }))

  const archive = (ids: readonly string[], archived: boolean): Promise<void> =>
    rewrite(archived ? 'archived' : 'unarchived', ids, () => ({ archived }))

  const recast = (
    ids: readonly string[],
    changes: Partial<Pick<Character, 'role' | 'favourite'>>,
  ): Promise<void> => rewrite('recast', ids, () => changes)

  async function remove(ids: readonly string[]): Promise<void> {
    await tasks.run(working(ids), async (watcher) => {
      await workspace.data.load(ids, watcher)
      await loadFightsOf(workspace.data, ids)
      workspace.commitWithUndoOffer({ label: describe('deleted', ids), remove: [...ids] })
    })
  }

  return { asking, tag, move, duplicate, makeTemplate, heal, archive, recast, remove }
})
