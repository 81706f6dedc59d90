<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { ref, shallowRef, useId, watch } from 'vue'
import { readDice } from '@/core/dice/expression'
import type { Message } from '@/core/i18n/message'
import { say, t } from '@/ui/kit/i18n'
import { useFreeRoll } from './free-roll'

const roll = useFreeRoll()
const problemId = useId()
const text = ref('')
const problem = shallowRef<Message | null>(null)
watch(text, () => (problem.value = null))

/** The text stays, for the next roll. */
function submit(): void {
  const read = readDice(text.value)
  if ('key' in read) problem.value = read
  else void roll(read)
}
</script>

<template>
  <form class="stack tight" @submit.prevent="submit">
    <div class="row tight">
      <input
        v-model="text"
        class="input"
        maxlength="100"
        placeholder="2d6+3"
        autocapitalize="off"
        autocomplete="off"
        enterkeyhint="go"
        :spellcheck="false"
        :aria-label="t('dice.expression')"
        :aria-invalid="problem !== null"
        :aria-describedby="problem ? problemId : undefined"
      />
      <button class="button icon" :aria-label="t('dice.roll')" :title="t('dice.roll')"><Dices /></button>
    </div>
    <p v-if="problem" :id="problemId" class="bad small" role="alert">{{ say(problem) }}</p>
  </form>
</template>
