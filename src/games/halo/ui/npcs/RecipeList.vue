<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { msg } from '@/core/i18n/message'
import type { SquadRecipe } from '@/games/halo/rules/npcs/templates'
import { accentOf } from '@/games/halo/rules/stat-block'
import { dotted, say, t } from '@/ui/kit/i18n'
import { useWorkshop } from './workshop'

const workshop = useWorkshop()

const contents = ({ members }: SquadRecipe): string =>
  dotted(
    members.map(({ template: { name }, count }) =>
      count > 1 ? msg('halo.npcs.member', { count, name }) : name,
    ),
  )
</script>

<template>
  <ul :aria-label="t('halo.npcs.recipes')" class="scrolls surface">
    <li
      v-for="recipe in workshop.squads"
      :key="recipe.id"
      :data-accent="recipe.members[0] && accentOf(recipe.members[0].template.sheet)"
      :class="{ chosen: workshop.composition.recipe?.id === recipe.id }"
      class="hoverable"
    >
      <button
        class="choose"
        :aria-pressed="workshop.composition.recipe?.id === recipe.id"
        @click="workshop.startFrom(recipe)"
      >
        <span class="strong">{{ say(recipe.name) }}</span>
        <span class="muted small">{{ contents(recipe) }}</span>
      </button>
      <button
        class="button icon"
        :aria-label="t('halo.npcs.createRecipe', { name: recipe.name })"
        :title="t('halo.npcs.createRecipe', { name: recipe.name })"
        @click="workshop.createRecipe(recipe)"
      >
        <Plus />
      </button>
    </li>
  </ul>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  padding-right: 8px;
  border-bottom: 1px solid var(--line);
  border-left: 3px solid color-mix(in srgb, var(--tint) 45%, transparent);
}
li.chosen {
  border-left-color: var(--accent);
  background: var(--wash);
}
.choose {
  display: grid;
  flex: 1;
  padding: 7px 10px;
  outline-offset: -2px;
}
</style>
