import { createPinia } from 'pinia'
import { createApp } from 'vue'
import '@/games'
import { msg } from '@/core/i18n/message'
import { ofType } from '@/core/records/records'
import type { Repository } from '@/storage/repository'
import { useLog } from '@/ui/features/dice/log'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { loadGameScreens } from '@/ui/features/workspace/games'
import { usePreferences } from '@/ui/features/workspace/preferences'
import { useToasts } from '@/ui/features/workspace/toasts'
import { REPOSITORY, useWorkspace } from '@/ui/features/workspace/workspace'
import { pressOnce } from '@/ui/kit/single-press'
import { surroundings } from '@/ui/kit/surroundings'
import '@/ui/kit/styles/tokens.css'
import '@/ui/kit/styles/base.css'
import '@/ui/kit/styles/controls.css'
import { openPage } from './page'
import PocketApp from './PocketApp.vue'
import './thumb.css'

/** The app's own stores and panels, on one file's records. Until this ends, the plain sheet shows. */
async function start(): Promise<void> {
  const page = await openPage()
  const app = createApp(PocketApp, { page })
  app.provide(REPOSITORY, page.repository as unknown as Repository).use(createPinia())
  const toasts = useToasts()
  app.config.errorHandler = toasts.report
  addEventListener('unhandledrejection', ({ reason }) => toasts.report(reason))
  pressOnce(window)

  await useWorkspace().data.load(page.records.map(({ id }) => id))
  for (const { data } of ofType(page.records, 'campaign')) await loadGameScreens(data.game, 'pocket')
  await Promise.all([usePreferences().start(), useCampaign().start()])
  surroundings.ready = async () => undefined
  await useLog().start()
  if (page.wasUnreadable) toasts.show(msg('pocket.unreadable'), { tone: 'error' })
  app.mount(document.body.appendChild(Object.assign(document.createElement('div'), { id: 'app' })))
  document.getElementById('plain')?.remove()
  document.documentElement.classList.add('running')
}

void start()
