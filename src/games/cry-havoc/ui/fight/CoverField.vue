<script setup lang="ts">
import { msg } from '@/core/i18n/message'
import { withStatus } from '@/core/fight/fighters'
import { MAX_COVER, type HavocFighter } from '@/games/cry-havoc/rules/fight/state'
import { words } from '@/games/cry-havoc/rules/fight/words'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { useFight } from '@/ui/features/fight/context'
import { w } from './wording'

/** Cover stays with a figure until it is changed, and is not worth a line of the log. */
const props = defineProps<{ figures: readonly HavocFighter[] }>()
const { fight, edit } = useFight('cry-havoc')
const choices = Array.from({ length: MAX_COVER + 1 }, (_, value) => ({
  value,
  text: value > 0 ? `+${value}` : '0',
}))

function set(cover: number): void {
  const label = msg('common.labelled', { label: words('state.cover'), value: cover })
  edit(
    label,
    props.figures.reduce((next, { id }) => withStatus(next, id, { cover }), fight.value),
  )
}
</script>

<template>
  <div v-if="figures[0]" class="field">
    <span class="label" aria-hidden="true">{{ w('state.cover') }}</span>
    <SegmentedField
      :model-value="
        figures.every(({ status }) => status.cover === figures[0]?.status.cover)
          ? figures[0].status.cover
          : -1
      "
      :label="w('state.cover')"
      :choices="choices"
      @update:model-value="set"
    />
  </div>
</template>
