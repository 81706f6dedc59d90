<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { nextTick, onMounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { Attack } from '@/games/halo/rules/fight/attack/attack'
import { haloEcho, type Preset } from '@/games/halo/rules/fight/echo'
import FightEcho from '@/echo/ui/FightEcho.vue'
import { useFight } from '@/ui/features/fight/context'
import { useEchoState } from '@/ui/features/fight/echo'
import { useArena } from '@/games/halo/ui/fight/arena'
import AttackPanel from '@/games/halo/ui/fight/attack/AttackPanel.vue'
import OddsMatrix from '@/games/halo/ui/fight/attack/OddsMatrix.vue'
import SimulatorPanel from '@/games/halo/ui/fight/simulator/SimulatorPanel.vue'
import { isOverlaid } from '@/ui/kit/shortcuts'
import CounterNotice from './CounterNotice.vue'
import FightTools from './FightTools.vue'
import FirstAidDialog from './FirstAidDialog.vue'
import LootPanel from './LootPanel.vue'
import ReinforceButton from './ReinforceButton.vue'
import RoundBar from './RoundBar.vue'
import TurnOrder from './TurnOrder.vue'
import TurnPanel from './TurnPanel.vue'
import { useSelection } from './use-selection'

const TABS = ['turn', 'odds', 'simulator', 'loot'] as const

const open = useFight('halo')
const { fight } = open
const arena = useArena()
const echo = useEchoState()
const selection = useSelection()
const tab = ref<(typeof TABS)[number]>('turn')

const preset = shallowRef<Attack>()
const bar = useTemplateRef('bar')
const order = useTemplateRef('order')
const attack = useTemplateRef('attack')

/** The whole turn order lies between the round's buttons and the attack, which is a long way by keyboard. */
async function focusAttack(): Promise<void> {
  await nextTick()
  attack.value?.focusNext()
}

useEventListener('keydown', async (event) => {
  if (event.key !== 'F8' || isOverlaid()) return
  if (order.value?.hasFocus()) return focusAttack()
  tab.value = 'turn'
  await nextTick()
  order.value?.focus()
})

function prepare(attackerId: string, targetId: string, way?: Attack): void {
  selection.actWith(attackerId, targetId)
  // A copy, so that picking the same cell again counts as a change.
  preset.value = way && { ...way }
  tab.value = 'turn'
  void focusAttack()
}

const aid = shallowRef<{ id: string; patient: string; item: string | null }>()

async function resolve(actorId: string, targetId: string, chosen: Preset): Promise<void> {
  if ('itemUid' in chosen) {
    aid.value = { id: actorId, patient: targetId, item: chosen.itemUid }
    return
  }
  prepare(actorId, targetId, chosen.attack)
  await nextTick()
  const panel = attack.value?.$el as HTMLElement | undefined
  panel?.scrollIntoView({ block: 'start' })
}

// The button that started the fight has just gone.
onMounted(() => document.activeElement === document.body && focusAttack())

// A weapon picked for one figure means nothing to the next.
watch(
  () => selection.actorId,
  () => (preset.value = undefined),
  { flush: 'sync' },
)
</script>

<template>
  <div class="running stack">
    <RoundBar ref="bar" :unapplied="attack?.unapplied ?? false" @keyed="focusAttack"
      ><ReinforceButton
    /></RoundBar>
    <FightEcho
      v-if="echo"
      :open="open"
      :state="echo"
      :game="haloEcho(fight, arena)"
      @activate="selection.actWith"
      @idle="bar?.focus"
      @resolve="resolve"
    />
    <FirstAidDialog v-if="aid" :id="aid.id" :preset="aid" @close="aid = undefined" />
    <FightTools v-model="tab" :tabs="TABS" kept="turn">
      <template #turn>
        <div class="board">
          <TurnOrder ref="order" class="list" :selection="selection" @aimed="focusAttack" />
          <div class="stack tight">
            <TurnPanel
              v-if="selection.actorId"
              :id="selection.actorId"
              :key="selection.actorId"
              :target-id="selection.targetId"
            />
            <CounterNotice @strike="prepare" />
            <AttackPanel
              ref="attack"
              :attacker-id="selection.actorId"
              :target-id="selection.targetId"
              :preset="preset"
              @update:attacker-id="selection.actWith"
              @update:target-id="selection.aimAt"
            />
          </div>
        </div>
      </template>
      <template #odds><OddsMatrix @pick="prepare" /></template>
      <template #simulator><SimulatorPanel /></template>
      <template #loot><LootPanel /></template>
    </FightTools>
  </div>
</template>

<style scoped>
.running {
  max-width: 1400px;
  margin-inline: auto;
  padding: 8px 14px 20px;
  gap: var(--space-4);
}
.board {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: var(--space-5);
}
@container screen (width >= 660px) {
  .board {
    grid-template-columns: minmax(310px, 2fr) minmax(0, 3fr);
  }
  /* A long list scrolls by itself, so that the turn stays in view. */
  .list {
    position: sticky;
    top: 46px;
    max-height: calc(100vh - 180px);
    overflow-y: auto;
  }
}
@container screen (width >= 860px) {
  .board {
    grid-template-columns: minmax(416px, 2fr) minmax(0, 3fr);
  }
}
</style>
