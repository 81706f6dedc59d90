import { Archive, Copy, Download, Printer, Smartphone, Stamp, Trash2, Tv } from '@lucide/vue'
import type { Action } from '@/ui/kit/action'
import { t } from '@/ui/kit/i18n'
import { useBulk } from '@/ui/features/cast/bulk'
import { useFiles } from '@/ui/features/export/files'
import { usePosts } from '@/ui/features/post/posts'
import { usePrinting } from '@/ui/features/print/printing'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'
import { useShowing } from '@/ui/features/workspace/showing'

/** None in a game without templates. */
export function templateActions(ids: readonly string[]): Action[] {
  const action = { label: t('roster.makeTemplate'), icon: Stamp, run: () => useBulk().makeTemplate(ids) }
  return useCampaign().roles.includes('template') ? [action] : []
}

/** What can be done to a character as a whole. */
export function characterMenu(id: string): Action[] {
  const bulk = useBulk()
  const files = useFiles()
  const archived = useRoster().summaries.get(id)?.archived ?? false
  return [
    { label: t('command.print'), icon: Printer, run: () => usePrinting().open([id]) },
    { label: t('command.export'), icon: Download, run: () => files.exportCharacters([id]) },
    { label: t('command.exportPocket'), icon: Smartphone, run: () => files.exportPocketSheet([id]) },
    usePosts().actionFor([id]),
    { label: t('notes.show'), icon: Tv, run: () => useShowing().show({ kind: 'character', id }) },
    { label: t('roster.duplicate'), icon: Copy, run: () => bulk.duplicate([id]) },
    ...templateActions([id]),
    {
      label: t(archived ? 'roster.unarchive' : 'roster.archive'),
      icon: Archive,
      run: () => bulk.archive([id], !archived),
    },
    { label: t('common.delete'), icon: Trash2, run: () => bulk.remove([id]) },
  ]
}
