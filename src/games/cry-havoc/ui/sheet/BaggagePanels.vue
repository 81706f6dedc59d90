<script setup lang="ts">
import { ArrowLeftRight, Plus, TriangleAlert } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Copy, Entry } from '@/core/catalogue/entry'
import { msg, type MessageKey } from '@/core/i18n/message'
import { animalProblems, bondWith } from '@/games/cry-havoc/rules/animals'
import { addAnimal, addWeapon, setAnimalCount, setMount } from '@/games/cry-havoc/rules/copies'
import {
  MAX_ANIMALS,
  type CryHavocEntry,
  type Mount,
  type Profile,
  type Weapon,
} from '@/games/cry-havoc/rules/entries'
import { shooterCategory } from '@/games/cry-havoc/rules/figure'
import { MAX_MARKSMANSHIP, withBuild, type Build, type Sheet } from '@/games/cry-havoc/rules/sheet'
import { animalDetails, mountLabels, weaponLabels } from '@/games/cry-havoc/rules/stat-block'
import { HEALTHS } from '@/games/cry-havoc/rules/vocabulary'
import EntryPicker from '@/ui/features/catalogue/EntryPicker.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { choicesOf, say, t } from '@/ui/kit/i18n'
import CheckField from '@/ui/kit/CheckField.vue'
import CopyLine from './CopyLine.vue'
import { useFigure } from './use-figure'

const { sheet, subject, change, setState } = useFigure()
const build = computed(() => sheet.value.build)
const state = computed(() => sheet.value.state)
/** A profile is picked as an animal. */
const picking = ref<CryHavocEntry['kind'] | null>(null)

const setBuild = (label: MessageKey, changes: Partial<Build>): void =>
  change(msg(label), withBuild(sheet.value, changes))

const isPerson = (entry: Entry): boolean => (entry as Profile).nature === 'person'
/** The animals that it can lead come first. */
const rank = (entry: Entry): number =>
  Number(entry.kind === 'profile' && !bondWith(sheet.value, entry as Profile))

function added(copy: Copy): Sheet {
  if (copy.entry.kind === 'weapon') return addWeapon(sheet.value, copy as Copy<Weapon>)
  if (copy.entry.kind === 'mount') return setMount(sheet.value, copy as Copy<Mount>)
  const beast = isPerson(copy.entry) && { nature: 'beast', status: 'other' }
  return addAnimal(sheet.value, { ...copy, entry: { ...copy.entry, ...beast } } as Copy<Profile>)
}

function pick(copy: Copy): void {
  picking.value = null
  change(msg('history.added', { name: copy.entry.name }), added(copy))
}
</script>

<template>
  <PanelBox :title="t('cry-havoc.field.weapons')">
    <template #actions>
      <button class="button compact quiet" @click="picking = 'weapon'">
        <Plus />{{ t('cry-havoc.sheet.add.weapon') }}
      </button>
    </template>
    <ul v-if="build.weapons.length > 0" class="lines">
      <CopyLine
        v-for="({ entry }, index) in build.weapons"
        :key="entry.id"
        :copy-key="`weapon-${index}`"
        :entry="entry"
        :details="weaponLabels(entry)"
      />
    </ul>
    <p v-else class="muted small">{{ t('cry-havoc.sheet.no.weapon') }}</p>
    <label v-if="shooterCategory(sheet)" class="row wrap">
      <span class="label">{{ t('cry-havoc.sheet.marksmanship') }}</span>
      <NumberField
        :model-value="build.marksmanship"
        :min="-MAX_MARKSMANSHIP"
        :max="MAX_MARKSMANSHIP"
        :label="t('cry-havoc.sheet.marksmanship')"
        @update:model-value="setBuild('cry-havoc.sheet.marksmanship', { marksmanship: $event })"
      />
      <span class="muted small">{{ t('cry-havoc.band.marksmanshipHint') }}</span>
    </label>
  </PanelBox>

  <PanelBox :title="t('cry-havoc.field.mount')">
    <template #actions>
      <button class="button compact quiet" @click="picking = 'mount'">
        <component :is="build.mount ? ArrowLeftRight : Plus" />{{ t('cry-havoc.sheet.add.mount') }}
      </button>
    </template>
    <template v-if="build.mount">
      <ul class="lines">
        <CopyLine copy-key="mount" :entry="build.mount.entry" :details="mountLabels(build.mount.entry)" />
      </ul>
      <div class="riding row wrap">
        <SegmentedField
          :model-value="state.mountHealth"
          :label="t('cry-havoc.sheet.mountHealth')"
          :choices="choicesOf(HEALTHS, 'cry-havoc.sheet.horse')"
          @update:model-value="setState('cry-havoc.sheet.mountHealth', { mountHealth: $event })"
        />
        <CheckField
          :model-value="state.dismounted"
          :label="t('cry-havoc.sheet.dismounted')"
          @update:model-value="setState('cry-havoc.sheet.dismounted', { dismounted: $event })"
        />
        <CheckField
          :model-value="build.companionMount"
          :label="t('cry-havoc.sheet.companionMount')"
          @update:model-value="setBuild('cry-havoc.sheet.companionMount', { companionMount: $event })"
        />
      </div>
    </template>
    <p v-else class="muted small">{{ t('cry-havoc.sheet.no.mount') }}</p>
  </PanelBox>

  <PanelBox :title="t('cry-havoc.sheet.animals')">
    <template #actions>
      <button class="button compact quiet" @click="picking = 'profile'">
        <Plus />{{ t('cry-havoc.sheet.add.profile') }}
      </button>
    </template>
    <ul v-if="build.animals.length > 0" class="lines">
      <CopyLine
        v-for="(animal, index) in build.animals"
        :key="animal.entry.id"
        :copy-key="`animal-${index}`"
        :entry="animal.entry"
        :details="animalDetails(subject, animal)"
      >
        <NumberField
          :model-value="animal.count"
          :min="1"
          :max="MAX_ANIMALS"
          :label="t('bands.howMany', { name: animal.entry.name })"
          @update:model-value="
            change(msg('cry-havoc.field.animalCount'), setAnimalCount(sheet, index, $event))
          "
        />
      </CopyLine>
    </ul>
    <p v-else class="muted small">{{ t('cry-havoc.sheet.no.profile') }}</p>
    <p v-for="problem in animalProblems(sheet).map(say)" :key="problem" class="notice" role="status">
      <TriangleAlert /><span class="grow">{{ problem }}</span>
    </p>
  </PanelBox>

  <EntryPicker
    v-if="picking"
    :title="t(`cry-havoc.sheet.add.${picking}`)"
    :kinds="[picking]"
    :omits="isPerson"
    :rank="rank"
    :owned="build.weapons.map(({ entry }) => entry.id)"
    @pick="pick"
    @close="picking = null"
  />
</template>

<style scoped>
.riding {
  gap: var(--space-3) var(--space-6);
}
</style>
