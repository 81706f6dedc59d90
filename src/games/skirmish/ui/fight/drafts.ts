import { inject, onUnmounted, provide, shallowReactive, type InjectionKey } from 'vue'
import type { Drive, March } from '@/games/skirmish/rules/fight/movement'
import type { DraftAttack } from './use-attack'

/** What the open panel is stating, for the map to show it and to add to it. */
export interface Drafts {
  attack?: DraftAttack
  march?: () => March
  drive?: () => Drive
}

const KEY: InjectionKey<Drafts> = Symbol('drafts')

export function provideDrafts(): Drafts {
  const drafts = shallowReactive<Drafts>({})
  provide(KEY, drafts)
  return drafts
}

/** For as long as the panel is there. */
export function shareDraft<Kind extends keyof Drafts>(kind: Kind, draft: Drafts[Kind]): void {
  const drafts = inject<Drafts>(KEY, {})
  drafts[kind] = draft
  // The next panel is set up before this one has gone.
  onUnmounted(() => {
    if (drafts[kind] === draft) drafts[kind] = undefined
  })
}
