<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import { displacedChoices } from '@/games/halo/rules/creation/choices'
import type { OriginKind } from '@/games/halo/rules/creation/draft'
import { allegianceFrom, entriesOfKind } from '@/games/halo/rules/creation/origins'
import { suits } from '@/games/halo/rules/suitability'
import { entryName } from '@/ui/features/catalogue/field-text'
import EmptyState from '@/ui/kit/EmptyState.vue'
import { t } from '@/ui/kit/i18n'
import OriginCard from './OriginCard.vue'
import { useWizard } from './use-wizard'

const props = defineProps<{ kind: OriginKind }>()

const { setting, plan } = useWizard()
const unfolded = ref(false)

const entries = computed(() => entriesOfKind(setting.value.catalogue, props.kind))
const suited = computed(() =>
  entries.value.filter((entry) => suits(entry, allegianceFrom(plan.value.origins))),
)
const unsuited = computed(() => entries.value.filter((entry) => !suited.value.includes(entry)))

// The chosen card is never hidden.
watchEffect(() => {
  if (unsuited.value.some(({ id }) => id === plan.value.origins[props.kind]?.id)) unfolded.value = true
})
</script>

<template>
  <div class="stack" role="radiogroup" :aria-label="t(`halo.stage.${kind}`)">
    <div class="cards" :class="kind">
      <OriginCard v-for="entry in suited" :key="entry.id" :entry="entry" />
    </div>
    <details v-if="unsuited.length > 0" :open="unfolded" @toggle="unfolded = $event.newState === 'open'">
      <summary class="label">{{ t('halo.creation.unsuited', { count: unsuited.length }) }}</summary>
      <div v-if="unfolded" class="cards">
        <OriginCard v-for="entry in unsuited" :key="entry.id" :entry="entry" />
      </div>
    </details>
  </div>
  <EmptyState v-if="entries.length === 0" :text="t('halo.creation.noOptions')" />
  <p v-for="displaced in displacedChoices(plan)" :key="displaced.kind" class="notice calm">
    {{
      t('halo.creation.displaced', {
        name: entryName(displaced.id),
        instead: plan.origins[displaced.kind]?.name ?? '—',
      })
    }}
  </p>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(270px, 100%), 1fr));
  gap: var(--space-5);
}
.cards.faction {
  grid-template-columns: repeat(auto-fill, minmax(min(max(270px, 40%), 100%), 1fr));
}
summary {
  padding-block: 6px 10px;
  cursor: pointer;
}
</style>
