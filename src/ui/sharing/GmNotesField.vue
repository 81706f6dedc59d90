<script setup lang="ts">
import { computed } from 'vue'
import { msg } from '@/rules/core/message'
import type { GmNoteCount } from '@/rules/core/sharing'
import { t } from '@/ui/i18n'

const props = defineProps<{ notes: GmNoteCount }>()
const included = defineModel<boolean>({ required: true })

const holders = computed(() =>
  (['characters', 'missions', 'fights'] as const).flatMap((kind) =>
    props.notes[kind] > 0 ? msg(`sharing.notesOf.${kind}`, { count: props.notes[kind] }) : [],
  ),
)
</script>

<template>
  <div class="field">
    <label class="check">
      <input v-model="included" type="checkbox" />{{ t('sharing.includeNotes', { holders }) }}
    </label>
    <p class="small" :class="included ? 'warn' : 'muted'" aria-live="polite">
      {{ t(included ? 'sharing.notesIn' : 'sharing.notesOut') }}
    </p>
  </div>
</template>
