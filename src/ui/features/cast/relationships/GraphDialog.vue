<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { circleOf, graphOf, type GraphMember } from '@/core/campaign/graph'
import type { End } from '@/core/campaign/relationship'
import type { Summary } from '@/storage/summary'
import StandingTags from '@/ui/features/cast/StandingTags.vue'
import { traitsOf } from '@/ui/features/cast/who'
import AppDialog from '@/ui/kit/AppDialog.vue'
import EmptyState from '@/ui/kit/EmptyState.vue'
import { dotted, nameOf, say, t } from '@/ui/kit/i18n'
import EndImage from './EndImage.vue'
import RelationshipGraph from './RelationshipGraph.vue'
import RelationshipList from './RelationshipList.vue'
import { useRelationships } from './relationships'

const props = defineProps<{ name: string; self?: End; members?: readonly Pick<Summary, 'id' | 'name'>[] }>()
const emit = defineEmits<{ close: [] }>()
const relationships = useRelationships()
const route = useRoute()

const group = computed((): GraphMember[] => {
  const { self, name, members } = props
  if (!members) return self ? circleOf({ end: self, name }, relationships.all) : []
  const people = members.map((it): GraphMember => ({
    end: { kind: 'character', id: it.id },
    name: nameOf(it),
  }))
  return self && relationships.of(self).length > 0 ? [{ end: self, name }, ...people] : people
})
const graph = computed(() => graphOf(group.value, relationships.all))
const chosenKey = ref<string | null>(null)
const chosen = computed(() => graph.value.nodes.find(({ key }) => key === chosenKey.value))
const summary = computed(() => chosen.value && relationships.summaryOf(chosen.value.end))

watch(
  () => route.fullPath,
  () => emit('close'),
)
</script>

<template>
  <AppDialog
    :title="t('relationship.graphOf', { name })"
    :width="graph.nodes.length > 12 ? 1800 : 1100"
    @close="emit('close')"
  >
    <EmptyState v-if="graph.nodes.length === 0" :text="t('relationship.graphEmpty')" />
    <div v-else class="panes">
      <RelationshipGraph v-model="chosenKey" :graph="graph" />
      <section class="about stack scrolls" :aria-label="t('relationship.title')">
        <template v-if="chosen">
          <header class="row">
            <EndImage :end="chosen.end" />
            <div class="grow">
              <h3 class="numeral anywhere">
                <RouterLink
                  v-if="summary"
                  class="link plain"
                  :to="{ name: 'character', params: { id: summary.id } }"
                  >{{ say(chosen.name) }}</RouterLink
                >
                <template v-else>{{ say(chosen.name) }}</template>
              </h3>
              <template v-if="summary">
                <p class="muted small">{{ dotted(traitsOf(summary)) }}</p>
                <p class="row snug"><StandingTags :person="summary" /></p>
              </template>
            </div>
          </header>
          <RelationshipList :self="chosen.end" :name="say(chosen.name)" />
        </template>
        <p v-else class="muted small">{{ t('relationship.graphHint') }}</p>
        <p v-if="graph.leftOut > 0" class="warn small">
          {{ t('relationship.graphMore', { count: graph.leftOut }) }}
        </p>
      </section>
    </div>
  </AppDialog>
</template>

<style scoped>
.panes {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(250px, 36%);
  gap: var(--space-5);
  height: calc(100vh - 190px);
  min-height: 200px;
}
.about {
  align-content: start;
}
header {
  --size: 46px;
}
</style>
