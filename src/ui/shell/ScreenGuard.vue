<script setup lang="ts">
import { onErrorCaptured, shallowRef, watch } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { reasonOf } from '@/formats/problems'
import type { Message } from '@/core/i18n/message'
import { t } from '@/ui/kit/i18n'
import { useSafety } from '@/ui/features/vault/safety'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { reloadWindow } from './failures'

/** The places where an error leaves a hole in the screen. Vue names them in development and numbers them in a build. */
const WHILE_DRAWING =
  /^(setup function|render function|async component loader|component update)$|-(0|1|13|15)$/

const route = useRoute()
const workspace = useWorkspace()
const safety = useSafety()
const reason = shallowRef<Message | null>(null)

onErrorCaptured((error, _component, place) => {
  if (!WHILE_DRAWING.test(place)) return true
  console.error(error)
  reason.value ??= reasonOf(error)
  return false
})

// Another screen, or an undo of what broke this one, deserves a new try.
watch([() => route.fullPath, () => workspace.redoLabel], () => (reason.value = null))
</script>

<template>
  <div v-if="reason" class="page stack" role="alert">
    <h1 class="title">{{ t('failure.screen') }}</h1>
    <p>{{ t('failure.screenDetail') }}</p>
    <div class="row wrap">
      <button class="button primary" @click="reloadWindow">{{ t('failure.reload') }}</button>
      <button v-if="workspace.undoLabel" class="button" @click="workspace.undo">
        {{ t('common.labelled', { label: t('command.undo'), value: workspace.undoLabel }) }}
      </button>
      <RouterLink v-if="route.name !== 'roster'" class="button" :to="{ name: 'roster' }">
        {{ t('failure.leave') }}
      </RouterLink>
      <button class="button" @click="safety.saveBackupAs">{{ t('backups.saveAs') }}</button>
    </div>
    <p class="muted small">{{ t('failure.cause', { reason }) }}</p>
  </div>
  <slot v-else />
</template>

<style scoped>
.page {
  max-width: 680px;
  padding-top: 14vh;
}
</style>
