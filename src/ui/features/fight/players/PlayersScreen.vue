<script setup lang="ts">
import { computed } from 'vue'
import icon from '@resources/icons/matricule.svg'
import type { Backdrop, PlayersDisplay } from './channel'
import FigureTile from './FigureTile.vue'
import HandoutView from './HandoutView.vue'
// Never on demand: a chunk of this page could then import the GM's entry, and start the whole app here.
import PlayersMap from './PlayersMap.vue'
import RollTile from './RollTile.vue'

/** The tiles' area, and the least that one needs, in tenths of the screen's unit. */
const ALONE = { area: { width: 540, height: 340 }, tile: { width: 260, height: 46 } }
const BESIDE_MAP = { area: { width: 230, height: 265 }, tile: { width: 185, height: 44 } }
const LARGEST = 1.2

const props = defineProps<{ display: PlayersDisplay; backdrop: Backdrop; inTouch: boolean }>()

const figures = computed(() => props.display.fight?.figures ?? [])
const rolls = computed(() => props.display.fight?.rolls.slice(0, props.display.map ? 1 : undefined) ?? [])

/** Nobody scrolls a television: the number of columns that gives the largest tiles while all of them fit. */
const grid = computed(() => {
  const { area, tile } = props.display.map ? BESIDE_MAP : ALONE
  const layouts = Array.from({ length: 10 }, (_, index) => {
    const columns = index + 1
    const rows = Math.max(1, Math.ceil(figures.value.length / columns))
    const scale = Math.min(LARGEST, area.width / columns / tile.width, area.height / rows / tile.height)
    return { columns, rows, scale }
  })
  const { columns, rows, scale } = layouts.reduce((best, next) => (next.scale > best.scale ? next : best))
  return {
    fontSize: `${scale}rem`,
    gridTemplate: `repeat(${rows}, minmax(0, 5.4em)) / repeat(${columns}, minmax(0, 1fr))`,
  }
})
</script>

<template>
  <main v-if="!inTouch" class="waiting">
    <img :src="icon" alt="" />
    <div role="alert">
      <h1 class="label">{{ display.words.outOfTouch }}</h1>
    </div>
  </main>
  <HandoutView v-else-if="display.handout" :handout="display.handout" />
  <main v-else-if="display.fight" class="screen" :class="{ mapped: display.map }">
    <header>
      <p class="round">{{ display.words.round }}</p>
      <h1 class="turn" aria-live="polite">
        <span v-if="display.words.playing" class="label">{{ display.words.turn }}</span>
        <span class="who truncate">{{
          display.fight.over
            ? display.words.turn
            : display.words.playing || display.fight.idleWords.join(' – ')
        }}</span>
      </h1>
    </header>
    <div v-if="display.map" class="map">
      <PlayersMap
        v-if="backdrop.drawing"
        v-bind="{ figures, map: display.map, portraits: display.portraits }"
        :drawing="backdrop.drawing"
        :picture="backdrop.picture"
      />
    </div>
    <section aria-labelledby="order">
      <h2 id="order" class="label">{{ display.fight.figuresTitle }}</h2>
      <ol class="order" :style="grid">
        <FigureTile
          v-for="figure in figures"
          :key="figure.id"
          :figure="figure"
          :portrait="display.portraits[figure.portraitId ?? '']"
        />
      </ol>
    </section>
    <section aria-labelledby="rolls">
      <h2 id="rolls" class="label">{{ display.words.rolls }}</h2>
      <ol v-if="rolls.length > 0" class="rolls">
        <RollTile v-for="roll in rolls" :key="roll.key" :roll="roll" :words="display.words" />
      </ol>
      <p v-else class="muted">{{ display.words.noRolls }}</p>
    </section>
  </main>
  <main v-else class="waiting">
    <img :src="icon" alt="" />
    <h1 class="label">{{ display.words.waiting }}</h1>
  </main>
</template>

<style scoped>
main {
  display: grid;
  height: 100%;
  background: radial-gradient(90% 70% at 0 0, color-mix(in srgb, var(--tint) 13%, transparent), transparent);
}
.screen {
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 20.5rem;
  gap: 1.1rem 1.6rem;
  padding: 1.4rem 2rem 1.6rem;
}
.mapped {
  grid-template: auto minmax(0, 1fr) 8.2rem / minmax(0, 1fr) 23rem;
  gap: 0.7rem 1.2rem;
  padding: 0.6rem 1.4rem 1.2rem;
}
.map {
  display: grid;
  grid-row: span 2;
}
header {
  display: flex;
  grid-column: 1 / -1;
  align-items: end;
  gap: 2rem;
  height: 5.6rem;
  padding-bottom: 0.8rem;
  border-bottom: 0.1rem solid var(--line-strong);
}
.turn {
  display: grid;
  flex: 1;
  min-width: 0;
}
.who {
  color: var(--accent);
  font: 600 3.2rem/1.15 var(--display);
}
.round {
  order: 1;
  font: 600 2.6rem/1.25 var(--display);
  letter-spacing: 0.08em;
  text-transform: uppercase;
  white-space: nowrap;
}
section {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.5rem;
}
.order {
  display: grid;
  grid-auto-flow: column;
  gap: 0.4em 0.8em;
}
.rolls {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 0.4rem;
  overflow: hidden;
}
.waiting {
  place-content: center;
  justify-items: center;
  gap: 1.6rem;
}
.waiting img {
  width: 9rem;
}
.waiting h1 {
  padding-inline: 4rem;
  text-wrap: balance;
  font-size: 2rem;
  text-align: center;
}
</style>
