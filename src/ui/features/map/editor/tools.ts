import {
  BrickWall,
  Crosshair,
  DoorOpen,
  Mountain,
  MousePointer2,
  Shield,
  Square,
  Trees,
  Type,
} from '@lucide/vue'
import type { Component } from 'vue'
import type { Feature, FeatureOf } from '@/core/map/map'

/** In the order of the palette, each with its key. */
export const TOOLS = {
  select: { icon: MousePointer2, key: 'V' },
  wall: { icon: BrickWall, key: 'W' },
  room: { icon: Square, key: 'R' },
  door: { icon: DoorOpen, key: 'D' },
  cover: { icon: Shield, key: 'C' },
  ground: { icon: Trees, key: 'G' },
  level: { icon: Mountain, key: 'H' },
  objective: { icon: Crosshair, key: 'O' },
  label: { icon: Type, key: 'T' },
} satisfies Record<string, { icon: Component; key: string }>
export const TOOL_IDS = Object.keys(TOOLS) as (keyof typeof TOOLS)[]

/** The scale is set from the map's settings. */
export type Tool = keyof typeof TOOLS | 'scale'

export type Styles = { [Kind in Feature['kind']]: FeatureOf<Kind> }

const blank = { id: '', name: '', points: [] }
/** What each tool draws, until the user says otherwise. */
export const FIRST_STYLES: Styles = {
  wall: { ...blank, kind: 'wall', blocksSight: true },
  door: { ...blank, kind: 'door', open: false },
  cover: { ...blank, kind: 'cover', strength: 3, height: 1, material: null },
  ground: { ...blank, kind: 'ground', going: 'difficult', surface: 'plain', strength: 0, blocksSight: false },
  level: { ...blank, kind: 'level', level: 1 },
  objective: { ...blank, kind: 'objective' },
  label: { ...blank, kind: 'label' },
}

export const kindDrawnBy = (tool: Tool): Feature['kind'] | null =>
  tool === 'select' || tool === 'scale' ? null : tool === 'room' ? 'wall' : tool
