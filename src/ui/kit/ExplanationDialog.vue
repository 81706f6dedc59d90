<script setup lang="ts">
import { BookOpen, Plus, Trash2 } from '@lucide/vue'
import { computed, inject, ref } from 'vue'
import { RouterLink, routerKey } from 'vue-router'
import { MAX_ADJUSTMENT, type Explained } from '@/core/explain/explained'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import { say, signed, t, tBuilt } from './i18n'
import { newId } from './ids'
import { surroundings } from './surroundings'
import { ADJUSTER } from './adjuster'
import AppDialog from './AppDialog.vue'
import IconButton from './IconButton.vue'
import NumberField from './NumberField.vue'
import TermList from './TermList.vue'

const props = defineProps<{ explained: Explained; shown: string }>()
defineEmits<{ close: [] }>()

const adjuster = inject(ADJUSTER, null)
const hasRules = inject(routerKey, null) !== null
const name = ref('')
const amount = ref(1)
const adjustments = computed(() => adjuster?.list(props.explained.figure ?? '') ?? [])

function add(): void {
  const { figure } = props.explained
  if (!figure) return
  const adjustment = {
    uid: newId(),
    figure,
    name: name.value.trim() || t('adjust.default'),
    amount: amount.value,
  }
  adjuster?.add(props.explained, adjustment)
  name.value = ''
}
</script>

<template>
  <AppDialog :title="t('common.labelled', { label: explained.label, value: shown })" @close="$emit('close')">
    <TermList :terms="explained.terms" />
    <section v-if="adjuster && explained.figure" class="adjust stack tight">
      <h3 class="label">{{ t('adjust.title') }}</h3>
      <div v-for="adjustment in adjustments" :key="adjustment.uid" class="row">
        <span class="strong">{{ signed(adjustment.amount) }}</span>
        <span class="grow">{{ say(adjustment.name) }}</span>
        <IconButton
          :icon="Trash2"
          :label="t('common.remove', { name: adjustment.name })"
          @click="adjuster.remove(adjustment)"
        />
      </div>
      <div class="row" @keydown.enter="$event.defaultPrevented || ($event.preventDefault(), add())">
        <input
          v-model="name"
          class="input"
          autofocus
          :maxlength="MAX_NAME_LENGTH"
          :aria-label="t('adjust.name')"
          :placeholder="t('adjust.example')"
        />
        <NumberField
          v-model="amount"
          :label="t('adjust.amount')"
          :min="-MAX_ADJUSTMENT"
          :max="MAX_ADJUSTMENT"
        />
        <button type="button" class="button" @click="add"><Plus />{{ t('common.add') }}</button>
      </div>
    </section>
    <RouterLink v-if="hasRules" class="row small" :to="{ name: 'rules', params: { topic: explained.topic } }">
      <BookOpen />{{
        t('reference.read', { topic: tBuilt(`${surroundings.game()}.topic.${explained.topic}`) })
      }}
    </RouterLink>
  </AppDialog>
</template>

<style scoped>
.adjust {
  padding-top: 12px;
  border-top: 1px solid var(--line);
}
</style>
