<script setup lang="ts">
import { Layers } from '@lucide/vue'
import { defineAsyncComponent, ref } from 'vue'
import { useEchoState } from '@/ui/features/fight/echo'
import { t } from '@/ui/kit/i18n'

const EchoDialog = defineAsyncComponent(() => import('./EchoDialog.vue'))

const echo = useEchoState()
const handingOver = ref(false)
</script>

<template>
  <button class="button" :class="{ on: echo }" :title="t('echo.settings.intro')" @click="handingOver = true">
    <Layers />{{ t('command.echo') }}
  </button>
  <EchoDialog v-if="handingOver" @close="handingOver = false" />
</template>

<style scoped>
.on {
  border-color: var(--accent);
  color: var(--accent);
}
</style>
