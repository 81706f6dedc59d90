import { defineStore } from 'pinia'
import { msg, type Label } from '@/core/i18n/message'
import { newCampaign } from '@/core/records/records'
import type { Campaign } from '@/core/campaign/campaign'
import { loadedGame } from '@/core/game/registry'
import { planCampaignRemoval } from '@/storage/campaigns'
import { loadGameUi } from '@/ui/features/workspace/games'
import { gameTitle } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useTasks } from '@/ui/features/workspace/tasks'
import { useWorkspace } from '@/ui/features/workspace/workspace'

/** What is done to campaigns as a whole. Each is one commit. */
export const useCampaigns = defineStore('campaigns', () => {
  const workspace = useWorkspace()
  const campaign = useCampaign()
  const tasks = useTasks()

  /** Replaces the open campaign. */
  function edit(label: Label, data: Campaign, { offerUndo = false } = {}): void {
    const commit = offerUndo ? workspace.commitWithUndoOffer : workspace.commit
    commit({ label, put: [{ id: campaign.id, type: 'campaign', data }] })
  }

  /** `model` lends its rule options, tables, packs and what it hides. */
  async function create(gameId: string, name: string, model?: Campaign): Promise<void> {
    await loadGameUi(gameId)
    const fresh = newCampaign(loadedGame(gameId), name)
    const { ruleset, packIds, hidden } = model ?? fresh
    const id = newId()
    workspace.commit({
      label: msg('history.added', { name }),
      put: [{ id, type: 'campaign', data: { ...fresh, ruleset, packIds, ...(hidden && { hidden }) } }],
    })
    await campaign.open(id)
  }

  let wantedGame = ''

  /** Opens a campaign of this game, which is made if there is none. Of games chosen in a row, the last one wins. */
  async function openGame(gameId: string): Promise<void> {
    wantedGame = gameId
    await Promise.all([loadGameUi(gameId), campaign.ready()])
    if (wantedGame !== gameId) return
    const existing = campaign.all.find(({ data }) => data.game === gameId)
    await (existing ? campaign.open(existing.id) : create(gameId, gameTitle(gameId)))
  }

  async function remove(id: string, { name }: Campaign): Promise<void> {
    await tasks.run(msg('campaign.deleting', { name }), async (watcher) => {
      const ids = await planCampaignRemoval(workspace.data, id, watcher)
      const count = ids.filter((member) => workspace.data.get('character', member)).length
      workspace.commitWithUndoOffer({ label: msg('campaign.deleted', { name, count }), remove: ids })
    })
  }

  return { edit, create, openGame, remove }
})
