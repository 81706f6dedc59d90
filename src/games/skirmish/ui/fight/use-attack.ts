import { computed, nextTick, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import type { RuleEvent } from '@/core/dice/log'
import { toggled } from '@/core/explain/ticks'
import type { Point } from '@/core/map/plane'
import { kindOf, setupOf, type Attack, type AttackSetup } from '@/games/skirmish/rules/fight/attack'
import { sighted } from '@/games/skirmish/rules/fight/map/line-of-fire'
import { ticksOf } from '@/games/skirmish/rules/fight/modifiers'
import type { SkirmishFighter } from '@/games/skirmish/rules/fight/state'
import type { Carried } from '@/games/skirmish/rules/sheet'
import { useTable } from './use-table'

export interface AttackProps {
  attacker: SkirmishFighter
  target?: SkirmishFighter
  melee: boolean
  /** Such as one of `attackOptions`. */
  preset?: Attack
}

export interface DraftAttack {
  /** Bare hands are `undefined`. */
  weapons: ComputedRef<(Carried | undefined)[]>
  chosenUid: Ref<string | null | undefined>
  distance: Ref<number>
  /** On a map, where a shell with no target is aimed. */
  point: Ref<Point | undefined>
  /** What the map says of it. */
  facts: ComputedRef<RuleEvent[]>
  setup: ComputedRef<AttackSetup>
  state(changes: Partial<Attack>): void
  /** What was stated belongs to one attack. */
  forget(): void
}

/** The attack being stated: what the fight knows, under what the user has said. */
export function useAttack(props: AttackProps): DraftAttack {
  const { fight, rules } = useTable()
  const chosenUid = ref<string | null>()
  const typed = ref<number>()
  const point = shallowRef<Point>()
  const stated = shallowRef<Partial<Attack>>({})

  const weapons = computed(() => [
    ...props.attacker.sheet.weapons.filter((it) => (kindOf(it) === 'melee') === props.melee),
    ...(props.melee ? [undefined] : []),
  ])
  const weapon = computed(() =>
    weapons.value.at(
      Math.max(
        0,
        weapons.value.findIndex((it) => (it?.uid ?? null) === chosenUid.value),
      ),
    ),
  )
  const ids = computed(() => ({
    attackerId: props.attacker.id,
    targetId: props.target?.id ?? null,
    weaponUid: weapon.value?.uid ?? null,
  }))
  const measured = computed(() => sighted(fight.value, ids.value, rules.value, { point: point.value }))
  const facts = computed(() => measured.value.facts)
  const [shelter, facing] = [computed(() => stated.value.shelter), computed(() => stated.value.facing)]
  const known = computed(() => {
    const said = { distance: typed.value, point: point.value, shelter: shelter.value, facing: facing.value }
    return sighted(fight.value, ids.value, rules.value, said).attack
  })
  const distance = computed({ get: () => known.value.distance, set: (cm) => (typed.value = cm) })
  const state = (changes: Partial<Attack>): void => void (stated.value = { ...stated.value, ...changes })

  // What was said of one target or weapon means nothing for the next. Otherwise, what the fight learns is ticked.
  watch(known, (now, before) => {
    if (now.targetId !== before.targetId || now.weaponUid !== before.weaponUid)
      return void (stated.value = {})
    const { shot, ...kept } = stated.value
    if (shot && now.shot !== before.shot) stated.value = kept
    const list = ticksOf(kindOf(weapon.value), rules.value)
    let ticks = kept.ticks?.filter((id) => now.ticks.includes(id) || !before.ticks.includes(id))
    if (!ticks) return
    for (const id of now.ticks)
      if (!before.ticks.includes(id) && !ticks.includes(id)) ticks = toggled(list, ticks, id)
    state({ ticks })
  })
  watch([() => props.target?.id, () => measured.value.attack.distance], () => (typed.value = undefined))
  watch(
    () => props.preset,
    (preset) => {
      if (!preset) return
      chosenUid.value = preset.weaponUid
      // The map goes on measuring, should a figure move before the roll.
      const isMeasured = preset.shelter !== undefined
      typed.value =
        isMeasured && preset.distance === measured.value.attack.distance ? undefined : preset.distance
      // Once the change of weapon has cleared what was said.
      void nextTick(() => (stated.value = isMeasured ? { ticks: preset.ticks } : preset))
    },
    { immediate: true },
  )

  const setup = computed(() => {
    const { attackerId, targetId, weaponUid } = known.value
    const attack = {
      ...known.value,
      ...stated.value,
      attackerId,
      targetId,
      weaponUid,
      distance: distance.value,
    }
    return setupOf(fight.value, attack, rules.value)
  })
  return { weapons, chosenUid, distance, point, facts, setup, state, forget: () => void (stated.value = {}) }
}
