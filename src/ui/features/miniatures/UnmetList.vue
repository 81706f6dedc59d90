<script setup lang="ts">
import { Lock, LockOpen } from '@lucide/vue'
import { watch } from 'vue'
import type { Label } from '@/core/i18n/message'
import { say, t } from '@/ui/kit/i18n'

/** Prerequisites that are not met, and the tick that overrules them. Shows nothing when there is none. */
const props = defineProps<{ unmet: readonly Label[] }>()
const overruled = defineModel<boolean>({ required: true })

// The user overruled what was listed, not whatever comes next.
watch(
  () => JSON.stringify(props.unmet),
  () => (overruled.value = false),
)
</script>

<template>
  <div v-if="unmet.length > 0" class="notice" role="status">
    <component :is="overruled ? LockOpen : Lock" class="warn" role="img" :aria-label="t('board.unmet')" />
    <ul class="grow">
      <li v-for="(label, index) in unmet" :key="index">{{ say(label) }}</li>
    </ul>
    <label class="check strong"
      ><input v-model="overruled" type="checkbox" />{{ t('common.overrule') }}</label
    >
  </div>
</template>

<style scoped>
.notice > .grow {
  flex-basis: 160px;
}
</style>
