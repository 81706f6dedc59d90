import { useEventListener } from '@vueuse/core'
import { settleField } from '@/host/settle-field'
import { isOverlaid, keyNames } from '@/ui/kit/shortcuts'

/** Ctrl+Enter moves a fight on from anywhere on its screen. Gives the attributes that say so on the button. */
export function useGoOnKey(run: () => void): () => Record<string, string> {
  useEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || event.repeat || isOverlaid()) return
    event.preventDefault()
    settleField()
    run()
  })
  return () => ({
    'aria-keyshortcuts': 'Control+Enter Meta+Enter',
    title: keyNames('CmdOrCtrl+Enter').join('+'),
  })
}
