import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { catalogueFor } from '@/formats/dossier'
import { translatorFor } from '@/locales/translator'
import { currentMission, ROLES, type Role } from '@/rules/core/cast'
import { msg } from '@/rules/core/message'
import { newCampaign, type RecordOf } from '@/rules/core/records'
import { DEFAULT_GAME, loadedGame } from '@/rules/games'
import { gameUi, isGameUiLoaded, loadGameUi } from '@/ui/games'
import { newId } from '@/ui/ids'
import { usePreferences } from './preferences'
import { useWorkspace } from './workspace'

/** The open campaign, with its game and its catalogue. */
export const useCampaign = defineStore('campaign', () => {
  const workspace = useWorkspace()
  const preferences = usePreferences()

  const all = computed(() => workspace.data.all('campaign'))
  const wanted = computed(
    () => all.value.find(({ id }) => id === preferences.chosen.campaignId) ?? all.value[0],
  )
  // When the open campaign goes, by a deletion or an undo, it stays on screen until its successor's game has loaded.
  const record = computed((last?: RecordOf<'campaign'>): RecordOf<'campaign'> => {
    const found =
      wanted.value && (isGameUiLoaded(wanted.value.data.game) ? wanted.value : (last ?? wanted.value))
    if (!found) throw new Error('There is no campaign')
    return found
  })
  watch(
    () => wanted.value?.data.game,
    (game) => game && loadGameUi(game),
  )
  const id = computed(() => record.value.id)
  const current = computed(() => record.value.data)
  const mission = computed(() => currentMission(current.value))
  const game = computed(() => loadedGame(current.value.game))
  const ui = computed(() => gameUi(current.value.game))
  /** A miniature is neither a player's character nor an NPC. */
  const roles = computed((): readonly Role[] => (game.value.bands ? [] : ROLES))
  const catalogue = computed(() =>
    catalogueFor(game.value, current.value, (packId) => workspace.data.get('pack', packId)),
  )

  async function open(campaignId: string): Promise<void> {
    const campaign = workspace.data.get('campaign', campaignId)
    if (!campaign) return
    await loadGameUi(campaign.game)
    Object.assign(preferences.chosen, { campaignId, game: campaign.game })
  }

  async function createFirst(): Promise<void> {
    await loadGameUi(DEFAULT_GAME)
    const name = { fr: translatorFor('fr').t('campaign.first'), en: translatorFor('en').t('campaign.first') }
    const data = newCampaign(loadedGame(DEFAULT_GAME), name)
    workspace.commit({
      label: msg('campaign.first'),
      put: [{ id: newId(), type: 'campaign', data }],
      permanent: true,
    })
  }

  async function start(): Promise<void> {
    await Promise.all([workspace.data.loadAll('campaign'), workspace.data.loadAll('pack')])
    if (all.value.length === 0) await createFirst()
    await open(id.value)
  }

  return { all, record, id, current, mission, game, ui, roles, catalogue, open, start }
})
