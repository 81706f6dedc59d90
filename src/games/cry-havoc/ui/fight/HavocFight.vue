<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue'
import { computed, defineAsyncComponent, useTemplateRef } from 'vue'
import { commanderOf, staffOf } from '@/games/cry-havoc/rules/fight/command'
import { havocEcho, type Preset } from '@/games/cry-havoc/rules/fight/echo'
import { idsOf, type HavocFighter } from '@/games/cry-havoc/rules/fight/state'
import { planRemoval, planStart } from '@/games/cry-havoc/rules/fight/turns'
import type { Action } from '@/ui/kit/action'
import FightEcho from '@/echo/ui/FightEcho.vue'
import { useFight } from '@/ui/features/fight/context'
import { useEchoState } from '@/ui/features/fight/echo'
import { language } from '@/ui/kit/i18n'
import FightBoard from '@/ui/features/miniatures/FightBoard.vue'
import { GROUPS, provideBoard, TABS } from './board'
import { chipsOf, detailOf } from './chips'
import MeleePanel from './MeleePanel.vue'
import OrderPanel from './OrderPanel.vue'
import OwedTests from './OwedTests.vue'
import ShotPanel from './ShotPanel.vue'
import StatePanel from './StatePanel.vue'
import TurnBar from './TurnBar.vue'
import VolleyPanel from './VolleyPanel.vue'
import { w } from './wording'
import { startWorker } from './simulator/start-worker'

const HavocMap = defineAsyncComponent(() => import('./map/HavocMap.vue'))
const EvennessPanel = defineAsyncComponent(() => import('@/simulator/ui/EvennessPanel.vue'))

const open = useFight('cry-havoc')
const { fight } = open
const { arena, actorIds, targetIds, tab, load, order } = provideBoard()
const echo = useEchoState()
const bar = useTemplateRef('bar')
const board = useTemplateRef('board')

const tabs = computed(() => TABS.map((id) => ({ id, text: w(`tab.${id}`) })))
const posts = computed(() => ({
  commanders: fight.value.sides.flatMap(({ id }) => commanderOf(fight.value, id)?.id ?? []),
  staff: fight.value.sides.flatMap(({ id }) => idsOf(staffOf(fight.value, id))),
}))

function actionsFor({ id }: HavocFighter): Action[] {
  function run(): void {
    actorIds.value = [id]
    targetIds.value = []
    tab.value = 'state'
  }
  return [{ label: w('screen.setStates'), icon: SlidersHorizontal, run }]
}

function resolve(actorId: string, targetId: string, preset: Preset): void {
  if ('order' in preset) order(preset.order, [actorId], [targetId])
  else load(preset)
  void board.value?.focusResolver()
}
</script>

<template>
  <OwedTests />
  <FightBoard
    ref="board"
    v-model:attackers="actorIds"
    v-model:targets="targetIds"
    v-model:tab="tab"
    :fighters="fight.fighters"
    :tabs="tabs"
    :chips="(figure: HavocFighter) => chipsOf(arena, figure, posts)"
    :detail="(figure: HavocFighter) => detailOf(arena, figure)"
    :actions="actionsFor"
    :one-attacker="tab === 'shot'"
    :one-target="tab === 'shot'"
    :plan-start="() => planStart(arena, language)"
    :plan-removal="(id) => planRemoval(arena, id)"
  >
    <template #simulator><EvennessPanel :start-worker="startWorker" /></template>
    <template #bar><TurnBar ref="bar" /></template>
    <template #echo
      ><FightEcho
        v-if="echo"
        :open="open"
        :state="echo"
        :game="havocEcho(arena)"
        @idle="bar?.focus"
        @resolve="resolve"
    /></template>
    <template #side="{ side }">
      <span v-if="fight.flow.duelWinners.includes(side.id)" class="tag good">{{ w('chip.duelWon') }}</span>
      <span v-if="fight.flow.duelRefusers.includes(side.id)" class="tag warn">{{
        w('chip.duelRefused')
      }}</span>
    </template>
    <template #map><HavocMap /></template>
    <template #melee><MeleePanel /></template>
    <template #shot><ShotPanel /></template>
    <template #volley><VolleyPanel /></template>
    <template v-for="group in GROUPS" :key="group" #[group]><OrderPanel :group="group" /></template>
    <template #state><StatePanel /></template>
  </FightBoard>
</template>
