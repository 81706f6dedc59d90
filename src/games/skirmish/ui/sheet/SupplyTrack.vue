<script setup lang="ts">
import NumberField from '@/ui/kit/NumberField.vue'
import PipTrack from '@/ui/kit/PipTrack.vue'

/** More than this are written as a number. */
const MAX_PIPS = 9

defineProps<{ caption: string; label: string; left: number; max: number }>()
defineEmits<{ set: [left: number] }>()
</script>

<template>
  <div v-if="max > 0" class="track row tight">
    <span class="label">{{ caption }}</span>
    <PipTrack
      v-if="max <= MAX_PIPS"
      :model-value="left"
      :max="max"
      :label="label"
      @update:model-value="$emit('set', $event)"
    />
    <template v-else>
      <NumberField
        :model-value="left"
        :min="0"
        :max="max"
        :label="label"
        @update:model-value="$emit('set', $event)"
      />
      <span class="muted">/ {{ max }}</span>
    </template>
  </div>
</template>

<style scoped>
.track {
  --width: 44px;
}
</style>
