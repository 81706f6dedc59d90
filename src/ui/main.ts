import { createPinia } from 'pinia'
import { createApp } from 'vue'
import icon from '@resources/icons/matricule.svg'
import '@/games'
import { host } from '@/host'
import { loadGameScreens } from './features/workspace/games'
import { router } from './shell/router'
import { openDatabase } from './features/vault/recover'
import AppShell from './shell/AppShell.vue'
import StartFailure from './shell/StartFailure.vue'
import { useCampaign } from './features/workspace/campaign'
import { useLog } from './features/dice/log'
import { usePreferences } from './features/workspace/preferences'
import { useRoster } from './features/workspace/roster'
import { useSafety } from './features/vault/safety'
import { useToasts } from './features/workspace/toasts'
import { useWorkspace } from './features/workspace/workspace'
import { pressOnce } from './kit/single-press'
import './kit/styles/tokens.css'
import './kit/styles/base.css'
import './kit/styles/controls.css'

const FONTS = ["400 1em 'Source Sans 3'", "600 1em 'Source Sans 3'", "600 1em 'Barlow Condensed'"]

/** Fetches what the first screen will need while the database opens. A failure is met again, and told, later. */
function warmUp(game: string): void {
  void Promise.allSettled([loadGameScreens(game), ...FONTS.map((font) => document.fonts.load(font))])
  // The first use of Intl is slow too. Later, so that the database is asked first.
  setTimeout(() => new Intl.NumberFormat())
}

async function start(): Promise<void> {
  document.head.append(Object.assign(document.createElement('link'), { rel: 'icon', href: icon }))
  const app = createApp(AppShell).use(createPinia())
  const { report } = useToasts()
  app.config.errorHandler = report
  window.addEventListener('unhandledrejection', ({ reason }) => report(reason))
  pressOnce(window)

  const workspace = useWorkspace()
  const safety = useSafety()
  host.guardClose({ isSaved: () => workspace.status.kind === 'saved', flush: safety.beforeClosing })
  const preferences = usePreferences()
  warmUp(preferences.chosen.game)
  const vault = await host.openVault()
  const [reports] = await Promise.all([
    openDatabase(workspace.data.repository.journal, vault),
    preferences.start(),
  ])
  safety.reports = reports
  await Promise.all([safety.start(vault), useCampaign().start()])
  await Promise.all([useRoster().start(), useLog().start()])
  app.use(router)
  await router.isReady()
  app.mount('#app')
}

start().catch((error: unknown) => createApp(StartFailure, { error }).mount('#app'))
