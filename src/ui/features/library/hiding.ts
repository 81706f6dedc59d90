import { computed, type ComputedRef } from 'vue'
import type { Listed } from '@/core/catalogue/entry'
import type { Hiding } from '@/core/campaign/campaign'
import { hideEntry, hideKinds, NOTHING_HIDDEN } from '@/core/catalogue/hiding'
import { msg, type Label } from '@/core/i18n/message'
import { kindLabel } from '@/formats/table/catalogue-columns'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useWorkspace } from '@/ui/features/workspace/workspace'

export interface HidingEdits {
  hidesKind(kind: string): boolean
  hidesAll: ComputedRef<boolean>
  hidesAny: ComputedRef<boolean>
  setEntry(listed: Listed, hidden: boolean): void
  setKind(kind: string, hidden: boolean): void
  setAll(hidden: boolean): void
}

/** What the open campaign hides. Each change is one undo step. */
export function useHiding(): HidingEdits {
  const campaign = useCampaign()
  const workspace = useWorkspace()
  const hiding = computed(() => campaign.current.hidden ?? NOTHING_HIDDEN)
  const kinds = computed(() => Object.keys(campaign.game.entryKinds.schemas))
  const hidesKind = (kind: string): boolean => hiding.value.kinds.includes(kind)

  function commit(name: Label, isHidden: boolean, hidden: Hiding): void {
    const label = msg(isHidden ? 'library.hide.hidden' : 'library.hide.shown', { name })
    const data = { ...campaign.current, hidden }
    workspace.commitWithUndoOffer({ label, put: [{ id: campaign.id, type: 'campaign', data }] })
  }

  const setKinds = (name: Label, some: string[], hidden: boolean): void =>
    commit(name, hidden, hideKinds(hiding.value, some, hidden, campaign.catalogue))

  return {
    hidesKind,
    hidesAll: computed(() => kinds.value.every(hidesKind)),
    hidesAny: computed(
      () => hiding.value.kinds.length > 0 || Object.values(hiding.value.entries).includes(true),
    ),
    setEntry: (listed, hidden) => commit(listed.entry.name, hidden, hideEntry(hiding.value, listed, hidden)),
    setKind: (kind, hidden) =>
      setKinds(msg('library.hide.ofKind', { kind: kindLabel(campaign.game, kind) }), [kind], hidden),
    setAll: (hidden) => setKinds(msg('library.hide.ofAll'), kinds.value, hidden),
  }
}
