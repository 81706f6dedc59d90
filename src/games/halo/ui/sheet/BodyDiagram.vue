<script setup lang="ts">
import diagram from '@resources/body-diagram.json' with { type: 'json' }
import { handicapsOn, hasHandicap } from '@/games/halo/rules/handicaps'
import { LOCATION_FACES } from '@/games/halo/rules/health'
import type { Sheet } from '@/games/halo/rules/sheet'
import { BODY_PARTS, type BodyPart } from '@/games/halo/rules/vocabulary'
import { t } from '@/ui/kit/i18n'

const props = defineProps<{ sheet: Sheet }>()
defineEmits<{ choose: [part: BodyPart] }>()

/** One stroke for a light handicap and a cross for a heavy one, so that colour is not the only sign. */
const marksOn = (part: BodyPart): string =>
  handicapsOn(props.sheet, part)
    .map(({ severity }) => (severity === 'heavy' ? '×' : '/'))
    .join('')

const describe = (part: BodyPart): string =>
  t('halo.bodyPartFaces', {
    part: t(`halo.bodyPart.${part}`),
    faces: LOCATION_FACES[part].join('–'),
    count: handicapsOn(props.sheet, part).length,
  })
</script>

<template>
  <svg :viewBox="`0 0 ${diagram.width} ${diagram.height}`" role="group" :aria-label="t('halo.bodyDiagram')">
    <g
      v-for="part in BODY_PARTS"
      :key="part"
      role="button"
      tabindex="0"
      :aria-label="describe(part)"
      :class="{ light: hasHandicap(sheet, part), heavy: hasHandicap(sheet, part, 'heavy') }"
      @click="$emit('choose', part)"
      @keydown.enter.space.prevent="$emit('choose', part)"
    >
      <title>{{ describe(part) }}</title>
      <path :d="diagram.parts[part]" />
      <text :x="diagram.centres[part][0]" :y="diagram.centres[part][1]">{{ marksOn(part) }}</text>
    </g>
  </svg>
</template>

<style scoped>
g {
  --tone: var(--tint);
  outline: none;
  cursor: pointer;
}
path {
  fill: var(--tone);
  fill-opacity: 0.13;
  stroke: var(--tone);
  stroke-linejoin: round;
}
.light {
  --tone: var(--warn);
}
.heavy {
  --tone: var(--bad);
}
.light path,
g:hover path {
  fill-opacity: 0.45;
}
g:focus-visible path {
  stroke: var(--text);
  stroke-width: 2.5;
}
text {
  fill: var(--text);
  font: 600 var(--text-6) var(--font);
  text-anchor: middle;
  dominant-baseline: central;
}
</style>
