<script setup lang="ts">
import { openCharacter, provideCharacter } from './context'

/** Gives everything inside one loaded character. Key it by `id`. */
const props = defineProps<{ id: string }>()
provideCharacter(openCharacter(props.id))
</script>

<template>
  <slot />
</template>
