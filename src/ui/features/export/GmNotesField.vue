<script setup lang="ts">
import { computed } from 'vue'
import { msg, type Label } from '@/core/i18n/message'
import { t } from '@/ui/kit/i18n'
import CheckField from '@/ui/kit/CheckField.vue'
import type { Audience } from './audience'
import HiddenField from './HiddenField.vue'

const KINDS = [
  'characterNotes',
  'missionNotes',
  'personas',
  'relationships',
  'fightNotes',
  'pages',
  'maps',
  'pictures',
  'tags',
  'figures',
  'secretEntries',
  'unknown',
] as const

/** Lists what the players' view leaves out, and offers the GM's copy. It shows nothing if they are the same. */
const audience = defineModel<Audience>({ required: true })
/** What else only the GM's copy has. */
const { also = [] } = defineProps<{ also?: Label[] }>()

const holders = computed(() => [
  ...KINDS.flatMap((kind) => {
    const count = kind === 'figures' && audience.value.offersHidden ? 0 : audience.value.secrets?.[kind]
    return count ? msg(`sharing.secret.${kind}`, { count }) : []
  }),
  ...(audience.value.missionsToCome > 0
    ? [msg('sharing.secret.missionsToCome', { count: audience.value.missionsToCome })]
    : []),
  ...also,
])
</script>

<template>
  <div v-if="audience.secrets || holders.length > 0" class="stack">
    <div v-if="holders.length > 0" class="field">
      <CheckField v-model="audience.forGm" :label="t('sharing.includeNotes', { holders })" />
      <p class="small" :class="audience.forGm ? 'warn' : 'muted'" aria-live="polite">
        {{ t(audience.forGm ? 'sharing.notesIn' : 'sharing.notesOut') }}
      </p>
    </div>
    <HiddenField v-model="audience" />
  </div>
</template>
