import { defineStore } from 'pinia'
import { computed } from 'vue'
import { msg, type Label } from '@/core/i18n/message'
import { sortKeyOf } from '@/core/i18n/text'
import type { Page } from '@/core/notes/page'
import { loadOwned } from '@/storage/linked'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { nameOf, t } from '@/ui/kit/i18n'

export type ListedPage = Page & { id: string }

/** The open campaign's pages. */
export const usePages = defineStore('pages', () => {
  const workspace = useWorkspace()
  const campaign = useCampaign()

  /** By name. Complete once `load` has been awaited. */
  const all = computed((): ListedPage[] =>
    workspace.data
      .all('page')
      .flatMap(({ id, data }) =>
        data.campaignId === campaign.id ? { page: { ...data, id }, key: sortKeyOf(data.name) } : [],
      )
      .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)))
      .map(({ page }) => page),
  )
  const load = (): Promise<unknown> => loadOwned(workspace.data, 'page', campaign.id)

  /** It is the GM's own until it is made a handout. */
  function add(id: string): void {
    const name = t('page.numbered', { number: all.value.length + 1 })
    const data: Page = {
      game: campaign.current.game,
      campaignId: campaign.id,
      name,
      kind: 'other',
      text: '',
      handout: false,
    }
    workspace.commit({ label: msg('page.new'), put: [{ id, type: 'page', data }] })
  }

  function edit(id: string, what: Label, changes: Partial<Page>, { offerUndo = false } = {}): void {
    const page = workspace.data.get('page', id)
    if (!page) return
    const data = { ...page, ...changes }
    const commit = offerUndo ? workspace.commitWithUndoOffer : workspace.commit
    commit({ label: msg('history.edit', { what, name: nameOf(data) }), put: [{ id, type: 'page', data }] })
  }

  function remove(page: ListedPage): void {
    workspace.commitWithUndoOffer({ label: msg('page.deleted', { name: nameOf(page) }), remove: [page.id] })
  }

  return { all, load, add, edit, remove }
})
