<script setup lang="ts">
import { setScore } from '@/games/halo/rules/build'
import { score } from '@/games/halo/rules/characteristics'
import { characteristicCheck } from '@/games/halo/rules/checks'
import { CHARACTERISTIC_RANGE } from '@/games/halo/rules/vocabulary'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { language, say, t } from '@/ui/kit/i18n'
import { stable } from '@/ui/kit/stable'
import { useDialogs } from './dialogs'
import RollButton from './RollButton.vue'
import { characteristicsOf } from '@/games/halo/rules/machines'

const { sheet, subject, change } = useSheet()
const builds = useDialogs(null) !== null

const tiles = stable(() =>
  characteristicsOf(sheet.value).map((key) => ({
    key,
    base: sheet.value.build.scores[key],
    score: score(sheet.value, key),
    check: characteristicCheck(subject.value, key),
  })),
)
</script>

<template>
  <section class="tiles" :style="{ '--count': tiles.length }" :aria-label="t('halo.section.characteristics')">
    <div v-for="tile in tiles" :key="tile.key" v-memo="[tile, language]" class="tile surface">
      <ExplainedNumber class="name label" :explained="tile.score" tabindex="-1">
        {{ say(tile.score.label) }}
      </ExplainedNumber>
      <div class="values">
        <span v-if="!builds" class="fixed numeral">{{ tile.base }}</span>
        <NumberField
          v-else
          v-bind="CHARACTERISTIC_RANGE"
          class="big bare"
          :model-value="tile.base"
          :label="say(tile.score.label)"
          @update:model-value="change(tile.score.label, setScore(sheet, tile.key, $event))"
        />
        <ExplainedNumber
          v-if="tile.score.value !== tile.base"
          v-slot="{ shown }"
          class="strong small"
          :explained="tile.score"
        >
          → {{ shown }}
        </ExplainedNumber>
      </div>
      <RollButton class="roll" :check="tile.check" />
    </div>
  </section>
</template>

<style scoped src="@/ui/kit/styles/tiles.css"></style>
<style scoped>
@container screen (width >= 660px) {
  .tiles {
    grid-template-columns: repeat(var(--count), minmax(0, 1fr));
  }
}
.tile {
  --width: 58px;
  display: grid;
  grid-template: auto 1fr auto / minmax(0, 1fr);
  justify-items: center;
  padding: 8px 6px 6px;
  border-top: 2px solid var(--tint);
}
.fixed {
  font-size: var(--text-8);
}
.tile :deep(.name) {
  font-size: clamp(var(--text-2), 1.35cqw, var(--text-3));
  letter-spacing: 0.04em;
}
.tile :deep(.roll) {
  width: 100%;
  margin-top: 3px;
}
</style>
