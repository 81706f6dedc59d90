<script setup lang="ts">
import { computed } from 'vue'
import { sameData } from '@/core/data/hash'
import { namePlay } from '@/simulator/rules/method'
import { TACTICS, type Ground, type Play, type Scenario, type Wishes } from '@/simulator/rules/scenario'
import { useDecks } from '@/echo/ui/decks'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { say, t } from '@/ui/kit/i18n'

/** Where the fight is simulated, and how each side plays. */
const props = defineProps<{ scenario: Scenario; grounds: readonly Ground[] }>()
const wishes = defineModel<Wishes>({ required: true })

const decks = useDecks()

const sides = computed(() => {
  const { fight, plays } = props.scenario
  const known: Play[] = [...TACTICS, ...decks.all.map(({ deck }) => deck)]
  return fight.sides.flatMap(({ id, name }) => {
    const play = plays[id]
    if (!play || !fight.fighters.some(({ sideId }) => sideId === id)) return []
    // The fight's own copy of a deck may have outlived its original.
    const all = known.some((it) => sameData(it, play))
      ? known.map((it) => (sameData(it, play) ? play : it))
      : [...known, play]
    return { id, name, play, choices: all.map((value) => ({ value, text: say(namePlay(value)) })) }
  })
})
</script>

<template>
  <div class="choices row wrap">
    <SegmentedField
      v-if="grounds.length > 1"
      :model-value="scenario.ground"
      :label="t('simulator.ground')"
      :choices="grounds.map((value) => ({ value, text: t(`simulator.ground.${value}`) }))"
      @update:model-value="wishes = { ...wishes, ground: $event }"
    />
    <label v-for="{ id, name, play, choices } in sides" :key="id" class="row">
      <span class="label">{{ say(name) }}</span>
      <SelectField
        :model-value="play"
        :label="t('simulator.plays', { side: name })"
        :choices="choices"
        @update:model-value="wishes = { ...wishes, plays: { ...wishes.plays, [id]: $event } }"
      />
    </label>
  </div>
</template>

<style scoped>
.choices {
  gap: var(--space-3) var(--space-5);
}
select {
  width: auto;
}
</style>
