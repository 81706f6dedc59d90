import { computed, shallowRef, watch, watchEffect, type ComputedRef, type Ref } from 'vue'
import { sameData } from '@/core/data/hash'
import { withLiveSheets } from '@/core/fight/characters'
import type { Fight } from '@/core/fight/fight'
import { loadedGame } from '@/core/game/registry'
import type { Drawing } from '@/core/map/drawing'
import { dataById, ofType, type AnyRecord } from '@/core/records/records'
import { publicFight, type PublicFight } from '@/core/secrets/fight-projection'
import { masksFor } from '@/core/secrets/map-secrets'
import { playersView, type Cleared } from '@/core/secrets/players-view'
import { addressOf } from '@/ui/features/workspace/images'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import type { ShownMap } from './channel'
import type * as MapCode from './shown-map'

export interface SharedFight {
  fight: ComputedRef<PublicFight | null>
  map: ComputedRef<ShownMap | null>
  /** These two stay the same while figures move. */
  drawing: ComputedRef<Drawing | null>
  picture: ComputedRef<string | null>
}

/** What the players may see of a fight. Nothing is read or painted for it until `isWatched`. */
export function useSharedFight(id: Readonly<Ref<string | null>>, isWatched: () => boolean): SharedFight {
  const { data } = useWorkspace()
  const code = shallowRef<typeof MapCode>()
  const masked = shallowRef<AnyRecord | null>(null)
  const stored = computed(() => (isWatched() ? data.get('fight', id.value) : undefined))
  const mapId = computed(() => (stored.value?.map?.shared ? stored.value.map.id : null))
  const pictureId = computed(() => data.get('map', mapId.value)?.pictureId ?? null)

  watchEffect(async () => {
    if (!mapId.value) return
    void data.load([mapId.value, ...(pictureId.value ? [pictureId.value] : [])])
    code.value = await import('./shown-map')
  })

  const gathered = computed((): AnyRecord[] => {
    if (!stored.value) return []
    const fight = withLiveSheets(stored.value, (it) => data.get('character', it))
    const beside = [fight.campaignId, mapId.value, pictureId.value].flatMap(
      (it) => data.view.records.get(it ?? '') ?? [],
    )
    return [{ id: 'fight', type: 'fight', data: fight }, ...beside]
  })

  const mask = computed(() => masksFor(gathered.value)[0])
  watch(
    [() => mask.value?.id, () => data.get('picture', pictureId.value), code],
    async ([, picture], _, onStale) => {
      let isStale = false
      onStale(() => (isStale = true))
      const copy = mask.value && picture && (await code.value?.maskedPicture(mask.value, picture))
      if (!isStale) masked.value = copy ?? null
    },
  )

  const cleared = computed(() => playersView([...gathered.value, ...(masked.value ? [masked.value] : [])]))
  const parts = computed(() => {
    const fight = ofType(cleared.value, 'fight')[0]?.data as Cleared<Fight> | undefined
    const campaign = data.get('campaign', fight?.campaignId ?? null)
    return fight && campaign && { fight, game: loadedGame(fight.game), ruleset: campaign.ruleset }
  })
  const fight = computed(() =>
    parts.value ? publicFight(parts.value.game, parts.value.fight, parts.value.ruleset) : null,
  )
  const scene = computed(() => {
    const map = ofType(cleared.value, 'map')[0]?.data
    return (
      (fight.value &&
        parts.value &&
        map &&
        code.value?.sceneOf(parts.value.game, { ...parts.value, map }, false)) ||
      null
    )
  })

  // While a new copy is being painted, the last one stays under the veil.
  const image = computed((last?: { of: string | null; address: string; base64: string } | null) => {
    if (!scene.value) return null
    const shown = dataById(cleared.value, 'picture').get(scene.value.map.pictureId ?? '')
    if (!shown)
      return last?.of === pictureId.value && mask.value && masked.value?.id !== mask.value.id ? last : null
    return last?.base64 === shown.base64
      ? last
      : { of: pictureId.value, address: addressOf(shown), base64: shown.base64 }
  })
  const backdrop = computed((last?: { from: unknown; drawing: Drawing } | null) => {
    if (!scene.value || !code.value) return null
    const isPictured = image.value !== null
    const from = { ...scene.value.map, pictureId: isPictured }
    return last && sameData(last.from, from)
      ? last
      : { from, drawing: code.value.backdropOf(scene.value, isPictured) }
  })

  return {
    fight,
    map: computed(() => (scene.value && code.value?.shownMap(scene.value)) ?? null),
    drawing: computed(() => backdrop.value?.drawing ?? null),
    picture: computed(() => image.value?.address ?? null),
  }
}
