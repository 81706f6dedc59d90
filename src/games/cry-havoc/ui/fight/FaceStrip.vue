<script setup lang="ts">
import { computed } from 'vue'
import { FACES } from '@/games/cry-havoc/rules/fight/plan'
import { cellAt, type ResultTable } from '@/games/cry-havoc/rules/fight/results'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import { useBoard } from './board'
import { codeOf, toneOf, w } from './wording'

/** The column that will be read, with the die's modifier already counted. */
const props = defineProps<{ table: ResultTable; column: number; modifier: number }>()
const { arena } = useBoard()
const cells = computed(() =>
  FACES.map((face) => ({
    face,
    ...cellAt(arena.value.rules, props.table, props.column, face + props.modifier),
  })),
)
</script>

<template>
  <div class="row">
    <ol class="grow" :aria-label="w('screen.byFace')">
      <li v-for="{ face, result } in cells" :key="face" :title="w(`result.${result}`)">
        <span class="muted">{{ face }}</span>
        <span class="strong" :style="{ color: `var(--${toneOf(result)})` }">{{ codeOf(result) }}</span>
      </li>
    </ol>
    <SourceBadge :source="cells.some(({ source }) => source === 'user') ? 'user' : 'house'" />
  </div>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: repeat(10, minmax(0, 1fr));
  gap: var(--space-1);
  margin: 0;
  padding: 0;
  font-size: var(--text-2);
  list-style: none;
}
li {
  display: grid;
  justify-items: center;
  padding-block: 2px;
  background: var(--sunken);
  line-height: 1.2;
}
</style>
