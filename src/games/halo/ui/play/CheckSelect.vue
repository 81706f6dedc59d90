<script setup lang="ts">
import { say, signed, t } from '@/ui/kit/i18n'
import type { CheckGroup } from './checks'

defineProps<{ groups: CheckGroup[]; label: string }>()
const figure = defineModel<string>({ required: true })
</script>

<template>
  <select v-model="figure" class="input" :aria-label="label">
    <optgroup v-for="group in groups" :key="group.id" :label="t(`halo.play.group.${group.id}`)">
      <option v-for="check in group.checks" :key="check.figure" :value="check.figure">
        {{ say(check.label) }} ({{ signed(check.value) }})
      </option>
    </optgroup>
  </select>
</template>
