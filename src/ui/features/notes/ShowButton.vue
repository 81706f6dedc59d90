<script setup lang="ts">
import { EyeOff, Tv } from '@lucide/vue'
import { computed } from 'vue'
import { useShowing, type Shown } from '@/ui/features/workspace/showing'
import IconButton from '@/ui/kit/IconButton.vue'
import { t } from '@/ui/kit/i18n'

const props = defineProps<{ shown: Shown; name: string }>()
const showing = useShowing()
const isOn = computed(() => showing.shown?.id === props.shown.id)
</script>

<template>
  <IconButton
    :icon="isOn ? EyeOff : Tv"
    :label="t(isOn ? 'notes.takeAwayNamed' : 'notes.showNamed', { name })"
    @click="isOn ? showing.takeAway() : showing.show(shown)"
  />
</template>
