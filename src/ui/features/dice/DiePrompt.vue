<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { ref, shallowRef, watch } from 'vue'
import { readNumber } from '@/formats/table/number-text'
import type { Message } from '@/core/i18n/message'
import type { Need } from '@/core/dice/step'
import AppDialog from '@/ui/kit/AppDialog.vue'
import { say, t } from '@/ui/kit/i18n'
import type { DieAnswer } from './dice'

const props = defineProps<{ need: Need }>()
const emit = defineEmits<{ answer: [answer: DieAnswer] }>()

const text = ref('')
const problem = shallowRef<Message | null>(null)

function submit(): void {
  const face = readNumber(text.value, { min: 1, max: props.need.sides })
  if (typeof face === 'number') emit('answer', face)
  else problem.value = face
}

watch(text, () => (problem.value = null))
watch(
  () => props.need,
  () => (text.value = ''),
)
</script>

<template>
  <AppDialog
    :title="say(need.purpose)"
    :width="380"
    :submit-label="t('log.useDie')"
    @submit="submit"
    @close="emit('answer', 'cancel')"
  >
    <label class="field">
      <span class="muted">{{ t('log.askDie', { sides: need.sides }) }}</span>
      <input v-model="text" class="input" inputmode="numeric" autofocus :aria-invalid="problem !== null" />
    </label>
    <p v-if="problem" class="bad" role="alert">{{ say(problem) }}</p>
    <template #footer>
      <button type="button" class="button" @click="emit('answer', 'roll')">
        <Dices />{{ t('log.rollForMe') }}
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
input {
  font: 600 var(--text-9)/1.2 var(--display);
  text-align: center;
}
</style>
