<script setup lang="ts">
import { CarFront, ChevronDown, Cross, Footprints, Sparkles, Swords } from '@lucide/vue'
import { computed, ref } from 'vue'
import { msg, type Label } from '@/core/i18n/message'
import { placeOf } from '@/core/map/placement'
import { describeInFull } from '@/games/halo/rules/abilities/in-full'
import { actionsOf, usesLeft } from '@/games/halo/rules/abilities/uses'
import {
  actionUnmet,
  attackAction,
  reactionsLeft,
  timesLeft,
  turnOf,
  type Action,
} from '@/games/halo/rules/fight/budget'
import { opponentsOf } from '@/games/halo/rules/fight/melee'
import type { FightingPlan } from '@/games/halo/rules/fight/state'
import {
  actionPlans,
  engageable,
  manoeuvrePlans,
  planAbilityInFight,
  planAction,
  planEngagement,
  planFlight,
} from '@/games/halo/rules/fight/turn-plans'
import type { Speed } from '@/games/halo/rules/vocabulary'
import type { Action as MenuItem } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { dotted, nameOf, percent, say, t } from '@/ui/kit/i18n'
import SpeedChoice from '@/games/halo/ui/fight/map/SpeedChoice.vue'
import FirstAidDialog from './FirstAidDialog.vue'
import MoveGrid from './MoveGrid.vue'
import { useFighter } from './use-fighter'
import { vehiclePlans } from '@/games/halo/rules/fight/vehicles/boarding'
import { steeredBy } from '@/games/halo/rules/fight/vehicles/crew'
import { isVehicle } from '@/games/halo/rules/machines'

const props = defineProps<{ id: string; targetId: string | null }>()
const speed = defineModel<Speed | null>('speed', { default: null })

const { fight, arena, fighter, name, act } = useFighter(props.id)
const aiding = ref(false)

const rules = computed(() => arena.value.rules)
const current = computed(() => fight.value.flow.current.includes(props.id))
const turn = computed(() => turnOf(fight.value, props.id, rules.value))
const opponents = computed(() => opponentsOf(fight.value, props.id, rules.value))
const opponent = computed(() => opponents.value.find(({ id }) => id === props.targetId) ?? opponents.value[0])
const flight = computed(() => planFlight(fight.value, props.id, rules.value))
const enemies = computed(() => engageable(fight.value, fighter.value, rules.value))
/** What moves in this turn: a driver's vehicle. */
const steered = computed(() => steeredBy(fight.value, fighter.value))
const seatPlans = computed(() => vehiclePlans(fight.value, fighter.value, rules.value))

const against = (action: Action): Label[] => actionUnmet(fight.value, props.id, action, rules.value)
/** A button that the rules forbid says why, and still answers. */
const look = (unmet: Label[]): object => ({
  class: { barred: unmet.length > 0 },
  title: dotted(unmet),
})

const left = computed(() =>
  (['halfMove', 'attack', 'misc', 'reaction'] as const).map((action) => {
    const times =
      action === 'reaction' ? reactionsLeft(fight.value, fighter.value) : timesLeft(turn.value, action)
    return { action, count: against(action).length > 0 ? 0 : times }
  }),
)

const limited = computed(() =>
  actionsOf(fighter.value.sheet).map((action) => ({
    key: action.key,
    plan: planAbilityInFight(fight.value, fighter.value, action, arena.value),
    counter: `${usesLeft(fighter.value.sheet, action)}/${action.ability.uses}`,
    sentence: describeInFull(action.ability, null, arena.value.catalogue),
  })),
)

const chanceOf = ({ odds }: FightingPlan): string[] => odds.slice(0, 1).map((it) => percent(it.chance))
const asMenuItem = (plan: FightingPlan): MenuItem => ({
  label: dotted([plan.title, ...chanceOf(plan)]),
  run: () => act(plan),
})
const spendOn = (action: Action): Promise<boolean> =>
  act(planAction(fight.value, props.id, action, rules.value))

const menuOf = (action: 'misc' | 'prolonged'): MenuItem[] => [
  ...actionPlans(fight.value, fighter.value, action, rules.value).map(asMenuItem),
  { label: t('halo.tracker.somethingElse'), run: () => spendOn(action) },
]
</script>

<template>
  <PanelBox class="turn" :title="t(current ? 'halo.tracker.turnOf' : 'halo.tracker.outOfTurn', { name })">
    <template #actions>
      <ul class="left row wrap" :aria-label="t('halo.tracker.left')" :title="t('halo.tracker.trades')">
        <li v-for="{ action, count } in left" :key="action" class="tag" :class="count > 0 ? 'good' : 'muted'">
          {{ t(`halo.tracker.left.${action}`) }} <span class="strong">{{ count }}</span>
        </li>
      </ul>
    </template>
    <div v-if="turn.engaged" class="row wrap">
      <p class="grow small">{{ t('halo.tracker.engagedWith', { names: opponents.map(nameOf) }) }}</p>
      <button class="button compact" v-bind="look(flight.unmet)" @click="act(flight)">
        <Footprints />{{ t('halo.tracker.flightTest') }}
        <span class="muted">{{ dotted(chanceOf(flight)) }}</span>
      </button>
    </div>
    <p v-else-if="current && steered.seat" class="muted small">{{ t('halo.vehicle.cannotWalk') }}</p>
    <SpeedChoice v-else-if="current && placeOf(fight, fighter)" v-model="speed" :fighter="steered" />
    <MoveGrid v-else-if="current" :id="steered.id" :key="steered.id" />
    <div class="deeds row wrap">
      <ActionMenu
        v-for="menu in ['misc', 'prolonged'] as const"
        :key="menu"
        :label="t(`halo.tracker.action.${menu}`)"
        :actions="() => menuOf(menu)"
      >
        <button class="button compact" v-bind="look(against(menu))">
          {{ t(`halo.tracker.action.${menu}`) }}<ChevronDown />
        </button>
      </ActionMenu>
      <ActionMenu
        v-if="seatPlans.length > 0"
        :label="t('halo.machine.vehicle')"
        :actions="() => seatPlans.map(asMenuItem)"
      >
        <button class="button compact" v-bind="look(against('misc'))">
          <CarFront />{{ t('halo.machine.vehicle') }}<ChevronDown />
        </button>
      </ActionMenu>
      <button
        v-if="!isVehicle(fighter.sheet)"
        class="button compact"
        v-bind="look(against('prolonged'))"
        @click="aiding = true"
      >
        <Cross />{{ t('halo.tracker.firstAid') }}
      </button>
      <ActionMenu
        v-if="enemies.length > 0"
        :label="t('halo.tracker.engage')"
        :actions="() => enemies.map((enemy) => asMenuItem(planEngagement(fight, fighter, enemy, rules)))"
      >
        <button class="button compact"><Swords />{{ t('halo.tracker.engage') }}<ChevronDown /></button>
      </ActionMenu>
      <ActionMenu
        v-if="opponent"
        :label="t('halo.tracker.manoeuvre')"
        :actions="() => (opponent ? manoeuvrePlans(fight, fighter, opponent, arena).map(asMenuItem) : [])"
      >
        <button class="button compact" v-bind="look(against(attackAction(fight, id, opponent.id)))">
          {{ t('halo.tracker.manoeuvre') }}<ChevronDown />
        </button>
      </ActionMenu>
      <button class="button compact" v-bind="look(against('reaction'))" @click="spendOn('reaction')">
        {{ t('halo.tracker.action.reaction') }}
      </button>
      <button
        v-for="{ key, plan, counter, sentence } in limited"
        :key="key"
        class="button compact"
        :class="{ barred: plan.unmet.length > 0 }"
        :title="dotted([sentence, ...plan.unmet])"
        @click="act(plan)"
      >
        <Sparkles />{{ say(plan.title) }} <span class="muted">{{ counter }}</span>
      </button>
    </div>
    <p v-if="current && turn.done.length > 0" class="muted small">
      {{
        t('halo.tracker.done', { actions: turn.done.map((action) => msg(`halo.tracker.action.${action}`)) })
      }}
    </p>
    <p v-if="current && turn.lost > 0" class="warn small">{{ t('halo.tracker.obstacle.actionLost') }}</p>
    <FirstAidDialog v-if="aiding" :id="id" @close="aiding = false" />
  </PanelBox>
</template>

<style scoped>
.left,
.deeds {
  gap: var(--space-2);
}
.turn :deep(.button.barred) {
  border-style: dashed;
  color: var(--muted);
  font-weight: 400;
}
</style>
