import {
  computed,
  inject,
  provide,
  reactive,
  ref,
  watch,
  type ComputedRef,
  type InjectionKey,
  type Ref,
} from 'vue'
import { meleeOf, sequelOf, type Melee } from '@/games/cry-havoc/rules/fight/engagement'
import type { Preset } from '@/games/cry-havoc/rules/fight/options'
import { ORDER_GROUPS, type OrderGroup, type OrderId } from '@/games/cry-havoc/rules/fight/orders'
import { shotOf, type Shot } from '@/games/cry-havoc/rules/fight/shot'
import {
  figuresIn,
  idsOf,
  isOnTable,
  playingSide,
  type Arena,
  type Owed,
} from '@/games/cry-havoc/rules/fight/state'
import { useFight } from '@/ui/features/fight/context'
import { useGame } from '@/ui/features/workspace/use-game'

export const GROUPS = Object.keys(ORDER_GROUPS) as OrderGroup[]
export const TABS = ['melee', 'shot', 'volley', ...GROUPS, 'state'] as const
type Tab = (typeof TABS)[number]

/** What the user is stating on the fight screen. None of it is saved. */
export interface Board {
  arena: ComputedRef<Arena>
  actorIds: Ref<string[]>
  targetIds: Ref<string[]>
  tab: Ref<Tab>
  /** Who is in these two comes from the selection. */
  melee: Ref<Melee>
  shot: Ref<Shot>
  orders: Record<OrderGroup, OrderId>
  /** Opens an attack, ready to roll. */
  load(preset: Preset): void
  order(id: OrderId, actorIds: string[], targetIds: string[]): void
  /** Opens a test that is owed, with those who owe it. */
  prepare(owed: Owed): void
}

const BOARD: InjectionKey<Board> = Symbol('board')

/** What was stated of one figure says nothing of another. Choosing one more keeps it. */
export function onUnchosen(lists: Ref<string[]>[], forget: () => void): void {
  for (const list of lists)
    watch(list, (now, before) => before.some((id) => !now.includes(id)) && forget(), { flush: 'sync' })
}

export function provideBoard(): Board {
  const { fight } = useFight('cry-havoc')
  const { rules } = useGame('cry-havoc')
  const arena = computed(() => ({ fight: fight.value, rules: rules.value }))
  const [actorIds, targetIds] = [ref<string[]>([]), ref<string[]>([])]
  const tab = ref<Tab>('melee')
  const melee = ref(meleeOf([], []))
  const shot = ref(shotOf(null, null))
  const orders = reactive<Board['orders']>({
    formations: 'kneel',
    morale: 'morale',
    prisoners: 'surrender',
    animals: 'climb',
  })

  onUnchosen([actorIds], () => {
    melee.value = meleeOf([], [])
    shot.value = shotOf(null, null)
  })
  onUnchosen([targetIds], () => {
    melee.value = sequelOf(melee.value)
    shot.value = shotOf(null, null, { weapon: shot.value.weapon })
  })
  watch([() => fight.value.round, () => playingSide(fight.value)], () => {
    actorIds.value = []
    targetIds.value = []
    melee.value = meleeOf([], [])
    shot.value = shotOf(null, null)
  })

  function load(preset: Preset): void {
    if ('melee' in preset) {
      actorIds.value = [...preset.melee.attackerIds]
      targetIds.value = [...preset.melee.defenderIds]
      melee.value = preset.melee
    } else {
      actorIds.value = idsOf(figuresIn(fight.value, [preset.shot.shooterId]))
      targetIds.value = idsOf(figuresIn(fight.value, [preset.shot.targetId]))
      shot.value = preset.shot
    }
    tab.value = 'melee' in preset ? 'melee' : 'shot'
  }

  function order(id: OrderId, actors: string[], targets: string[]): void {
    const group = GROUPS.find((it) => ORDER_GROUPS[it].includes(id)) ?? 'morale'
    actorIds.value = actors
    targetIds.value = targets
    orders[group] = id
    tab.value = group
  }

  function prepare({ kind, ids }: Owed): void {
    order(kind, idsOf(figuresIn(fight.value, ids).filter(isOnTable)), [])
  }

  const board = { arena, actorIds, targetIds, tab, melee, shot, orders, load, order, prepare }
  provide(BOARD, board)
  return board
}

export function useBoard(): Board {
  const board = inject(BOARD)
  if (!board) throw new Error('No Cry Havoc fight is open')
  return board
}
