import { createRouter, createWebHashHistory } from 'vue-router'
import { loadEchoMessages } from '@/locales/translator'
import { characterIdsOf } from '@/core/fight/characters'
import { SOLO_ID } from '@/core/records/records'
import RosterScreen from '@/ui/features/roster/RosterScreen.vue'
import GameScreen from './GameScreen.vue'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useWorkspace } from '@/ui/features/workspace/workspace'

/** A screen that rolls no dice and needs the log's room. */
const WIDE = { wide: true }
/** One that is made for rolling keeps even an empty log, so that the first roll moves nothing. */
const ROLLS = { rolls: true }

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', name: 'roster', component: RosterScreen },
    {
      path: '/character/:id/:tab?',
      name: 'character',
      meta: ROLLS,
      component: () => import('@/ui/features/character/CharacterScreen.vue'),
      props: true,
    },
    {
      path: '/create',
      name: 'create',
      meta: WIDE,
      component: () => import('@/ui/features/character/CreationScreen.vue'),
    },
    {
      path: '/library/:section?',
      name: 'library',
      component: () => import('@/ui/features/library/LibraryScreen.vue'),
      props: true,
    },
    {
      path: '/rules/:topic?',
      name: 'rules',
      component: () => import('@/ui/features/reference/ReferenceScreen.vue'),
      props: true,
    },
    {
      path: '/safety/:section?',
      name: 'safety',
      component: () => import('@/ui/features/vault/SafetyScreen.vue'),
      props: true,
    },
    { path: '/party', name: 'party', meta: ROLLS, component: GameScreen, props: { screen: 'party' } },
    { path: '/bands', name: 'bands', component: GameScreen, props: { screen: 'bands' } },
    { path: '/npcs', name: 'npcs', component: GameScreen, props: { screen: 'npcs' } },
    {
      path: '/campaign/:section?',
      name: 'campaign',
      component: () => import('@/ui/features/campaign/CampaignScreen.vue'),
      props: true,
    },
    { path: '/fights', name: 'fights', component: () => import('@/ui/features/fight/FightsScreen.vue') },
    {
      path: '/fight/:id',
      name: 'fight',
      meta: ROLLS,
      component: () => import('./FightScreen.vue'),
      props: true,
    },
    {
      path: '/echo/:section?',
      name: 'echo',
      component: () => import('@/echo/ui/EchoScreen.vue'),
      props: true,
      beforeEnter: async () =>
        void (await Promise.all([loadEchoMessages(), useWorkspace().data.load([SOLO_ID])])),
    },
    {
      path: '/import',
      name: 'import',
      meta: WIDE,
      component: () => import('@/ui/features/import/tables/TableImportScreen.vue'),
    },
    { path: '/help', name: 'help', meta: WIDE, component: () => import('@/ui/features/help/HelpScreen.vue') },
    { path: '/settings', name: 'settings', component: () => import('./settings/SettingsScreen.vue') },
    { path: '/:unknown(.*)', redirect: '/' },
  ],
})

router.beforeEach(async ({ name }) => void (name === 'roster' || (await useCampaign().ready())))

// A sheet or a fight opens whole, in its own campaign, or not at all.
router.beforeEach(async ({ name, params }) => {
  if (name !== 'character' && name !== 'fight') return true
  const id = String(params.id)
  const { data } = useWorkspace()
  await data.load([id])
  const found = data.get(name, id)
  if (!found) return '/'
  if ('fighters' in found) await Promise.all([data.load(characterIdsOf(found)), loadEchoMessages()])
  return true
})

// The campaign changes with the screen. Any sooner, the sheet being left would find itself abroad and go to the roster.
router.afterEach(({ name, params }, _from, failure) => {
  if (failure || (name !== 'character' && name !== 'fight')) return
  const found = useWorkspace().data.get(name, String(params.id))
  if (found) useCampaign().show(found.campaignId)
})
