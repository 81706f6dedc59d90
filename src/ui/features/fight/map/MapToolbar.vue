<script setup lang="ts">
import {
  ArrowDown,
  ArrowUp,
  Hand,
  Map as MapIcon,
  MapPinOff,
  Move,
  Pencil,
  RotateCcw,
  RotateCw,
  Users,
  X,
} from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import { useRouter } from 'vue-router'
import type { Side } from '@/core/fight/fight'
import { msg } from '@/core/i18n/message'
import { awaitingDeployment } from '@/core/map/deploy'
import { onAnotherMap } from '@/core/map/placement'
import type { Point } from '@/core/map/plane'
import type { Action } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import AppDialog from '@/ui/kit/AppDialog.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import { t } from '@/ui/kit/i18n'
import { useFight } from '@/ui/features/fight/context'
import { editorOf } from '@/ui/features/map/maps'
import type { FigureTools } from './figure-tools'
import type { MapTool } from './play'
import type { Token } from './tokens'

const MapChoice = defineAsyncComponent(() => import('./MapChoice.vue'))

const props = defineProps<{ name: string; tools: FigureTools; selected?: Token; more: () => Action[] }>()
const emit = defineEmits<{
  take: [tool: MapTool, from?: Point]
  drag: [event: PointerEvent, tool: MapTool]
}>()

const { id: fightId, fight, editWithUndoOffer } = useFight()
const router = useRouter()
const isChoosing = ref(false)

const sides = computed(() =>
  fight.value.sides.flatMap((side) => {
    const [first, ...others] = awaitingDeployment(fight.value, side.id)
    return first ? { side, absent: first.place ? 0 : others.length + 1 } : []
  }),
)

const deploy = (side: Side): void => emit('take', props.tools.deploy(side))
const carry = ({ id, look }: Token, free: boolean): void =>
  emit('take', props.tools.carry(id, free), look.place)

function figureActions(token: Token): Action[] {
  const { id, name } = token
  const { tools } = props
  return [
    { label: t('map.place', { name }), icon: Hand, run: () => carry(token, true) },
    { label: t('map.raise'), icon: ArrowUp, run: () => tools.raise(id, 1) },
    { label: t('map.lower'), icon: ArrowDown, run: () => tools.raise(id, -1) },
    { label: t('map.lift', { name }), icon: MapPinOff, run: () => tools.lift(id) },
  ]
}

const actions = (): Action[] => [
  ...(props.selected ? figureActions(props.selected) : []),
  ...sides.value
    .filter(({ absent }) => absent === 0)
    .map(({ side }) => ({
      label: t('map.redeploy', { name: side.name }),
      icon: Users,
      run: () => deploy(side),
    })),
  ...props.more(),
  {
    label: t('making.edit'),
    icon: Pencil,
    run: () => router.push(editorOf(fight.value.map?.id ?? '', fightId)),
  },
  { label: t('making.another'), icon: MapIcon, run: () => (isChoosing.value = true) },
  {
    label: t('map.remove'),
    icon: X,
    run: () => editWithUndoOffer(msg('map.remove'), onAnotherMap(fight.value, null)),
  },
]
</script>

<template>
  <div class="toolbar row wrap">
    <h2 class="label truncate grow">{{ name }}</h2>
    <template v-for="{ side, absent } in sides" :key="side.id">
      <button
        v-if="absent > 0"
        class="button compact"
        @pointerdown="emit('drag', $event, tools.deploy(side))"
        @click="deploy(side)"
      >
        <Users />{{ t('map.deploy', { name: side.name }) }} <span class="muted">{{ absent }}</span>
      </button>
    </template>
    <div v-if="selected" class="row tight">
      <IconButton
        :icon="Move"
        :label="t('map.move', { name: selected.name })"
        @click="carry(selected, false)"
      />
      <IconButton
        v-for="notches in [-1, 1]"
        :key="notches"
        :icon="notches < 0 ? RotateCcw : RotateCw"
        :label="t(notches < 0 ? 'map.turnLeft' : 'map.turnRight', { name: selected.name })"
        data-repeats
        @click="tools.turn(selected.id, notches)"
      />
    </div>
    <slot />
    <ActionMenu :label="t('common.actionsFor', { name })" :actions="actions" />
    <AppDialog v-if="isChoosing" :title="t('making.another')" :width="860" @close="isChoosing = false">
      <MapChoice replaces @chosen="isChoosing = false" />
    </AppDialog>
  </div>
</template>

<style scoped>
.toolbar {
  gap: var(--space-1) var(--space-3);
  min-height: 36px;
  padding: 2px 4px 2px 10px;
  border-bottom: 1px solid var(--line);
}
h2 {
  flex-basis: 60px;
}
</style>
