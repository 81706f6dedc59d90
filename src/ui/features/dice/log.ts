import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { LOG_LENGTH, type LogEntry, type Report } from '@/core/dice/log'
import { msg } from '@/core/i18n/message'
import { companionId, type RecordOf } from '@/core/records/records'
import { newId } from '@/ui/kit/ids'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useWorkspace } from '@/ui/features/workspace/workspace'

/** The open campaign's dice log, newest first. It is a record, so it changes in the same commit as a sheet. */
export const useLog = defineStore('log', () => {
  const workspace = useWorkspace()
  const campaign = useCampaign()
  const recordId = computed(() => companionId('log', campaign.id))
  const entries = computed(() => workspace.data.get('log', recordId.value)?.entries ?? [])

  function holding(list: LogEntry[]): RecordOf<'log'> {
    return { id: recordId.value, type: 'log', data: { entries: list.slice(0, LOG_LENGTH) } }
  }

  function entryFor(characterId: string, characterName: string, report: Report): LogEntry {
    return { id: newId(), at: new Date().toISOString(), characterId, characterName, ...report }
  }

  /** The log record with these entries added, or put in the place of those with the same id. */
  function including(...changed: LogEntry[]): RecordOf<'log'> {
    const added = changed.filter(({ id }) => !entries.value.some((entry) => entry.id === id))
    return holding([
      ...added,
      ...entries.value.map((entry) => changed.find(({ id }) => id === entry.id) ?? entry),
    ])
  }

  function clear(): void {
    workspace.commitWithUndoOffer({ label: msg('log.cleared'), put: [holding([])] })
  }

  async function start(): Promise<void> {
    const load = (): Promise<void> => workspace.data.load([recordId.value])
    watch(recordId, load)
    await load()
  }

  return { entries, entryFor, including, clear, start }
})
