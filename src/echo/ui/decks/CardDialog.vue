<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import { mismatches, SITUATIONS } from '@/echo/rules/conditions'
import { CONDITIONS, ROWS, type Card } from '@/core/echo/deck'
import { describeCondition } from '@/echo/rules/wording'
import AppDialog from '@/ui/kit/AppDialog.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import CardFace from '@/echo/ui/CardFace.vue'
import { say, t } from '@/ui/kit/i18n'
import RowEditor from './RowEditor.vue'

const props = defineProps<{ cards: readonly Card[] }>()
const place = defineModel<number>('place', { required: true })
const emit = defineEmits<{ change: [card: Card]; close: [] }>()

const card = computed(() => props.cards[place.value])
const demands = computed(() => [
  { value: true, text: t('common.yes') },
  { value: false, text: t('common.no') },
  { value: null, text: t('echo.editor.ignored') },
])

const situationsOf = (shown: Card): number =>
  SITUATIONS.filter((it) => mismatches(shown, it).length === 0).length

function turn(step: 1 | -1): void {
  place.value = (place.value + step + props.cards.length) % props.cards.length
}
</script>

<template>
  <AppDialog
    v-if="card"
    :title="t('echo.card', { number: place + 1 })"
    :width="940"
    :submit-label="t('common.done')"
    @submit="emit('close')"
    @close="emit('close')"
  >
    <div class="editor">
      <div class="preview stack tight">
        <CardFace :card="card" :number="place + 1" :count="cards.length" />
        <p class="muted small">{{ t('echo.editor.situations', { count: situationsOf(card) }) }}</p>
      </div>
      <div class="stack">
        <div class="stack tight">
          <div v-for="it in CONDITIONS" :key="it" class="row wrap">
            <span class="strong name">{{ t(`echo.condition.${it}`) }}</span>
            <span class="muted small grow">{{ say(describeCondition(it)) }}</span>
            <SegmentedField
              :model-value="card.conditions[it]"
              :label="t(`echo.condition.${it}`)"
              :choices="demands"
              @update:model-value="
                emit('change', { ...card, conditions: { ...card.conditions, [it]: $event } })
              "
            />
          </div>
        </div>
        <RowEditor
          v-for="id in ROWS"
          :id="id"
          :key="`${place}/${id}`"
          :row="card[id]"
          @change="emit('change', { ...card, [id]: $event })"
        />
      </div>
    </div>
    <template v-if="cards.length > 1" #footer>
      <span class="row grow">
        <IconButton data-repeats :icon="ChevronLeft" :label="t('echo.editor.previous')" @click="turn(-1)" />
        <IconButton data-repeats :icon="ChevronRight" :label="t('echo.editor.next')" @click="turn(1)" />
      </span>
    </template>
  </AppDialog>
</template>

<style scoped>
.editor {
  display: grid;
  grid-template-columns: minmax(110px, 20%) minmax(0, 1fr);
  gap: var(--space-7);
}
.preview {
  position: sticky;
  top: 0;
  align-self: start;
}
.name {
  width: 68px;
}
</style>
