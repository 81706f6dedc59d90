<script setup lang="ts">
import { DoorClosed, DoorOpen } from '@lucide/vue'
import { computed } from 'vue'
import { msg, type Label } from '@/core/i18n/message'
import type { FeatureOf } from '@/core/map/map'
import { centreOf } from '@/core/map/plane'
import { say } from '@/ui/kit/i18n'
import { pinnedAt } from '@/ui/kit/map/placing'

const props = defineProps<{ door: FeatureOf<'door'> }>()
defineEmits<{ toggle: [door: FeatureOf<'door'>, deed: Label] }>()
const deed = computed(() =>
  msg(props.door.open ? 'map.door.close' : 'map.door.open', {
    name: props.door.name || msg('map.feature.door'),
  }),
)
</script>

<template>
  <button
    class="door on-map"
    :style="pinnedAt(centreOf(door.points))"
    :aria-label="say(deed)"
    :title="say(deed)"
    tabindex="-1"
    data-stop
    @click="$emit('toggle', door, deed)"
  >
    <component :is="door.open ? DoorOpen : DoorClosed" />
  </button>
</template>

<style scoped>
.door {
  display: grid;
  place-content: center;
  width: 18px;
  height: 18px;
  padding: 0;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--panel);
  color: var(--warn);
  cursor: pointer;
}
svg {
  width: 13px;
  height: 13px;
}
</style>
