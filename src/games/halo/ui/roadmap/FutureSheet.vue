<script setup lang="ts">
import { computed, provide } from 'vue'
import { hasTalent } from '@/games/halo/rules/build'
import { evolutionOf } from '@/games/halo/rules/roadmap/figures'
import type { Sheet } from '@/games/halo/rules/sheet'
import { entryPresenter } from '@/games/halo/ui/presenter'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { ADJUSTER } from '@/ui/kit/adjuster'
import FigureCell from '@/ui/kit/FigureCell.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { dotted, say, sortedBy, t } from '@/ui/kit/i18n'
import ChangedValue from './ChangedValue.vue'
import FutureFigure from './FutureFigure.vue'

const props = defineProps<{ today: Sheet; future: Sheet }>()
const { rules, catalogue } = useSheet()
const figures = computed(() => evolutionOf(props.today, props.future, rules.value))
const rankOf = ({ build }: Sheet): string => say(build.rank?.entry.name ?? '—')

// Its numbers explain themselves, but none can be adjusted from here.
provide(ADJUSTER, null)
</script>

<template>
  <div class="scores" role="group" :aria-label="t('halo.section.characteristics')">
    <FigureCell
      v-for="(figure, index) in figures.scores"
      :key="index"
      class="surface"
      :label="say(figure.label)"
    >
      <FutureFigure :figure="figure" />
    </FigureCell>
  </div>
  <div class="vitals surface row wrap">
    <FigureCell v-if="future.build.rank" :label="t('halo.kind.rank')">
      <ChangedValue :was="rankOf(today)" :now="rankOf(future)" />
    </FigureCell>
    <FigureCell v-for="(figure, index) in figures.vitals" :key="index" :label="say(figure.label)">
      <FutureFigure :figure="figure" />
    </FigureCell>
  </div>
  <div class="halves">
    <div class="stack">
      <PanelBox :title="t('halo.section.weapons')">
        <table class="table">
          <thead>
            <tr>
              <th class="label">{{ t('halo.kind.weapon') }}</th>
              <th class="label narrow">{{ t('halo.effect.attack') }}</th>
              <th class="label narrow">{{ t('halo.effect.damage') }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="({ name, attack, damage }, index) in figures.weapons" :key="index">
              <td>{{ say(name) }}</td>
              <td class="narrow strong"><FutureFigure :figure="attack" /></td>
              <td class="narrow strong"><FutureFigure :figure="damage" /></td>
            </tr>
          </tbody>
        </table>
      </PanelBox>
      <slot />
      <PanelBox :title="t('halo.roadmap.body')">
        <ul class="lines">
          <li v-for="(figure, index) in figures.body" :key="index" class="row">
            <span class="grow">{{ say(figure.label) }}</span>
            <FutureFigure class="strong" :figure="figure" />
          </li>
        </ul>
      </PanelBox>
    </div>
    <div class="stack">
      <PanelBox v-if="future.build.talents.length > 0" :title="t('halo.section.talents')">
        <ul class="lines">
          <li v-for="{ uid, entry } in future.build.talents" :key="uid">
            <p class="row">
              <span class="strong grow">{{ say(entry.name) }}</span>
              <span v-if="!hasTalent(today, entry.id)" class="tag good">{{ t('halo.roadmap.new') }}</span>
            </p>
            <p class="muted small">{{ dotted(entryPresenter.summary(entry, catalogue)) }}</p>
          </li>
        </ul>
      </PanelBox>
      <PanelBox v-if="figures.skills.length > 0" :title="t('halo.section.skills')">
        <ul class="lines">
          <li
            v-for="(skill, index) in sortedBy(figures.skills, ({ label }) => label)"
            :key="index"
            class="row"
          >
            <span class="grow">{{ say(skill.label) }}</span>
            <span class="muted small">
              {{ t('halo.print.level') }} <ChangedValue :was="say(skill.levelWas)" :now="say(skill.level)" />
            </span>
            <FutureFigure class="total strong" :figure="skill" />
          </li>
        </ul>
      </PanelBox>
    </div>
  </div>
</template>

<style scoped>
.scores {
  --figure-size: var(--text-8);
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(100px, 1fr));
  gap: var(--space-3);
}
.scores > * {
  padding-block: var(--space-4) var(--space-3);
  border-top: 2px solid var(--tint);
}
.vitals {
  justify-content: space-around;
  gap: var(--space-4) var(--space-6);
  padding: var(--space-4) var(--space-5) var(--space-2);
}
.halves {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
  gap: var(--space-5);
}
.total {
  min-width: 72px;
  text-align: end;
}
</style>
