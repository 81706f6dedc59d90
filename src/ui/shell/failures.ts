import { useEventListener } from '@vueuse/core'
import { useRouter } from 'vue-router'
import { settleField } from '@/host/settle-field'
import { msg } from '@/core/i18n/message'
import { useToasts } from '@/ui/features/workspace/toasts'
import { useWorkspace } from '@/ui/features/workspace/workspace'

/** Starts the page afresh, which is the only way to fetch again code that failed to load. Never over unsaved work. */
export async function reloadWindow(): Promise<void> {
  settleField()
  if (await useWorkspace().data.flush()) location.reload()
  else useToasts().show(msg('failure.unsaved'), { tone: 'warning' })
}

/** Tells of the errors that Vue never sees: a screen that does not load, a timer or a listener that throws. */
export function reportStrayErrors(): void {
  const { report } = useToasts()
  useRouter().onError(report)
  // Without an error, it is only a notice from the browser, such as a resize loop.
  useEventListener(window, 'error', ({ error }) => error && report(error))
}
