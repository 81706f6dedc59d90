<script setup lang="ts" generic="F extends Fighter, Tab extends string">
import { ArrowLeftRight, Flag, Map as MapIcon, X, Trash2 } from '@lucide/vue'
import { computed, nextTick, reactive, ref, useTemplateRef, watch, type ComponentPublicInstance } from 'vue'
import type { Fighter, FightPlan } from '@/core/fight/fight'
import { planEnding } from '@/core/fight/start-and-end'
import { geometryOf } from '@/core/map/placement'
import type { Action } from '@/ui/kit/action'
import IconButton from '@/ui/kit/IconButton.vue'
import TabSet from '@/ui/kit/TabSet.vue'
import { useFight } from '@/ui/features/fight/context'
import FightBuilder from '@/ui/features/fight/FightBuilder.vue'
import FightMap from '@/ui/features/fight/map/FightMap.vue'
import { useVictory } from '@/ui/features/fight/victory'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { nameOf, t } from '@/ui/kit/i18n'
import type { Chip } from './board'
import BoardRow from './BoardRow.vue'
import BoardSide from './BoardSide.vue'
import StartBar from './StartBar.vue'
import SimulatorToggle from './SimulatorToggle.vue'

/**
 * A miniatures fight, from its preparation to its end button: each side's figures, who acts on whom, and a tab for
 * each action. Slots: one per tab, by its id; `bar` beside the round; `echo` under it; `figure` ({ fighter }) under a figure's name;
 * `side` ({ side }) in a side's heading; `prepared` above the start button; `simulator`; `map`, the game's own `FightMap`, which is
 * shown only while the fight runs on one.
 */
const props = defineProps<{
  fighters: F[]
  tabs: readonly { id: Tab; text: string }[]
  chips: (fighter: F) => readonly Chip[]
  /** Its figures in one line. */
  detail?: (fighter: F) => string
  /** Added to its menu. */
  actions?: (fighter: F) => readonly Action[]
  /** Choosing a figure replaces the one chosen before. */
  oneAttacker?: boolean
  oneTarget?: boolean
  planStart: () => FightPlan
  planRemoval: (id: string) => FightPlan
}>()
/** Fighter ids, in the order they were chosen. */
const attackers = defineModel<string[]>('attackers', { required: true })
const targets = defineModel<string[]>('targets', { required: true })
const tab = defineModel<Tab>('tab', { required: true })

const { fight, act } = useFight()
const victory = useVictory()
const campaign = useCampaign()
const isOnMap = computed(() => geometryOf(fight.value) !== null)
const choosesMap = ref(false)
watch(isOnMap, () => (choosesMap.value = false))
const roles = computed(() =>
  [attackers.value, targets.value].map((ids, index) => ({
    label: t(index === 0 ? 'board.acts' : 'board.target'),
    names: ids.flatMap((id) => props.fighters.filter((it) => it.id === id).map(nameOf)).join(', '),
  })),
)

/** Tab stops at one figure of each side, and the arrows lead to the others. */
const sides = useTemplateRef('sides')
const focused = reactive(new Map<string, string>())

function stopOn(sideId: string): string | undefined {
  const own = props.fighters.filter((it) => it.sideId === sideId)
  return (own.find(({ id }) => id === focused.get(sideId)) ?? own[0])?.id
}

function step(event: KeyboardEvent, by: number): void {
  const { target } = event
  if (!(target instanceof HTMLElement) || !target.dataset.choice) return
  event.preventDefault()
  const column = [
    ...(sides.value?.querySelectorAll<HTMLElement>(`[data-choice=${target.dataset.choice}]`) ?? []),
  ]
  column[column.indexOf(target) + by]?.focus()
}

function choose(role: 'attacker' | 'target', id: string): void {
  const [own, other, single] =
    role === 'attacker' ? [attackers, targets, props.oneAttacker] : [targets, attackers, props.oneTarget]
  if (other.value.includes(id)) other.value = other.value.filter((it) => it !== id)
  const wasChosen = own.value.includes(id)
  own.value = wasChosen ? own.value.filter((it) => it !== id) : [...(single ? [] : own.value), id]
  // With its one target marked the attack is ready, and its button is many presses of Tab away.
  const isReady = role === 'target' && single && !wasChosen && attackers.value.length > 0
  if (isReady && document.activeElement?.matches(':focus-visible')) void focusResolver()
}

function select(acting: string[], aimedAt: string[]): void {
  attackers.value = props.oneAttacker ? acting.slice(0, 1) : acting
  targets.value = props.oneTarget ? aimedAt.slice(0, 1) : aimedAt
}

const bar = useTemplateRef('heading')
// The start button is at the foot of a long page.
watch(bar, (heading) => heading?.closest('main')?.scrollTo(0, 0))
const resolver = useTemplateRef<ComponentPublicInstance>('resolver')

/** Brings the open tab's main button under the user's hand. */
async function focusResolver(): Promise<void> {
  await nextTick()
  const element = resolver.value?.$el as HTMLElement | undefined
  element?.parentElement?.scrollIntoView({ block: 'start' })
  const main = element?.querySelector<HTMLElement>('.button.primary:enabled')
  ;(main ?? element?.querySelector<HTMLElement>('[role=tab][aria-selected=true]'))?.focus()
}

/** Hands the keyboard the open tab, and no control of it that a second Enter would press. */
async function focusPanel(): Promise<void> {
  await nextTick()
  const element = resolver.value?.$el as HTMLElement | undefined
  element?.querySelector<HTMLElement>('[role=tabpanel]')?.focus({ preventScroll: true })
  bar.value?.scrollIntoView({ block: 'nearest' })
  element?.querySelector('[role=tablist]')?.scrollIntoView({ block: 'nearest' })
}
defineExpose({ focusResolver, focusPanel })

function menuFor(fighter: F): Action[] {
  const run = (): unknown => act(props.planRemoval(fighter.id))
  return [...(props.actions?.(fighter) ?? []), { label: t('fight.removeFighter'), icon: Trash2, run }]
}

// A figure that has been removed, or whose arrival has been undone, is no longer chosen.
watch(
  () => props.fighters,
  (fighters) => {
    const isListed = (id: string): boolean => fighters.some((it) => it.id === id)
    for (const chosen of [attackers, targets])
      if (!chosen.value.every(isListed)) chosen.value = chosen.value.filter(isListed)
  },
)
</script>

<template>
  <div v-if="fight.phase === 'prepared'" class="prepared">
    <FightBuilder class="builder page" />
    <div v-if="$slots.prepared" class="page stack"><slot name="prepared" /></div>
    <div v-if="campaign.game.maps" class="page stack tight">
      <div v-if="!isOnMap" class="row">
        <button class="button quiet" :aria-expanded="choosesMap" @click="choosesMap = !choosesMap">
          <MapIcon />{{ t('map.choose') }}
        </button>
      </div>
      <FightMap v-if="isOnMap || choosesMap" />
    </div>
    <div class="page">
      <SimulatorToggle><slot name="simulator" /></SimulatorToggle>
    </div>
    <StartBar :plan="planStart()" />
  </div>
  <div v-else class="running stack">
    <div ref="heading" class="bar row wrap">
      <p class="round numeral" role="status">{{ t('fight.round', { round: fight.round }) }}</p>
      <div class="row wrap grow"><slot name="bar" /></div>
      <button class="button" :class="{ quiet: !victory }" @click="act(planEnding(fight))">
        <Flag />{{ t('board.end') }}
      </button>
    </div>
    <p v-if="victory" class="notice calm strong" role="status">{{ victory }}</p>
    <slot name="echo" />
    <div class="board" :class="{ mapped: isOnMap }">
      <div v-if="isOnMap" class="ground">
        <slot name="map"><FightMap /></slot>
      </div>
      <div ref="sides" class="sides" @keydown.up="step($event, -1)" @keydown.down="step($event, 1)">
        <BoardSide v-for="side in fight.sides" :key="side.id" :side="side">
          <template #heading><slot name="side" :side="side" /></template>
          <BoardRow
            v-for="fighter in fighters.filter((it) => it.sideId === side.id)"
            :key="fighter.id"
            :fighter="fighter"
            :chips="chips(fighter)"
            :detail="detail?.(fighter)"
            :actions="() => menuFor(fighter)"
            :acts="attackers.includes(fighter.id)"
            :targeted="targets.includes(fighter.id)"
            :tabbable="fighter.id === stopOn(side.id)"
            @focusin="focused.set(side.id, fighter.id)"
            @choose="choose($event, fighter.id)"
          >
            <slot name="figure" :fighter="fighter" />
          </BoardRow>
        </BoardSide>
      </div>
      <div class="resolver stack tight">
        <div class="roles row">
          <template v-for="({ label, names }, index) in roles" :key="label">
            <IconButton
              v-if="index > 0"
              :icon="ArrowLeftRight"
              :label="t('board.swap')"
              @click="select(targets, attackers)"
            />
            <p class="grow truncate" :title="names">
              <span class="label" :class="index > 0 ? 'aimed' : 'acting'">{{ label }}</span>
              <span :class="names ? 'strong' : 'muted small'">{{ names || t('board.nobody') }}</span>
            </p>
          </template>
          <IconButton :icon="X" :label="t('board.clear')" @click="select([], [])" />
        </div>
        <TabSet ref="resolver" v-model="tab" class="actions" :tabs="tabs" :label="t('board.actions')">
          <template #[tab]><slot :name="tab" /></template>
        </TabSet>
      </div>
    </div>
    <template v-if="campaign.game.maps && !isOnMap">
      <div class="row">
        <button class="button quiet" :aria-expanded="choosesMap" @click="choosesMap = !choosesMap">
          <MapIcon />{{ t('map.choose') }}
        </button>
      </div>
      <FightMap v-if="choosesMap" />
    </template>
    <SimulatorToggle><slot name="simulator" /></SimulatorToggle>
  </div>
</template>

<style scoped>
.builder {
  padding-bottom: 0;
}
.prepared {
  display: contents;
}
.running {
  gap: var(--space-4);
  max-width: 1400px;
  margin-inline: auto;
  padding: 8px 14px 20px;
}
.bar > .grow {
  flex-basis: 200px;
}
.round {
  color: var(--accent);
  text-transform: uppercase;
}
.board {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: var(--space-5);
}
.sides {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  /* Each side scrolls by itself, so that all of them stay in view. */
  grid-auto-rows: minmax(0, max-content);
  gap: var(--space-3);
  height: 50vh;
}
.roles {
  gap: var(--space-2);
  padding: 3px 4px 3px 10px;
  border: 1px solid var(--line);
  background: var(--panel);
}
.roles .label {
  margin-right: 8px;
}
.acting {
  color: var(--accent);
}
.aimed {
  color: var(--bad);
}
.actions > :deep([role='tabpanel']) {
  outline-offset: 3px;
}
/* Eight tabs hold on one line in the narrowest window. */
@container screen (width < 860px) {
  .actions > :deep([role='tablist'] > .label) {
    padding-inline: 2px;
    font-size: var(--text-3);
    letter-spacing: 0.01em;
  }
}
@container screen (width >= 660px) {
  .board {
    grid-template-columns: clamp(250px, 36%, 400px) minmax(0, 1fr);
  }
  .sides {
    position: sticky;
    top: 8px;
    height: calc(100vh - 166px);
  }
  /* The map takes the lists' place, and they go under it. */
  .mapped {
    grid-template: 'ground resolver' auto 'sides resolver' 1fr / minmax(0, 1fr) clamp(330px, 38%, 520px);
  }
  .mapped > .ground {
    --map-height: calc(100vh - 180px);
    grid-area: ground;
  }
  .running:has(.echo.auto) .mapped > .ground {
    --map-height: calc(100vh - 268px);
  }
  .mapped > .resolver {
    grid-area: resolver;
  }
  .mapped > .sides {
    position: static;
    grid-area: sides;
    grid-template-columns: repeat(auto-fit, minmax(250px, 1fr));
    height: auto;
  }
  .mapped .actions > :deep([role='tablist']) {
    flex-wrap: wrap;
  }
}
</style>
