import { Archive, Copy, Download, Printer, Smartphone, Stamp, Trash2, Tv } from '@lucide/vue'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { msg } from '@/core/i18n/message'
import { newCharacter, type RecordOf } from '@/core/records/records'
import type { Character } from '@/core/character/character'
import type { Action } from '@/ui/kit/action'
import { say, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { usePrinting } from '@/ui/features/print/printing'
import { usePosts } from '@/ui/features/post/posts'
import { useBulk } from '@/ui/features/cast/bulk'
import { useCampaign } from '@/ui/features/workspace/campaign'
import type { RosterAction } from '@/ui/features/workspace/games'
import { useRoster } from '@/ui/features/workspace/roster'
import { useShowing } from '@/ui/features/workspace/showing'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { useFiles } from '@/ui/features/export/files'
import { useToasts } from '@/ui/features/workspace/toasts'

/** What can be done to a character as a whole. */
export const useCharacterActions = defineStore('character-actions', () => {
  const workspace = useWorkspace()
  const campaign = useCampaign()
  const roster = useRoster()
  const bulk = useBulk()
  const files = useFiles()
  const printing = usePrinting()
  const posts = usePosts()
  const router = useRouter()

  const asNew = (data: Character): RecordOf<'character'> => ({ id: newId(), type: 'character', data })
  const inCampaign = (sheet: unknown): Character => ({
    ...newCharacter(campaign.game.id, campaign.id, sheet),
    role: campaign.game.style.usualRole,
  })

  async function createBlank(): Promise<void> {
    await campaign.ready()
    const record = asNew(inCampaign(campaign.game.blankSheet()))
    workspace.commit({ label: msg('command.newCharacter'), put: [record] })
    await router.push({ name: 'character', params: { id: record.id } })
  }

  async function createGuided(): Promise<void> {
    await campaign.ready()
    if (campaign.ui.creation) await router.push({ name: 'create' })
    else await createBlank()
  }

  async function addParty(): Promise<void> {
    await campaign.ready()
    const party = campaign.game.readyMade?.(campaign.catalogue, newId) ?? []
    const put = party.map(({ name, story, sheet }) =>
      asNew({ ...inCampaign(sheet), name, story: say(story) }),
    )
    workspace.commit({ label: msg('welcome.party'), put })
    const lack = campaign.game.hiddenEntriesIn?.(
      party.map(({ sheet }) => sheet),
      campaign.catalogue,
    )
    if (lack) useToasts().show(lack, { tone: 'warning' })
  }

  const create = computed(
    (): RosterAction => campaign.screens.create ?? { label: 'command.newCharacter', run: createGuided },
  )
  const readyMade = computed(
    (): RosterAction => campaign.screens.readyMade ?? { label: 'welcome.party', run: addParty },
  )

  /** None in a game without templates. */
  function templateActions(ids: readonly string[]): Action[] {
    const action = { label: t('roster.makeTemplate'), icon: Stamp, run: () => bulk.makeTemplate(ids) }
    return campaign.roles.includes('template') ? [action] : []
  }

  function menuFor(id: string): Action[] {
    const archived = roster.summaries.get(id)?.archived ?? false
    return [
      { label: t('command.print'), icon: Printer, run: () => printing.open([id]) },
      { label: t('command.export'), icon: Download, run: () => files.exportCharacters([id]) },
      { label: t('command.exportPocket'), icon: Smartphone, run: () => files.exportPocketSheet([id]) },
      posts.actionFor([id]),
      { label: t('notes.show'), icon: Tv, run: () => useShowing().show({ kind: 'character', id }) },
      { label: t('roster.duplicate'), icon: Copy, run: () => bulk.duplicate([id]) },
      ...templateActions([id]),
      {
        label: t(archived ? 'roster.unarchive' : 'roster.archive'),
        icon: Archive,
        run: () => bulk.archive([id], !archived),
      },
      { label: t('common.delete'), icon: Trash2, run: () => bulk.remove([id]) },
    ]
  }

  return { create, readyMade, createBlank, templateActions, menuFor }
})
