import type { Ref } from 'vue'
import type { Target } from '@/core/notes/links'
import { awaited } from '@/ui/kit/awaited'
import { useTargets } from './targets'

/** Where a link's target is, looked up again whenever it comes or goes. */
export function useWhereabouts(target: () => Target): Ref<'here' | 'binned' | 'gone'> {
  const targets = useTargets()
  return awaited(
    () =>
      targets.nameOf(target()) === undefined || !targets.find(target()) ? targets.locate(target()) : 'here',
    'here',
  )
}
