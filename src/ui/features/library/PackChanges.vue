<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Change } from '@/core/character/changes'
import { msg } from '@/core/i18n/message'
import ChangeList from '@/ui/features/workspace/ChangeList.vue'
import { t } from '@/ui/kit/i18n'

const SHOWN_AT_ONCE = 100
/** The tick box of all the changes that are not yet listed. */
const REST = 'rest'

const props = defineProps<{ title: string; changes: readonly Change[]; taken: ReadonlySet<Change> }>()
const emit = defineEmits<{ decide: [change: Change, take: boolean] }>()

const count = ref(SHOWN_AT_ONCE)
const listed = computed(() => props.changes.slice(0, count.value))
const rest = computed(() => props.changes.slice(count.value))

const rows = computed((): Change[] => {
  if (rest.value.length === 0) return listed.value
  const subject = [msg('explain.more', { count: rest.value.length })]
  const kind = rest.value.every(({ lines }) => lines[0]?.kind === 'added') ? 'added' : 'edited'
  return [...listed.value, { id: REST, lines: [{ subject, kind }], differences: [] }]
})

const ticked = computed({
  get: () => [
    ...listed.value.flatMap((it) => (props.taken.has(it) ? it.id : [])),
    ...(rest.value.some((it) => props.taken.has(it)) ? [REST] : []),
  ],
  set: (ids) => {
    const wanted = new Set(ids)
    props.changes.forEach((it, index) => emit('decide', it, wanted.has(index < count.value ? it.id : REST)))
  },
})
</script>

<template>
  <section v-if="changes.length > 0" :aria-label="title">
    <h3 class="label">{{ title }}</h3>
    <ChangeList v-model:ticked="ticked" :changes="rows" />
    <button v-if="rest.length > 0" type="button" class="button quiet compact" @click="count += SHOWN_AT_ONCE">
      {{ t('campaign.showMore', { count: rest.length }) }}
    </button>
  </section>
</template>
