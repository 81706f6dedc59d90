<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { RouterLink } from 'vue-router'
import { MAX_FIGHTERS } from '@/core/fight/fight'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { useFights } from '@/ui/features/fight/fights'
import { choicesOf, say, t } from '@/ui/kit/i18n'
import RecipeList from './RecipeList.vue'
import SquadComposer from './SquadComposer.vue'
import TemplateList from './TemplateList.vue'
import TemplatePane from './TemplatePane.vue'
import { useWorkshop } from './workshop'

const VIEWS = ['templates', 'squads'] as const

const workshop = useWorkshop()
const fights = useFights()
</script>

<template>
  <div class="workshop">
    <header class="row wrap">
      <h1 class="title">{{ t('command.npcs') }}</h1>
      <SegmentedField
        v-model="workshop.view"
        :label="t('halo.npcs.view')"
        :choices="choicesOf(VIEWS, 'halo.npcs')"
      />
      <p class="batch row grow small" role="status">
        <template v-if="workshop.lastBatch">
          <span
            class="made muted"
            :title="
              t('halo.npcs.withSeed', {
                what: workshop.lastBatch.label,
                seed: String(workshop.lastBatch.seed),
              })
            "
          >
            {{ say(workshop.lastBatch.label) }}
          </span>
          <RouterLink :to="{ name: 'roster', query: { squad: workshop.lastBatch.squadId ?? undefined } }">
            {{ t('halo.npcs.seeInRoster') }}
          </RouterLink>
          <button
            v-if="workshop.lastBatch.ids.length < MAX_FIGHTERS"
            class="button compact"
            :title="t('halo.npcs.fightThem.detail')"
            @click="fights.create(undefined, workshop.lastBatch.ids)"
          >
            <Swords />{{ t('halo.npcs.fightThem') }}
          </button>
        </template>
      </p>
    </header>
    <template v-if="workshop.view === 'templates'">
      <TemplateList />
      <TemplatePane v-if="workshop.chosen" class="work scrolls" :template="workshop.chosen" />
    </template>
    <template v-else>
      <RecipeList />
      <SquadComposer class="work scrolls" />
    </template>
  </div>
</template>

<style scoped>
.workshop {
  display: grid;
  grid-template: auto minmax(0, 1fr) / clamp(200px, 26%, 320px) minmax(0, 1fr);
  gap: var(--space-5);
  height: 100%;
  max-width: 1500px;
  margin-inline: auto;
  padding: 16px 20px;
}
header {
  grid-column: 1 / -1;
  gap: var(--space-4) var(--space-6);
}
.batch {
  flex-basis: 300px;
  justify-content: end;
}
.made {
  line-height: 1.1;
  text-align: right;
}
.batch > :is(a, button) {
  flex: none;
}
.work {
  position: relative;
  container: screen / inline-size;
}
@container screen (width < 560px) {
  .workshop {
    grid-template: auto 240px auto / minmax(0, 1fr);
    height: auto;
  }
}
</style>
