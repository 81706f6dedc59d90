<script setup lang="ts">
import { Layers, SlidersHorizontal } from '@lucide/vue'
import { computed, ref } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { kindLabel } from '@/formats/table/catalogue-columns'
import { searchEntries } from '@/ui/features/catalogue/search'
import { say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { groupedBy } from '@/core/data/objects'
import CatalogueBrowser from './CatalogueBrowser.vue'
import PackList from './PackList.vue'
import RuleTables from './RuleTables.vue'

const props = defineProps<{ section?: string }>()

const campaign = useCampaign()
const router = useRouter()
const query = ref('')

const kinds = computed(() => Object.keys(campaign.game.entryKinds.schemas))
const open = computed(
  () => [...kinds.value, 'tables', 'packs'].find((id) => id === props.section) ?? kinds.value[0] ?? 'packs',
)
const everything = computed(() => [...campaign.catalogue.values()].filter(({ hidden }) => !hidden))
/** The search runs over every kind, so that the list of kinds shows where the matches are. */
const found = computed(() => groupedBy(searchEntries(everything.value, query.value), (it) => it.entry.kind))
const to = (section: string): { name: string; params: { section: string } } => ({
  name: 'library',
  params: { section },
})
</script>

<template>
  <div class="library">
    <nav :aria-label="t('library.sections')">
      <RouterLink
        v-for="kind in kinds"
        :key="kind"
        :to="to(kind)"
        replace
        class="pick hoverable row"
        :class="{ here: kind === open, muted: !found.has(kind) }"
      >
        <span class="grow">{{ say(kindLabel(campaign.game, kind)) }}</span>
        <span class="muted small" aria-hidden="true">{{ say(found.get(kind)?.length ?? 0) }}</span>
      </RouterLink>
      <hr />
      <RouterLink :to="to('tables')" replace class="pick hoverable row" :class="{ here: open === 'tables' }">
        <SlidersHorizontal />{{ t('library.tables') }}
      </RouterLink>
      <RouterLink :to="to('packs')" replace class="pick hoverable row" :class="{ here: open === 'packs' }">
        <Layers />{{ t('library.packs') }}
      </RouterLink>
    </nav>
    <div class="section scrolls">
      <RuleTables v-if="open === 'tables'" />
      <PackList v-else-if="open === 'packs'" />
      <CatalogueBrowser
        v-else
        :key="`${campaign.id}/${open}`"
        v-model:query="query"
        :kind="open"
        @import="router.push({ name: 'import', query: { kind: open } })"
      />
    </div>
  </div>
</template>

<style scoped>
.library {
  display: grid;
  grid-template: minmax(0, 1fr) / 184px minmax(0, 1fr);
  height: 100%;
}
nav {
  padding-block: 12px;
  overflow-y: auto;
  border-right: 1px solid var(--line);
  background: var(--panel);
}
a {
  padding: 6px 10px 6px 12px;
  font-size: var(--text-3);
  text-decoration: none;
}
a:not(.muted) {
  color: var(--text);
}
a.here {
  color: var(--accent);
}
hr {
  margin: 8px 12px;
  border: 0;
  border-top: 1px solid var(--line);
}
.section {
  position: relative;
  container: section / inline-size;
}
@container screen (width < 860px) {
  .library {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    padding: 6px 12px;
    border-right: 0;
    border-bottom: 1px solid var(--line);
  }
  a {
    gap: var(--space-2);
    padding: 3px 8px;
    border: 0;
  }
  hr {
    display: none;
  }
}
</style>
