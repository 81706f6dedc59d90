import { computed, watchEffect, type ComputedRef } from 'vue'
import { linksOf, pictureIdsOf, withProse } from '@/core/notes/prose'
import { withCurrentNames } from '@/core/notes/links'
import { handoutOf } from '@/core/secrets/handout'
import type { AnyRecord } from '@/core/records/records'
import { parseMarkdown } from '@/formats/markdown/parse'
import { currentName, loadTargets } from '@/storage/linked'
import { addressOf } from '@/ui/features/workspace/images'
import { useShowing } from '@/ui/features/workspace/showing'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import type { ShownHandout } from './channel'

function imageIdsOf(record: AnyRecord): string[] {
  return record.type === 'character' ? [record.data.portraitId ?? []].flat() : pictureIdsOf([record])
}

/** What the GM is showing, as the players' window takes it. It follows edits, and goes with its record. */
export function useHandout(): ComputedRef<ShownHandout | null> {
  const { data } = useWorkspace()
  const showing = useShowing()
  const record = computed(() => data.view.records.get(showing.shown?.id ?? ''))

  watchEffect(() => {
    if (showing.shown) void data.load([showing.shown.id])
    if (!record.value) return
    void data.load(imageIdsOf(record.value))
    void loadTargets(data, linksOf([record.value]))
  })

  return computed(() => {
    if (!record.value) return null
    const named = withProse(record.value, (text) => withCurrentNames(text, (it) => currentName(data, it)))
    const images = imageIdsOf(named).flatMap((id) => data.view.records.get(id) ?? [])
    const handout = handoutOf(
      named,
      images,
      data.all('fight').map((it) => it.data),
    )
    if (!handout) return null
    const addresses = handout.records.flatMap((it) =>
      it.type === 'picture' || it.type === 'portrait' ? [[it.id, addressOf(it.data)] as const] : [],
    )
    const { name, text, imageId, emblem } = handout
    return { name, imageId, emblem, blocks: parseMarkdown(text), images: Object.fromEntries(addresses) }
  })
}
