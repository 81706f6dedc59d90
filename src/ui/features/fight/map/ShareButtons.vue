<script setup lang="ts">
import { Eye, EyeOff, Monitor, MonitorCheck } from '@lucide/vue'
import { computed } from 'vue'
import IconButton from '@/ui/kit/IconButton.vue'
import { t } from '@/ui/kit/i18n'
import { useFight } from '@/ui/features/fight/context'
import type { Sharing } from './sharing'

defineProps<{ sharing: Sharing }>()

const { fight } = useFight()
const isShared = computed(() => fight.value.map?.shared ?? false)
</script>

<template>
  <div class="row tight">
    <template v-if="isShared">
      <IconButton :icon="Eye" :label="t('map.reveal')" @click="sharing.frame('reveal')" />
      <IconButton :icon="EyeOff" :label="t('map.hide')" @click="sharing.frame('hide')" />
    </template>
    <IconButton
      :icon="isShared ? MonitorCheck : Monitor"
      :label="t(isShared ? 'map.unshare' : 'map.share')"
      :class="{ shared: isShared }"
      @click="sharing.toggle"
    />
  </div>
</template>

<style scoped>
.button.shared {
  background: var(--accent);
  color: var(--on-accent);
}
</style>
