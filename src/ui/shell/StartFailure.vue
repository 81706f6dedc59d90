<script setup lang="ts">
import { reasonOf } from '@/formats/problems'
import { t } from '@/ui/i18n'

defineProps<{ error: unknown }>()
const retry = (): void => location.reload()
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
