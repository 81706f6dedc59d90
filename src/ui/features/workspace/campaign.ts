import { defineStore } from 'pinia'
import { computed, ref, watch, watchEffect } from 'vue'
import { catalogueFor } from '@/formats/dossier'
import { translatorFor } from '@/locales/translator'
import { currentMission } from '@/core/campaign/cast'
import { msg } from '@/core/i18n/message'
import { newCampaign, type RecordOf } from '@/core/records/records'
import { defaultGame, loadedGame, loadedOutline } from '@/core/game/registry'
import { areScreensLoaded, gameScreens, gameUi, isGameUiLoaded, loadGameScreens, loadGameUi } from './games'
import { rewording } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { surroundings } from '@/ui/kit/surroundings'
import { usePreferences } from './preferences'
import { useWorkspace } from './workspace'

/**
 * The open campaign, with its game and its catalogue. The app starts on `outline` and `screens` alone: `game`, `ui`
 * and `catalogue` need `ready`, which every screen but the roster, every menu and every command waits for.
 */
export const useCampaign = defineStore('campaign', () => {
  const workspace = useWorkspace()
  const preferences = usePreferences()

  const isReady = ref(false)
  const all = computed(() => workspace.data.all('campaign'))
  const wanted = computed(
    () => all.value.find(({ id }) => id === preferences.chosen.campaignId) ?? all.value[0],
  )
  // When the open campaign goes, by a deletion or an undo, it stays on screen until its successor's game has loaded.
  const record = computed((last?: RecordOf<'campaign'>): RecordOf<'campaign'> => {
    const isLoaded = isReady.value ? isGameUiLoaded : areScreensLoaded
    const found = wanted.value && isLoaded(wanted.value.data.game) ? wanted.value : (last ?? wanted.value)
    if (!found) throw new Error('There is no campaign')
    return found
  })
  watch(
    () => all.value.map(({ data }) => data.game).join(),
    () => (isReady.value ? ready() : Promise.all(all.value.map(({ data }) => loadGameScreens(data.game)))),
  )
  const id = computed(() => record.value.id)
  const current = computed(() => record.value.data)
  const mission = computed(() => currentMission(current.value))
  const outline = computed(() => loadedOutline(current.value.game))
  const screens = computed(() => gameScreens(current.value.game))
  const game = computed(() => loadedGame(current.value.game))
  const ui = computed(() => gameUi(current.value.game))
  const roles = computed(() => outline.value.style.roles)
  const catalogue = computed(() =>
    catalogueFor(game.value, current.value, (packId) => workspace.data.get('pack', packId)),
  )

  let packsLoaded: Promise<unknown> | undefined
  let fightsUpgraded: Promise<void> | undefined

  /** Loads the rest of every campaign's game, and the packs. */
  async function ready(): Promise<void> {
    const games = new Set(all.value.map(({ data }) => data.game).filter((it) => !isGameUiLoaded(it)))
    packsLoaded ??= workspace.data.loadAll('pack')
    const [{ upgradeFights }] = await Promise.all([
      import('@/storage/fight-upgrade'),
      packsLoaded,
      ...[...games].map(loadGameUi),
    ])
    // A failure must not keep every screen shut. The next start tries again.
    await (fightsUpgraded ??= upgradeFights(workspace.data).catch(console.error))
    isReady.value = true
  }

  /** Switches at once, for a caller that has waited for `ready`. */
  function show(campaignId: string): void {
    const campaign = workspace.data.get('campaign', campaignId)
    if (campaign) Object.assign(preferences.chosen, { campaignId, game: campaign.game })
  }

  async function open(campaignId: string): Promise<void> {
    await ready()
    show(campaignId)
  }

  async function createFirst(): Promise<void> {
    await loadGameScreens(defaultGame())
    const name = { fr: translatorFor('fr').t('campaign.first'), en: translatorFor('en').t('campaign.first') }
    const data = newCampaign(loadedOutline(defaultGame()), name)
    workspace.commit({
      label: msg('campaign.first'),
      put: [{ id: newId(), type: 'campaign', data }],
      permanent: true,
    })
  }

  async function start(): Promise<void> {
    await workspace.data.loadAll('campaign')
    if (all.value.length === 0) await createFirst()
    await loadGameScreens(current.value.game)
    Object.assign(surroundings, { ready, game: () => current.value.game })
    watchEffect(() => (rewording.value = screens.value.rewording))
    Object.assign(preferences.chosen, { campaignId: id.value, game: current.value.game })
  }

  return {
    all,
    record,
    id,
    current,
    mission,
    outline,
    screens,
    game,
    ui,
    roles,
    catalogue,
    isReady,
    ready,
    show,
    open,
    start,
  }
})
