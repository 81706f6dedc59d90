<script setup lang="ts">
import { Eye, EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import type { Action } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import { t } from '@/ui/kit/i18n'
import { useHiding } from './hiding'

const props = defineProps<{ kind: string }>()
const { hidesKind, hidesAll, hidesAny, setKind, setAll } = useHiding()

const actions = computed((): Action[] => [
  hidesKind(props.kind)
    ? { label: t('library.show.kind'), icon: Eye, run: () => setKind(props.kind, false) }
    : { label: t('library.hide.kind'), icon: EyeOff, run: () => setKind(props.kind, true) },
  ...(hidesAll.value ? [] : [{ label: t('library.hide.all'), icon: EyeOff, run: () => setAll(true) }]),
  ...(hidesAny.value ? [{ label: t('library.show.all'), icon: Eye, run: () => setAll(false) }] : []),
])
</script>

<template>
  <ActionMenu :label="t('library.hide')" :actions="actions">
    <button class="button"><EyeOff />{{ t('library.hide') }}</button>
  </ActionMenu>
</template>
