<script setup lang="ts">
import { ref } from 'vue'
import FightBoard from '@/ui/miniatures/FightBoard.vue'

const attackers = ref<string[]>([])
const targets = ref<string[]>([])
const tab = ref('')
</script>

<template>
  <FightBoard
    v-model:attackers="attackers"
    v-model:targets="targets"
    v-model:tab="tab"
    :tabs="[]"
    :chips="() => []"
  />
</template>
