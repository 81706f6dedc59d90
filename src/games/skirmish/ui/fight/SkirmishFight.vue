<script setup lang="ts">
import { xor } from 'es-toolkit/array'
import { computed, defineAsyncComponent, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { areEnemies, findFighter } from '@/core/fight/fighters'
import { placeOf } from '@/core/map/placement'
import { kindOf, setupOf, type Attack } from '@/games/skirmish/rules/fight/attack'
import type { Phase } from '@/games/skirmish/rules/fight/charts'
import { skirmishEcho } from '@/games/skirmish/rules/fight/echo'
import { isFighting, isVehicle, opponentsOf } from '@/games/skirmish/rules/fight/figures'
import { hasTurret } from '@/games/skirmish/rules/fight/map/faces'
import { groupsDue } from '@/games/skirmish/rules/fight/morale'
import { waiting } from '@/games/skirmish/rules/fight/sequence'
import type { SkirmishFighter } from '@/games/skirmish/rules/fight/state'
import { planRemoval, planStart } from '@/games/skirmish/rules/fight/turn'
import EmptyState from '@/ui/kit/EmptyState.vue'
import FightEcho from '@/echo/ui/FightEcho.vue'
import { useEchoState } from '@/ui/features/fight/echo'
import { t } from '@/ui/kit/i18n'
import FightBoard from '@/ui/features/miniatures/FightBoard.vue'
import AttackPanel from './AttackPanel.vue'
import BlastPanel from './BlastPanel.vue'
import { chipsOf, detailOf } from './chips'
import { provideDrafts } from './drafts'
import DrivePanel from './DrivePanel.vue'
import MarchPanel from './MarchPanel.vue'
import MoralePanel from './MoralePanel.vue'
import OrdersPanel from './OrdersPanel.vue'
import PassengersPanel from './PassengersPanel.vue'
import PhaseBar from './PhaseBar.vue'
import SeatButtons from './SeatButtons.vue'
import StatePanel from './StatePanel.vue'
import { useTable } from './use-table'
import WaitingList from './WaitingList.vue'
import { startWorker } from './simulator/start-worker'

const SkirmishMap = defineAsyncComponent(() => import('./map/SkirmishMap.vue'))
const EvennessPanel = defineAsyncComponent(() => import('@/simulator/ui/EvennessPanel.vue'))
const TurretFields = defineAsyncComponent(() => import('./map/TurretFields.vue'))

const TABS = ['orders', 'shoot', 'move', 'melee', 'blast', 'morale', 'state'] as const
type Tab = (typeof TABS)[number]
const PHASE_TABS: Record<Phase, Tab> = {
  orders: 'orders',
  firstFire: 'shoot',
  movement: 'move',
  secondFire: 'shoot',
  melee: 'melee',
  morale: 'morale',
}

const open = useTable()
const { fight, rules } = open
const echo = useEchoState()
const drafts = provideDrafts()
const board = useTemplateRef('board')
const attackers = ref<string[]>([])
const targets = ref<string[]>([])
const preset = shallowRef<{ tab: Tab; attack: Attack }>()

const phaseTab = computed(() => PHASE_TABS[fight.value.flow.phase])
const dueTab = computed(() => (fight.value.flow.blasts.length > 0 ? 'blast' : phaseTab.value))
const tab = ref<Tab>(dueTab.value)
const tabs = computed(() => TABS.map((id) => ({ id, text: t(`skirmish.tab.${id}`) })))
const actor = computed(() => findFighter(fight.value, attackers.value[0]))
const target = computed(() => findFighter(fight.value, targets.value.at(-1)))
const shown = computed(() => actor.value ?? target.value)
/** The chosen figure, while it has yet to act in this phase. */
const dueId = computed(() => waiting(fight.value).find(({ id }) => id === actor.value?.id)?.id)

function isFoe(id: string, otherId: string): boolean {
  const [one, other] = [id, otherId].map((it) => findFighter(fight.value, it))
  return !!one && !!other && areEnemies(fight.value, one, other)
}

/** The last figure's target is kept only if it is an enemy of this one too. In melee, it faces its opponent. */
function actWith(id: string): void {
  attackers.value = [id]
  const opponents = fight.value.flow.phase === 'melee' ? opponentsOf(fight.value, id) : []
  const [opponent] = opponents.some((it) => it === target.value) ? [] : opponents
  targets.value = opponent ? [opponent.id] : targets.value.filter((it) => isFoe(id, it))
}

/** From the map. An explosion has several targets, and a second click spares one. */
function aimAt(id: string | null): void {
  targets.value = id === null ? [] : tab.value === 'blast' ? xor(targets.value, [id]) : [id]
}

/** A phase opens on a figure that has something to do in it. */
function callNext(): void {
  const id = dueId.value ?? waiting(fight.value)[0]?.id
  if (id) actWith(id)
}

/** Were ECHO's figure left chosen, a click on the user's would aim at it. */
function callUser(firstId?: string): void {
  if (firstId && phaseTab.value !== 'orders') return actWith(firstId)
  const isUsers = ({ sideId }: SkirmishFighter): boolean => !echo.value?.sideIds.includes(sideId)
  const untested = phaseTab.value === 'morale' ? groupsDue(fight.value).flatMap((it) => it.members) : []
  const due = [...waiting(fight.value), ...untested].filter((it) => isUsers(it) && isFighting(it))
  if (actor.value && (due[0] ? due.includes(actor.value) : isUsers(actor.value))) return
  if (due[0]) actWith(due[0].id)
  else [attackers.value, targets.value] = [[], []]
}

/** Once the new phase has replaced the panel. */
function focusPanel(): void {
  setTimeout(() => board.value?.focusPanel())
}

/** Opens the resolver on one of `attackOptions`. */
function prepare(attack: Attack): void {
  attackers.value = [attack.attackerId]
  targets.value = attack.targetId ? [attack.targetId] : []
  tab.value = kindOf(setupOf(fight.value, attack, rules.value).weapon) === 'melee' ? 'melee' : 'shoot'
  preset.value = { tab: tab.value, attack: { ...attack } }
  void board.value?.focusResolver()
}

watch([() => fight.value.flow.blasts.length, () => fight.value.flow.phase], () => (tab.value = dueTab.value))
watch(
  () => fight.value.flow.phase,
  () => {
    preset.value = undefined
    callNext()
  },
)
// Only an explosion has several targets.
watch(tab, () => (targets.value = targets.value.slice(-1)))
watch([actor, target], () => {
  const { attackerId, targetId } = preset.value?.attack ?? {}
  if (attackerId !== actor.value?.id || targetId !== (target.value?.id ?? null)) preset.value = undefined
})
</script>

<template>
  <FightBoard
    ref="board"
    v-model:attackers="attackers"
    v-model:targets="targets"
    v-model:tab="tab"
    one-attacker
    :one-target="tab !== 'blast'"
    :fighters="fight.fighters"
    :tabs="tabs"
    :chips="(fighter: SkirmishFighter) => chipsOf(fight, fighter)"
    :detail="(fighter: SkirmishFighter) => detailOf(fighter, rules)"
    :plan-start="() => planStart(fight)"
    :plan-removal="(id) => planRemoval(fight, id)"
  >
    <template #prepared><PassengersPanel /></template>
    <template #map>
      <SkirmishMap
        v-bind="{ drafts, actor, target }"
        :settles="tab === 'blast'"
        @act="actWith"
        @aim="aimAt"
      />
    </template>
    <template #simulator><EvennessPanel :start-worker="startWorker" /></template>
    <template #bar><PhaseBar @keyed="focusPanel" /></template>
    <template #echo>
      <FightEcho
        v-if="echo"
        :open="open"
        :state="echo"
        :game="skirmishEcho(fight, rules)"
        :followed-id="dueId"
        @idle="focusPanel"
        @waits="callUser"
        @activate="actWith"
        @resolve="(_actor, _target, attack) => prepare(attack)"
      />
    </template>
    <template #orders><OrdersPanel /></template>
    <template v-for="id in ['shoot', 'melee'] as const" #[id] :key="id">
      <div class="stack">
        <WaitingList v-if="phaseTab === id" :chosen-id="actor?.id" @pick="actWith" />
        <AttackPanel
          v-if="actor"
          :key="`${actor.id}/${fight.round}/${fight.flow.phase}`"
          :attacker="actor"
          :target="target"
          :melee="id === 'melee'"
          :preset="preset?.tab === id ? preset.attack : undefined"
          @played="preset = undefined"
        />
        <EmptyState v-else :text="t('skirmish.fight.pickAttacker')" />
      </div>
    </template>
    <template #move>
      <div class="stack">
        <WaitingList v-if="phaseTab === 'move'" :chosen-id="actor?.id" @pick="actWith" />
        <TurretFields
          v-if="actor && hasTurret(actor) && placeOf(fight, actor)"
          :key="actor.id"
          :vehicle="actor"
          :target="target"
        />
        <SeatButtons v-if="actor" :fighter="actor" />
        <EmptyState v-if="!actor" :text="t('skirmish.fight.pickFigure')" />
        <DrivePanel v-else-if="isVehicle(actor)" :key="`${actor.id}/${fight.round}`" :vehicle="actor" />
        <MarchPanel v-else :key="`${actor.id}:${fight.round}`" :fighter="actor" :target="target" />
      </div>
    </template>
    <template #blast><BlastPanel v-model:target-ids="targets" /></template>
    <template #morale><MoralePanel :member="actor" @pick="actWith" /></template>
    <template #state>
      <StatePanel v-if="shown" :key="shown.id" :fighter="shown" :other="actor && target" />
      <EmptyState v-else :text="t('skirmish.fight.pickFigure')" />
      <PassengersPanel v-if="shown && (shown.seat || isVehicle(shown))" />
    </template>
  </FightBoard>
</template>
