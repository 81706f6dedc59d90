<script setup lang="ts">
import { computed, ref, useId } from 'vue'
import { fold, matcher, spellingsOf } from '@/core/i18n/text'
import { itemsOfKind } from '@/games/halo/rules/items'
import { isVehicle } from '@/games/halo/rules/machines'
import type { Template } from '@/games/halo/rules/npcs/templates'
import { hitPoints } from '@/games/halo/rules/pools'
import { accentOf, identityOf } from '@/games/halo/rules/stat-block'
import EmptyState from '@/ui/kit/EmptyState.vue'
import SearchField from '@/ui/kit/SearchField.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { say, t } from '@/ui/kit/i18n'
import { factionOf, grouped } from './groups'
import { useWorkshop } from './workshop'

interface Filter {
  text: string
  keeps(template: Template): boolean
}

const workshop = useWorkshop()
const radioName = useId()
const query = ref('')
const filterKey = ref('all')

const filters = computed(() => {
  const byKey = new Map<string, Filter>([
    ['all', { text: t('halo.npcs.everyFaction'), keeps: () => true }],
    ['own', { text: t('halo.npcs.own'), keeps: ({ source }) => source === 'user' }],
    ['vehicles', { text: t('halo.npcs.vehicles'), keeps: ({ sheet }) => isVehicle(sheet) }],
  ])
  const keyOf = ({ sheet }: Template): string => `faction:${sheet.build.faction?.entry.id ?? ''}`
  for (const template of workshop.templates) {
    byKey.set(keyOf(template), { text: factionOf(template), keeps: (it) => keyOf(it) === keyOf(template) })
  }
  return byKey
})

function wordsOf({ name, sheet, variants, inherited }: Template): string {
  const weapons = [sheet, ...variants].flatMap((it) =>
    itemsOfKind(it, 'weapon').map(({ entry }) => entry.name),
  )
  return fold(
    [name, ...identityOf(sheet), ...weapons, ...(inherited.tags ?? [])].flatMap(spellingsOf).join(' '),
  )
}

const groups = computed(() => {
  const matches = matcher(query.value)
  const filter = filters.value.get(filterKey.value)
  return grouped(workshop.templates.filter((it) => (filter?.keeps(it) ?? true) && matches(wordsOf(it))))
})

const pointsOf = ({ sheet }: Template): number =>
  hitPoints({ sheet, rules: workshop.posting.rules }).max.value

function showAll(): void {
  query.value = ''
  filterKey.value = 'all'
}

function chooseFirst(): void {
  workshop.chosenId = groups.value[0]?.templates[0]?.id ?? workshop.chosenId
}
</script>

<template>
  <div class="browser">
    <SearchField v-model="query" :label="t('halo.npcs.search')" @keydown.enter="chooseFirst" />
    <SelectField
      v-model="filterKey"
      :label="t('halo.kind.faction')"
      :choices="[...filters].map(([value, { text }]) => ({ value, text }))"
    />
    <div
      v-if="groups.length > 0"
      class="list surface scrolls"
      role="radiogroup"
      :aria-label="t('halo.npcs.templates')"
    >
      <div v-for="group in groups" :key="group.name">
        <h2 class="label">{{ group.name }}</h2>
        <label
          v-for="it in group.templates"
          :key="it.id"
          class="pick hoverable row"
          :data-accent="accentOf(it.sheet)"
        >
          <input
            class="covering"
            type="radio"
            :name="radioName"
            :aria-label="say(it.name)"
            :checked="it.id === workshop.chosen?.id"
            @click="workshop.chosenId = it.id"
          />
          <span class="grow truncate">{{ say(it.name) }}</span>
          <span class="muted small tabular">{{ pointsOf(it) }} {{ t('halo.hitPoints.short') }}</span>
        </label>
      </div>
    </div>
    <div v-else-if="workshop.templates.length > 0">
      <EmptyState :text="t(filterKey === 'own' && !query ? 'halo.npcs.noneOwn' : 'halo.npcs.noMatch')">
        <button class="button compact" @click="showAll">{{ t('halo.npcs.showAll') }}</button>
      </EmptyState>
    </div>
  </div>
</template>

<style scoped>
.browser {
  display: grid;
  grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: var(--space-3);
  min-height: 0;
}
.list {
  scroll-padding-top: 30px;
}
h2 {
  position: sticky;
  top: 0;
  z-index: 1;
  padding: 9px 10px 4px;
  background: var(--panel);
}
label {
  position: relative;
  padding: 4px 10px;
  border-left: 3px solid color-mix(in srgb, var(--tint) 45%, transparent);
}
label:has(:checked) {
  font-weight: 600;
}
label:has(:focus-visible) {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
</style>
