<script setup lang="ts">
import { UserPlus } from '@lucide/vue'
import { ref, watch } from 'vue'
import AppDialog from '@/ui/kit/AppDialog.vue'
import AddFighters from '@/ui/features/fight/AddFighters.vue'
import { useFight } from '@/ui/features/fight/context'
import { say, t } from '@/ui/kit/i18n'

const { fight } = useFight()
const choosing = ref(false)

watch(
  () => fight.value.fighters.length,
  () => (choosing.value = false),
)
</script>

<template>
  <button class="button" @click="choosing = true"><UserPlus />{{ t('halo.tracker.waiting') }}</button>
  <AppDialog v-if="choosing" :title="t('halo.tracker.waiting')" :width="520" @close="choosing = false">
    <ul class="lines">
      <li v-for="side in fight.sides" :key="side.id" class="row wrap" :aria-label="say(side.name)">
        <span class="strong grow">{{ say(side.name) }}</span>
        <AddFighters :side-id="side.id" />
      </li>
    </ul>
  </AppDialog>
</template>
