<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import {
  computed,
  defineAsyncComponent,
  nextTick,
  onMounted,
  ref,
  shallowRef,
  useTemplateRef,
  watch,
} from 'vue'
import { geometryOf } from '@/core/map/placement'
import type { Attack } from '@/games/halo/rules/fight/attack/attack'
import { haloEcho, type Preset } from '@/games/halo/rules/fight/echo'
import type { Speed } from '@/games/halo/rules/vocabulary'
import FightEcho from '@/echo/ui/FightEcho.vue'
import { useFight } from '@/ui/features/fight/context'
import { useEchoState } from '@/ui/features/fight/echo'
import FightMap from '@/ui/features/fight/map/FightMap.vue'
import { useArena } from '@/games/halo/ui/fight/arena'
import AttackPanel from '@/games/halo/ui/fight/attack/AttackPanel.vue'
import OddsMatrix from '@/games/halo/ui/fight/attack/OddsMatrix.vue'
import HaloSimulator from '@/games/halo/ui/fight/simulator/HaloSimulator.vue'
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

const HaloMap = defineAsyncComponent(() => import('@/games/halo/ui/fight/map/HaloMap.vue'))

const TABS = ['turn', 'odds', 'simulator', 'loot', 'map'] as const

const open = useFight('halo')
const { fight } = open
const arena = useArena()
const echo = useEchoState()
const selection = useSelection()
const tab = ref<(typeof TABS)[number]>('turn')
const hasMap = computed(() => geometryOf(fight.value) !== null)
/** Once it is chosen, the map is part of the turn. */
const tabs = computed(() => TABS.filter((it) => it !== 'map' || !hasMap.value))
watch(hasMap, () => (tab.value = 'turn'))
const speed = ref<Speed | null>(null)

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

// A weapon or a speed picked for one figure means nothing to the next.
watch(
  () => selection.actorId,
  () => ([preset.value, speed.value] = [undefined, null]),
  { flush: 'sync' },
)
</script>

<template>
  <div class="running stack" :class="{ wide: hasMap }">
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
    <FightTools v-model="tab" :tabs="tabs" kept="turn">
      <template #turn>
        <div class="board" :class="{ mapped: hasMap }">
          <HaloMap
            v-if="hasMap"
            class="map"
            v-bind="{ selection, speed }"
            :draft="attack?.draft"
            @aimed="focusAttack"
          />
          <TurnOrder ref="order" class="list" :selection="selection" @aimed="focusAttack" />
          <div class="deeds stack tight">
            <TurnPanel
              v-if="selection.actorId"
              :id="selection.actorId"
              :key="selection.actorId"
              v-model:speed="speed"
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
      <template #simulator><HaloSimulator /></template>
      <template #map><FightMap /></template>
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
.running.wide {
  max-width: none;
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
.mapped {
  --map-height: clamp(340px, min(100vh - 330px, 48cqw + 100px), 900px);
  gap: var(--space-4);
}
@container screen (width >= 660px) {
  .board.mapped {
    grid-template: 'map turn' auto 'list turn' 1fr / minmax(0, 1fr) clamp(320px, 36%, 460px);
  }
  .map {
    grid-area: map;
  }
  .mapped > .deeds {
    grid-area: turn;
  }
  /* Each move of a drag is a frame, which rows out of view would slow. */
  .mapped .list :deep(.figure) {
    content-visibility: auto;
    contain-intrinsic-block-size: auto 38px;
  }
  .mapped .list {
    grid-area: list;
    position: static;
    max-height: max(170px, 100vh - 190px - var(--map-height));
  }
}
</style>
