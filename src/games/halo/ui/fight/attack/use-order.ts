import { computed, reactive, ref, shallowRef, watch, type Ref } from 'vue'
import {
  armsOf,
  attacksWith,
  weaponOf,
  type Attack,
  type Circumstance,
} from '@/games/halo/rules/fight/attack/attack'
import { ticksOf } from '@/games/halo/rules/fight/attack/exchange'
import { usualCircumstances, type DeclaredAttack } from '@/games/halo/rules/fight/attack/orders'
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

/** What the GM adds to one attack. */
export interface Details {
  aim: BodyPart | null
  exposed: boolean
  modifier: number
  /** Null leaves the target its own. */
  cover: Cover | null
  /** Null follows the fight, and the last shot at the same target. */
  circumstances: Circumstance[] | null
  ticked: string[]
  bystanderIds: string[]
}

export interface Draft {
  details: Details
  readonly way: Way
  readonly order: DeclaredAttack | null
  /** The order if it were given another way. */
  orderWith(way: Way): DeclaredAttack | null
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
  circumstances: null,
  ticked: [],
  bystanderIds: [],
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

  function orderWith(given: Way): DeclaredAttack | null {
    if (!attacker.value || !target.value) return null
    const { rules } = arena.value
    const [attackerId, targetId] = [attacker.value.id, target.value.id]
    const { ticked, circumstances, ...others } = details.value
    const ticks = ticksOf({ sheet: attacker.value.sheet, rules }, given)
    return {
      ...{ ...given, ...others, attackerId, targetId },
      circumstances: circumstances ?? usualCircumstances(fight.value, attackerId, targetId, rules),
      ticked: ticks.flatMap(({ index, term }) => (ticked.includes(situationKey(term)) ? index : [])),
    }
  }

  const forgetDetails = (): void => void (details.value = { ...noDetails(), ticked: details.value.ticked })
  watch([() => attacker.value?.id, () => target.value?.id], () => (details.value = noDetails()))
  watch(
    [() => attacker.value?.id, preset],
    ([, given], [, before]) => (chosen.value = given === before ? undefined : given),
    { immediate: true },
  )

  return reactive({
    details,
    way,
    order: computed(() => orderWith(way.value)),
    choose: (next: Way) => void (chosen.value = next),
    ...{ orderWith, usualWay, forgetDetails },
  })
}
