import { defineStore } from 'pinia'
import { ref } from 'vue'
import { msg, type Label } from '@/core/i18n/message'
import { childOf } from '@/core/data/objects'
import { listBin, planBinRestore, type BinItem } from '@/storage/bin'
import { deleteForGood, emptyBin } from '@/storage/erase'
import { nameOf, say } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useToasts } from '@/ui/features/workspace/toasts'
import { useWorkspace } from '@/ui/features/workspace/workspace'

export const binName = ({ name }: BinItem): string => nameOf({ name: say(name) })

export const useBin = defineStore('bin', () => {
  const workspace = useWorkspace()
  const campaign = useCampaign()
  const toasts = useToasts()
  /** Goes up whenever the bin may have changed. It is only read while it is shown. */
  const revision = ref(0)

  workspace.data.onSaved(() => revision.value++)
  workspace.onChangedElsewhere(() => revision.value++)

  const list = (): Promise<BinItem[]> => listBin(workspace.data.repository)

  async function restore(item: BinItem): Promise<void> {
    const put = await planBinRestore(workspace.data, item.id, campaign.id, newId)
    const [first] = put
    const { data } = workspace
    // A scrap goes into the first record, and anything else into that record's campaign.
    const homeId = String(childOf(first?.data, 'campaignId') ?? first?.id)
    const home = data.get('campaign', homeId) ?? data.get('pack', homeId)
    const name = binName(item)
    const label: Label = home
      ? msg('bin.restoredInto', { name, campaign: home.name })
      : msg(first?.type === 'pack' ? 'bin.restoredPack' : 'bin.restored', { name })
    workspace.commitWithUndoOffer({ label, put, restored: item.id })
  }

  async function erase(items: readonly BinItem[], everything: boolean): Promise<void> {
    const ids = items.map(({ id }) => id)
    await (everything ? emptyBin : deleteForGood)(workspace.data, ids)
    revision.value++
    // An offer to undo the deletion could no longer be kept.
    workspace.withdrawUndoOffer()
    toasts.show(msg('bin.erased', { count: ids.length }))
  }

  return { revision, list, restore, erase }
})
