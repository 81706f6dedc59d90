<script setup lang="ts">
import { msg } from '@/core/i18n/message'
import { idsOf, MAX_COVER, type HavocFighter } from '@/games/cry-havoc/rules/fight/state'
import { setByHand } from '@/games/cry-havoc/rules/fight/turns'
import { words } from '@/games/cry-havoc/rules/fight/words'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { useFight } from '@/ui/features/fight/context'
import { useBoard } from './board'
import { w } from './wording'

/** Cover stays with a figure until it is changed, and is not worth a line of the log. */
const props = defineProps<{ figures: readonly HavocFighter[] }>()
const { edit } = useFight('cry-havoc')
const { arena } = useBoard()
const choices = Array.from({ length: MAX_COVER + 1 }, (_, value) => ({
  value,
  text: value > 0 ? `+${value}` : '0',
}))

function set(cover: number): void {
  const label = msg('common.labelled', { label: words('state.cover'), value: cover })
  edit(label, setByHand(arena.value, idsOf(props.figures), label, { cover }).fight)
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
