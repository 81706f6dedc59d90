import { shallowRef } from 'vue'
import type { Fight } from '@/core/fight/fight'
import type * as OnMap from '@/core/map/on-map'
import type { Workspace } from '@/storage/workspace'

const loaded = shallowRef<typeof OnMap>()

/** Reads a fight's map, and the code that measures on it. */
export async function loadMap(workspace: Workspace, id: string): Promise<void> {
  ;[loaded.value] = await Promise.all([import('@/core/map/on-map'), workspace.load([id])])
}

/** The fight on its map, once that is loaded and for as long as it exists. */
export function withLoadedMap(workspace: Workspace, fight: Fight): Fight {
  const map = fight.map && workspace.get('map', fight.map.id)
  return map && loaded.value ? loaded.value.onMap(fight, map) : fight
}
