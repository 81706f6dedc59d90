<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { MAX_FIGHTERS } from '@/core/fight/fight'
import { fold, matcher, spellingsOf, type Text } from '@/core/i18n/text'
import { armorClass } from '@/games/halo/rules/armor'
import type { Member, Template } from '@/games/halo/rules/npcs/templates'
import { hitPoints } from '@/games/halo/rules/pools'
import { accentOf, identityOf, mainWeapon } from '@/games/halo/rules/stat-block'
import CountField from '@/ui/kit/CountField.vue'
import EmptyState from '@/ui/kit/EmptyState.vue'
import SearchField from '@/ui/kit/SearchField.vue'
import { useArena } from '@/games/halo/ui/fight/arena'
import { grouped } from '@/games/halo/ui/npcs/groups'
import { useTemplates } from '@/games/halo/ui/npcs/use-templates'
import { dotted, say, t } from '@/ui/kit/i18n'

/** How many of each template. A ready squad adds its members to the counts. */
const members = defineModel<Member[]>({ required: true })

const arena = useArena()
const { templates, squads } = useTemplates()
const query = ref('')

const found = computed(() => {
  const matches = matcher(query.value)
  const isWanted = (...texts: Text[]): boolean => matches(fold(texts.flatMap(spellingsOf).join(' ')))
  return {
    squads: squads.value.filter(({ name }) => isWanted(name)),
    groups: grouped(templates.value.filter(({ name, sheet }) => isWanted(name, ...identityOf(sheet)))),
  }
})

const countOf = ({ id }: Template): number => members.value.find((it) => it.template.id === id)?.count ?? 0
const contents = (list: readonly Member[]): string =>
  dotted(list.map(({ template: { name }, count }) => t('halo.npcs.member', { count, name })))

function describe({ sheet }: Template): string {
  return dotted([
    `${t('halo.hitPoints.short')} ${hitPoints({ sheet, rules: arena.value.rules }).max.value}`,
    `${t('halo.armorClass.normal.short')} ${armorClass(sheet).value}`,
    ...[mainWeapon(sheet)?.entry.name ?? []].flat(),
  ])
}

function add(more: readonly Member[]): void {
  const byId = new Map(members.value.map((member) => [member.template.id, member]))
  for (const { template, count } of more)
    byId.set(template.id, { template, count: Math.min(MAX_FIGHTERS, countOf(template) + count) })
  members.value = [...byId.values()].filter(({ count }) => count > 0)
}

/** Enter takes the first match and clears the search for the next name; on an empty search it confirms. */
function takeFirst(event: KeyboardEvent): void {
  if (query.value.trim() === '') return
  event.preventDefault()
  const template = found.value.groups[0]?.templates[0]
  const first = template ? [{ template, count: 1 }] : found.value.squads[0]?.members
  if (!first) return
  add(first)
  query.value = ''
}
</script>

<template>
  <SearchField v-model="query" autofocus :label="t('halo.recruit.search')" @keydown.enter="takeFirst" />
  <div
    v-if="found.squads.length > 0"
    class="squads row wrap"
    role="group"
    :aria-label="t('halo.npcs.recipes')"
  >
    <button
      v-for="squad in found.squads"
      :key="squad.id"
      type="button"
      class="button compact"
      :title="contents(squad.members)"
      @click="add(squad.members)"
    >
      <Plus />{{ say(squad.name) }}
    </button>
  </div>
  <div class="list">
    <div v-for="group in found.groups" :key="group.name">
      <h3 class="label">{{ group.name }}</h3>
      <div
        v-for="template in group.templates"
        :key="template.id"
        class="line row"
        :class="{ chosen: countOf(template) > 0 }"
        :data-accent="accentOf(template.sheet)"
      >
        <span class="name strong truncate">{{ say(template.name) }}</span>
        <span class="muted small truncate grow">{{ describe(template) }}</span>
        <CountField
          :model-value="countOf(template)"
          :max="MAX_FIGHTERS"
          :name="say(template.name)"
          @update:model-value="add([{ template, count: $event - countOf(template) }])"
        />
      </div>
    </div>
    <EmptyState
      v-if="templates.length > 0 && found.groups.length + found.squads.length === 0"
      :text="t('common.noMatch')"
    />
  </div>
  <p class="summary small" :class="{ muted: members.length === 0 }" aria-live="polite">
    {{ members.length > 0 ? contents(members) : t('halo.recruit.hint') }}
  </p>
</template>

<style scoped>
.squads {
  gap: var(--space-2);
}
.list {
  height: clamp(140px, 86vh - 390px, 360px);
  overflow-y: auto;
  scroll-padding-top: 30px;
  border: 1px solid var(--line);
}
h3 {
  position: sticky;
  top: 0;
  padding: 8px 10px 4px;
  background: var(--panel);
}
.line {
  --width: 44px;
  gap: var(--space-1);
  padding: 1px 4px 1px 8px;
  border-left: 3px solid color-mix(in srgb, var(--tint) 45%, transparent);
}
.line.chosen {
  border-color: var(--accent);
  background: var(--wash);
}
.name {
  flex: 0 0 36%;
}
.summary {
  margin-top: -6px;
}
</style>
