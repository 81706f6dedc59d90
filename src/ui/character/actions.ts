import { Copy, Download, Printer, Trash2 } from '@lucide/vue'
import { defineStore } from 'pinia'
import { useRouter } from 'vue-router'
import { msg } from '@/rules/core/message'
import { newCharacter, type Character, type RecordOf } from '@/rules/core/records'
import { MAX_NAME_LENGTH } from '@/rules/core/text'
import type { Action } from '@/ui/components/ActionMenu.vue'
import { nameOf, say, t } from '@/ui/i18n'
import { newId } from '@/ui/ids'
import { useCampaign } from '@/ui/stores/campaign'
import { useWorkspace } from '@/ui/stores/workspace'
import { useFiles } from './files'

/** What can be done to a character as a whole. */
export const useCharacterActions = defineStore('character-actions', () => {
  const workspace = useWorkspace()
  const campaign = useCampaign()
  const files = useFiles()
  const router = useRouter()

  const asNew = (data: Character): RecordOf<'character'> => ({ id: newId(), type: 'character', data })
  const inCampaign = (sheet: unknown): Character => newCharacter(campaign.game.id, campaign.id, sheet)

  async function read(id: string): Promise<Character | undefined> {
    await workspace.data.load([id])
    return workspace.data.get('character', id)
  }

  async function createBlank(): Promise<void> {
    const record = asNew(inCampaign(campaign.game.blankSheet()))
    workspace.commit({ label: msg('command.newCharacter'), put: [record] })
    await router.push({ name: 'character', params: { id: record.id } })
  }

  const createGuided = (): Promise<unknown> => router.push({ name: 'create' })

  function addReadyMade(): void {
    const party = campaign.game.readyMade(campaign.catalogue, newId)
    const put = party.map(({ name, story, sheet }) =>
      asNew({ ...inCampaign(sheet), name, story: say(story) }),
    )
    workspace.commit({ label: msg('welcome.party'), put })
  }

  async function duplicate(id: string): Promise<void> {
    const original = await read(id)
    if (!original) return
    const name = t('roster.copyName', { name: nameOf(original) }).slice(0, MAX_NAME_LENGTH)
    const label = msg('roster.duplicated', { name: nameOf(original) })
    workspace.commitWithUndoOffer({ label, put: [asNew({ ...original, name })] })
  }

  async function remove(id: string): Promise<void> {
    const character = await read(id)
    if (!character) return
    workspace.commitWithUndoOffer({ label: msg('roster.deleted', { name: nameOf(character) }), remove: [id] })
  }

  function menuFor(id: string): Action[] {
    return [
      { label: t('command.print'), icon: Printer, run: () => files.print([id]) },
      { label: t('command.export'), icon: Download, run: () => files.exportCharacters([id]) },
      { label: t('roster.duplicate'), icon: Copy, run: () => duplicate(id) },
      { label: t('common.delete'), icon: Trash2, run: () => remove(id) },
    ]
  }

  return { createGuided, createBlank, addReadyMade, menuFor }
})
