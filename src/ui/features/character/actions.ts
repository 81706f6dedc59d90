import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { msg } from '@/core/i18n/message'
import { newCharacter, type RecordOf } from '@/core/records/records'
import type { Character } from '@/core/character/character'
import { say } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { useCampaign } from '@/ui/features/workspace/campaign'
import type { RosterAction } from '@/ui/features/workspace/games'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { useToasts } from '@/ui/features/workspace/toasts'

/** The ways to make characters. */
export const useCharacterActions = defineStore('character-actions', () => {
  const workspace = useWorkspace()
  const campaign = useCampaign()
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

  return { create, readyMade, createBlank }
})
