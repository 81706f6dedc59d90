<script setup lang="ts">
import { computed, onMounted, reactive, useTemplateRef, watchEffect } from 'vue'
import { copyOf, type Copy } from '@/core/catalogue/entry'
import { MAX_FIGHTERS } from '@/core/fight/fight'
import { namesTaken, type Recruit } from '@/core/fight/setup'
import { armorClass, soak } from '@/games/halo/rules/armor'
import type { EntryOf } from '@/games/halo/rules/entries'
import { STAND_IN_RANGES, standInSheet } from '@/games/halo/rules/fight/stand-in'
import { Namer } from '@/games/halo/rules/npcs/names'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import FigureCell from '@/ui/kit/FigureCell.vue'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import TextField from '@/ui/kit/TextField.vue'
import { useFight } from '@/ui/features/fight/context'
import { useArena } from '@/games/halo/ui/fight/arena'
import { inEachLanguage, language, say, sortedBy, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { listedOfKind } from '@/core/catalogue/pack'

const emit = defineEmits<{ change: [recruits: Recruit[]] }>()

const { fight } = useFight()
const arena = useArena()
const fields = useTemplateRef('fields')
const typed = reactive({ name: '', armorClass: 9, hitPoints: 25, count: 1, weaponId: '' })
const words = {
  species: inEachLanguage((it) => it.t('halo.recruit.standIn')),
  armor: inEachLanguage((it) => it.t('halo.kind.armor')),
}

const weapons = computed(() =>
  sortedBy(listedOfKind(arena.value.catalogue, 'weapon'), ({ entry }) => entry.name),
)
const weaponChoices = computed(() => [
  { value: '', text: t('halo.recruit.noWeapon') },
  ...weapons.value.map(({ entry }) => ({ value: entry.id, text: say(entry.name) })),
])
const sheet = computed(() => {
  const listed = weapons.value.find(({ entry }) => entry.id === typed.weaponId)
  const weapon = listed && (copyOf(listed) as Copy<EntryOf<'weapon'>>)
  return standInSheet({ armorClass: typed.armorClass, hitPoints: typed.hitPoints, weapon }, words, newId)
})
const derived = computed(() => [
  armorClass(sheet.value, 'touch'),
  armorClass(sheet.value, 'unaware'),
  soak(sheet.value),
])

watchEffect(() => {
  const name = typed.name.trim() || say(words.species)
  const taken = namesTaken(fight.value)
  if (typed.count === 1 && !taken.includes(name)) return emit('change', [{ name, sheet: sheet.value }])
  const namer = new Namer(taken, language.value)
  const copy = (): Recruit => ({
    name: namer.numbered(name),
    sheet: sheet.value,
    templateId: `stand-in/${name}`,
  })
  emit('change', Array.from({ length: typed.count }, copy))
})
// After a click on the choice, not while the arrow keys are going through the choices.
onMounted(
  () => document.activeElement?.matches(':focus-visible') || fields.value?.querySelector('input')?.focus(),
)
</script>

<template>
  <div ref="fields" class="row wrap end">
    <label class="name field grow">
      <span class="label">{{ t('character.name') }}</span>
      <TextField v-model="typed.name" :label="t('character.name')" :placeholder="say(words.species)" />
    </label>
    <LabelledNumber
      v-model="typed.armorClass"
      v-bind="STAND_IN_RANGES.armorClass"
      :label="t('halo.armorClass.normal.short')"
    />
    <LabelledNumber
      v-model="typed.hitPoints"
      v-bind="STAND_IN_RANGES.hitPoints"
      :label="t('halo.hitPoints.short')"
    />
    <LabelledNumber v-model="typed.count" :min="1" :max="MAX_FIGHTERS" :label="t('halo.recruit.count')" />
  </div>
  <label class="field">
    <span class="label">{{ t('halo.kind.weapon') }}</span>
    <SelectField v-model="typed.weaponId" :label="t('halo.kind.weapon')" :choices="weaponChoices" />
  </label>
  <div class="figures">
    <FigureCell v-for="(figure, index) in derived" :key="index" :label="say(figure.label)">
      <ExplainedNumber :explained="figure" />
    </FigureCell>
  </div>
  <p class="muted small">{{ t('halo.recruit.standInDetail') }}</p>
</template>

<style scoped>
.name {
  flex-basis: 200px;
}
</style>
