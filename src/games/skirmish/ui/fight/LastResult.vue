<script setup lang="ts">
import { computed } from 'vue'
import { dotted, say, t } from '@/ui/kit/i18n'
import { useTable } from './use-table'

/** What the last step did, in the order that it happened, if one of `ids` took it, or nobody did, as with an explosion. */
const props = defineProps<{ ids: readonly string[] }>()
const { fight } = useTable()

const entries = computed(() => {
  const { log, steps } = fight.value
  const last = log.filter(({ step }) => step === steps - 1).toReversed()
  const actorId = last[0]?.fighterIds[0]
  return (actorId ? props.ids.includes(actorId) : last.length > 1) ? last : []
})
</script>

<template>
  <div
    role="status"
    :aria-label="t('skirmish.fight.lastResult')"
    :class="entries.length > 0 ? 'notice calm' : 'visually-hidden'"
  >
    <ul class="small">
      <li v-for="({ title, roll, events }, index) in entries" :key="index">
        <span class="strong">{{ say(title) }}</span>
        {{ roll || events.length > 0 ? ' · ' : '' }}
        <span v-if="roll" class="strong" :class="roll.success ? 'good' : 'bad'">
          {{
            t(roll.success ? 'skirmish.fight.passed' : 'skirmish.fight.failed', {
              total: roll.total,
              score: roll.target ?? 0,
            })
          }}
        </span>
        {{ dotted(events.map(({ message }) => message)) }}
      </li>
    </ul>
  </div>
</template>
