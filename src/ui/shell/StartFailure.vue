<script setup lang="ts">
import { reasonOf } from '@/formats/problems'
import { t } from '@/ui/kit/i18n'

defineProps<{ error: unknown }>()

/** From the roster, in case the screen that was open is what fails. */
function retry(): void {
  history.replaceState(null, '', '#/')
  location.reload()
}
</script>

<template>
  <main class="page stack">
    <h1 class="title">{{ t('shell.startFailed') }}</h1>
    <p>{{ t('shell.startFailedDetail', { reason: reasonOf(error) }) }}</p>
    <div>
      <button class="button primary" @click="retry">{{ t('common.retry') }}</button>
    </div>
  </main>
</template>
