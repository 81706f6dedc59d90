import { defineStore } from 'pinia'
import { computed, hasInjectionContext, inject, markRaw, shallowReactive, type InjectionKey } from 'vue'
import { msg, type Label } from '@/core/i18n/message'
import { withConsequences, type Edit } from '@/storage/consequences'
import { createDatabase } from '@/storage/database'
import { Repository } from '@/storage/repository'
import { emptyView, Workspace } from '@/storage/workspace'
import { newId } from '@/ui/kit/ids'
import { typingBurst } from '@/ui/kit/typing'
import { withCampaignsNamed } from './campaign-names'
import { useToasts } from './toasts'

/** Provided by a page that keeps its records elsewhere than in the database. */
export const REPOSITORY: InjectionKey<Repository> = Symbol('repository')

/** The window's handle on the one write path. */
export const useWorkspace = defineStore('workspace', () => {
  const toasts = useToasts()
  // Records are immutable, so only the maps need watching.
  const view = shallowReactive({
    ...emptyView(),
    records: shallowReactive(emptyView().records),
    unreadable: shallowReactive(emptyView().unreadable),
  })
  const data = markRaw(
    new Workspace(
      (hasInjectionContext() && inject(REPOSITORY, null)) || new Repository(createDatabase()),
      view,
    ),
  )
  const elsewhereListeners: ((ids: readonly string[]) => void)[] = []
  let undoOffer = 0

  const otherWindows = new BroadcastChannel('matricule-commits')
  data.onSaved((writes) => otherWindows.postMessage(writes.map(({ id }) => id)))
  otherWindows.onmessage = async ({ data: ids }: MessageEvent<string[]>) => {
    await data.refresh(ids)
    changedElsewhere(ids)
  }

  function changedElsewhere(ids: readonly string[]): void {
    for (const listener of elsewhereListeners) listener(ids)
  }

  /** After a recovery has changed these records under the window. */
  async function takeIn(ids: readonly string[]): Promise<void> {
    await data.refreshKnown(ids)
    await data.loadAll('campaign')
    changedElsewhere(ids)
  }

  /** After a change, they would undo or overrule something else. */
  function withdrawOffers(): void {
    toasts.dismiss(undoOffer)
    toasts.withdrawOverrule()
  }

  /** Gives what the user must be told besides, if anything. */
  function write(edit: Edit): Label | null {
    withdrawOffers()
    const { commit, notice } = withConsequences(data, withCampaignsNamed(data, edit), newId)
    data.commit({ mergeKey: typingBurst(), ...commit })
    return notice
  }

  function commit(edit: Edit): void {
    const notice = write(edit)
    if (notice) toasts.show(notice, { tone: 'warning' })
  }

  function step(direction: 'undo' | 'redo'): void {
    withdrawOffers()
    const label = data[direction]()
    if (label) toasts.show(msg(`history.${direction}.done`, { label }))
  }

  /** For what would otherwise have asked "are you sure?". */
  function commitWithUndoOffer(edit: Edit): void {
    const notice = write(edit)
    const action = { label: msg('command.undo'), run: () => step('undo') }
    undoOffer = notice
      ? toasts.show(msg('history.withNotice', { done: edit.label, notice }), { action, tone: 'warning' })
      : toasts.show(edit.label, { action })
  }

  return {
    data,
    status: computed(() => view.status),
    undoLabel: computed(() => view.undoLabel),
    redoLabel: computed(() => view.redoLabel),
    commit,
    commitWithUndoOffer,
    takeIn,
    withdrawUndoOffer: (): void => toasts.dismiss(undoOffer),
    undo: (): void => step('undo'),
    redo: (): void => step('redo'),
    onChangedElsewhere: (listener: (ids: readonly string[]) => void): void =>
      void elsewhereListeners.push(listener),
  }
})
