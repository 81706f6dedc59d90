<script setup lang="ts">
import { computed, useId } from 'vue'
import { msg, type Label } from '@/core/i18n/message'
import { say, t } from '@/ui/kit/i18n'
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

const listId = useId()
const holders = computed(() => {
  const { missionsToCome, offersHidden, secrets } = audience.value
  const counted = KINDS.flatMap((kind) => {
    const count = kind === 'figures' && offersHidden ? 0 : secrets?.[kind]
    return count ? msg(`sharing.secret.${kind}`, { count }) : []
  })
  const toCome = missionsToCome > 0 ? [msg('sharing.secret.missionsToCome', { count: missionsToCome })] : []
  return [...toCome, ...also, ...counted]
})
</script>

<template>
  <div v-if="audience.secrets || holders.length > 0" class="stack">
    <div v-if="holders.length > 0" class="field" role="group" :aria-describedby="listId">
      <CheckField v-model="audience.forGm" :label="t('sharing.includeNotes')" />
      <div :id="listId" class="small" :class="audience.forGm ? 'warn' : 'muted'">
        <p aria-live="polite">{{ t(audience.forGm ? 'sharing.notesIn' : 'sharing.notesOut') }}</p>
        <ul>
          <li v-for="(holder, index) in holders" :key="index">{{ say(holder) }}</li>
        </ul>
      </div>
    </div>
    <HiddenField v-model="audience" />
  </div>
</template>

<style scoped>
ul {
  margin: 0;
  padding-left: 1.2em;
  list-style: disc;
}
</style>
