<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { keyOfTarget, type Target } from '@/core/notes/links'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { dotted, sortedBy, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import MarkedText from './MarkedText.vue'
import { fieldName, PLACE_ICONS, placeName, usePlaces } from './places'
import { useAnswer } from './search'

const PAGE = 12

/** Where something of the open campaign appears: the missions that cast it, its fights, and the texts that link to it. */
const props = defineProps<{ target: Target }>()

const campaign = useCampaign()
const places = usePlaces()
const limit = ref(PAGE)
const key = computed(() => keyOfTarget(props.target))
watch(key, () => (limit.value = PAGE))

const latest = useAnswer(
  computed(() => ({
    type: 'appearances' as const,
    target: { kind: props.target.kind, id: props.target.id },
    campaignId: campaign.id,
    limit: limit.value,
  })),
)
const current = computed(() =>
  latest.value && keyOfTarget(latest.value.question.target) === key.value ? latest.value : undefined,
)
const found = computed(() => current.value?.answer)
const lists = computed(() =>
  [
    { title: t('campaign.missions'), members: found.value?.missions ?? [] },
    { title: t('command.fights'), members: sortedBy(found.value?.fights ?? [], placeName) },
  ].filter(({ members }) => members.length > 0),
)
const notice = computed(() => {
  if (!current.value?.isComplete) return t('search.reading')
  if (!found.value) return t('search.failed')
  if (lists.value.length + found.value.mentions.length > 0) return ''
  return t(props.target.kind === 'character' ? 'appearances.none' : 'appearances.noMention')
})
</script>

<template>
  <PanelBox :title="t('appearances.title')">
    <div v-for="{ title, members } in lists" :key="title" class="field">
      <h3 class="label">{{ title }}</h3>
      <ul class="row wrap tight" :aria-label="title">
        <li v-for="place in members" :key="place.id">
          <button class="button compact" @click="places.open(place)">
            <component :is="PLACE_ICONS[place.kind]" /><span class="truncate">{{ placeName(place) }}</span>
          </button>
        </li>
      </ul>
    </div>
    <div v-if="found?.mentions.length" class="field">
      <h3 class="label">{{ t('appearances.mentions') }}</h3>
      <ul :aria-label="t('appearances.mentions')">
        <li
          v-for="{ place, excerpt } in found.mentions"
          :key="`${place.campaignId} ${place.id} ${excerpt.field}`"
        >
          <button class="mention hoverable" @click="places.open(place, excerpt.field)">
            <span class="row">
              <component :is="PLACE_ICONS[place.kind]" class="muted" />
              <span class="strong truncate">{{ placeName(place) }}</span>
              <span class="muted small truncate">
                {{ dotted([places.homeOf(place), fieldName(place, excerpt.field)].filter(Boolean)) }}
              </span>
            </span>
            <MarkedText class="line muted small anywhere" :parts="excerpt.parts" />
          </button>
        </li>
      </ul>
    </div>
    <button v-if="found?.more" class="button quiet compact" @click="limit += 4 * PAGE">
      {{ t('appearances.more', { count: found.more }) }}
    </button>
    <p v-if="notice" class="muted small">{{ notice }}</p>
  </PanelBox>
</template>

<style scoped>
.field {
  grid-template-columns: minmax(0, 1fr);
}
li,
li > .button {
  max-width: 100%;
}
.mention {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  width: calc(100% + 12px);
  margin-inline: -6px;
  padding: 4px 6px;
  text-align: start;
}
.line {
  padding-left: 24px;
}
</style>
