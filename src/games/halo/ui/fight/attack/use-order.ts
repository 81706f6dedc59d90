import { difference, union } from 'es-toolkit/array'
import { computed, reactive, ref, shallowRef, watch, type Ref } from 'vue'
import type { Point } from '@/core/map/plane'
import {
  armsOf,
  attacksWith,
  isBlast,
  weaponOf,
  type Attack,
  type Circumstance,
  type DeclaredAttack,
} from '@/games/halo/rules/fight/attack/attack'
import { evidentTicks, usualCircumstances } from '@/games/halo/rules/fight/attack/circumstances'
import { ticksOf } from '@/games/halo/rules/fight/attack/exchange'
import { bystandersOnMap, markAt } from '@/games/halo/rules/fight/map/areas'
import type { HaloFighter } from '@/games/halo/rules/fight/state'
import { unitsLeft } from '@/games/halo/rules/items'
import type { Cover } from '@/games/halo/rules/play/blow'
import type { Item } from '@/games/halo/rules/sheet'
import type { BodyPart } from '@/games/halo/rules/vocabulary'
import { useFight } from '@/ui/features/fight/context'
import { useArena } from '@/games/halo/ui/fight/arena'
import { situationKey } from '@/games/halo/ui/play/situation'

/** A weapon and a way to use it. */
export type Way = Pick<Attack, 'weaponUid' | 'mode' | 'twice'>

/** What the GM changes in a list that the fight and its map fill in. It holds as they change. */
interface Corrections<Item> {
  added: Item[]
  removed: Item[]
}

const corrected = <Item>(usual: readonly Item[], { added, removed }: Corrections<Item>): Item[] =>
  difference(union(usual, added), removed)

/** The corrections once the list that is `shown` has been made into the one `wanted`. */
export function correcting<Item>(
  { added, removed }: Corrections<Item>,
  shown: readonly Item[],
  wanted: readonly Item[],
): Corrections<Item> {
  const [more, fewer] = [difference(wanted, shown), difference(shown, wanted)]
  return {
    added: corrected(added, { added: more, removed: fewer }),
    removed: corrected(removed, { added: fewer, removed: more }),
  }
}

/** What the GM adds to one attack. */
export interface Details {
  aim: BodyPart | null
  exposed: boolean
  modifier: number
  /** Null leaves the target its own, or the map's. */
  cover: Cover | null
  circumstances: Corrections<Circumstance>
  ticked: Corrections<string>
  bystanderIds: Corrections<string>
}

export interface Draft {
  details: Details
  /** Where on the map a blast is aimed. */
  point: Point | null
  /** The same, if it would catch nobody. There is then no order. */
  readonly emptyPoint: Point | null
  readonly way: Way
  readonly order: DeclaredAttack | null
  /** The order if it were given another way, or aimed elsewhere. */
  orderWith(way: Way, elsewhere?: { targetId: string } | { point: Point }): DeclaredAttack | null
  /** How a weapon is used unless the GM says otherwise. */
  usualWay(weapon: Item<'weapon'> | null): Way
  choose(way: Way): void
  /** After an attack, only its circumstances stay for the next on the same target. */
  forgetDetails(): void
}

const noDetails = (): Details => ({
  aim: null,
  exposed: false,
  modifier: 0,
  cover: null,
  circumstances: { added: [], removed: [] },
  ticked: { added: [], removed: [] },
  bystanderIds: { added: [], removed: [] },
})

/** The attack being put together. It starts from the figure's last weapon, or else the one in its hands. */
export function useDraft(
  attacker: Readonly<Ref<HaloFighter | undefined>>,
  target: Readonly<Ref<HaloFighter | undefined>>,
  preset: () => Way | undefined,
): Draft {
  const { fight } = useFight('halo')
  const arena = useArena()
  const chosen = shallowRef<Way>()
  const details = ref(noDetails())
  const point = shallowRef<Point | null>(null)

  function usualWay(weapon: Item<'weapon'> | null): Way {
    const { last, secondShot } = attacker.value?.status ?? {}
    const ways = attacksWith(weapon)
    if (weapon && secondShot === weapon.uid) return ways[0]
    const mode = last && last.weaponUid === weapon?.uid ? last.mode : ways[0].mode
    // Of the ways to fire single shots, the last is both at once.
    return ways.findLast((it) => it.mode === mode) ?? ways[0]
  }

  const way = computed((): Way => {
    if (!attacker.value) return usualWay(null)
    const { sheet, status } = attacker.value
    const arms = armsOf(sheet)
    if (chosen.value && arms.some((it) => (it?.uid ?? null) === chosen.value?.weaponUid)) return chosen.value
    const last = status.last && weaponOf(sheet, status.last)
    // A grenade or a punch is an exception, after which one goes back to one's weapon.
    const keeps = last && last.place === 'equipped' && last.entry.category !== 'thrown'
    return usualWay(keeps && unitsLeft(sheet, last) > 0 ? last : (arms[0] ?? null))
  })

  /** Whom a weapon is used against: for a blast with a point, whoever is nearest to that. */
  function markOf(given: Way, aimed: Point | null): { targetId?: string; point?: Point } {
    if (!attacker.value || !aimed || !isBlast(weaponOf(attacker.value.sheet, given)))
      return { targetId: target.value?.id }
    return {
      targetId: markAt(fight.value, attacker.value, given, aimed, arena.value.rules)?.id,
      point: aimed,
    }
  }

  const orderWith: Draft['orderWith'] = (given, elsewhere) => {
    const { targetId, ...aimed } =
      elsewhere && 'targetId' in elsewhere ? elsewhere : markOf(given, elsewhere?.point ?? point.value)
    if (!attacker.value || !targetId) return null
    const { rules } = arena.value
    const plain = { ...given, ...aimed, attackerId: attacker.value.id, targetId }
    const isOwn = !elsewhere || targetId === target.value?.id
    const { ticked, circumstances, bystanderIds, ...others } = isOwn ? details.value : noDetails()
    const ticks = ticksOf({ sheet: attacker.value.sheet, rules }, given)
    const indexesOf = (keys: string[]): number[] =>
      ticks.flatMap(({ index, term }) => (keys.includes(situationKey(term)) ? index : []))
    const byIndex = { added: indexesOf(ticked.added), removed: indexesOf(ticked.removed) }
    return {
      ...{ ...plain, ...others },
      circumstances: corrected(usualCircumstances(fight.value, plain, rules), circumstances),
      ticked: corrected(evidentTicks(fight.value, plain, rules), byIndex),
      bystanderIds: corrected(bystandersOnMap(fight.value, plain, rules), bystanderIds),
    }
  }

  function forgetDetails(): void {
    details.value = { ...noDetails(), ticked: details.value.ticked }
  }
  watch([() => attacker.value?.id, () => target.value?.id], ([, targetId]) => {
    details.value = noDetails()
    if (markOf(way.value, point.value).targetId !== targetId) point.value = null
  })
  watch([() => attacker.value?.id, () => fight.value.steps], () => (point.value = null))
  watch(
    [() => attacker.value?.id, preset],
    ([, given], [, before]) => (chosen.value = given === before ? undefined : given),
    { immediate: true },
  )

  const order = computed(() => orderWith(way.value))
  return reactive({
    ...{ details, point, way, order },
    emptyPoint: computed(() => (order.value ? null : (markOf(way.value, point.value).point ?? null))),
    choose: (next: Way) => void (chosen.value = next),
    ...{ orderWith, usualWay, forgetDetails },
  })
}
