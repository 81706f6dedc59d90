<script setup lang="ts">
import { ArrowLeftRight } from '@lucide/vue'
import { computed, ref } from 'vue'
import { sourceOf, type Copy } from '@/core/catalogue/entry'
import { msg } from '@/core/i18n/message'
import { withProfile } from '@/games/cry-havoc/rules/build'
import { MAX_SCORE, type Profile } from '@/games/cry-havoc/rules/entries'
import { faceName, faceOf, facesOf, scoreField } from '@/games/cry-havoc/rules/scores'
import { SCORES } from '@/games/cry-havoc/rules/vocabulary'
import EntryPicker from '@/ui/features/catalogue/EntryPicker.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import { say, t } from '@/ui/kit/i18n'
import { useFigure } from './use-figure'

const { character, sheet, profile, catalogue, edit, setField } = useFigure()
const picking = ref(false)

const rows = computed(() =>
  facesOf(sheet.value)
    .filter(({ condition }) => condition !== 'dead')
    .map((face) => {
      const cells = SCORES.map((key) => ({ key, field: scoreField(key, face) }))
      const sources = cells.flatMap(({ field }) => (field ? sourceOf(profile.value, field) : []))
      const name = faceName(face)
      return {
        name,
        cells,
        sources: [...new Set(sources)],
        up: name.key === faceName(faceOf(sheet.value)).key,
      }
    }),
)

function pick(copy: Copy): void {
  picking.value = false
  const next = withProfile(sheet.value, copy as Copy<Profile>, catalogue.value)
  const name = character.value.name || say(copy.entry.name)
  edit(msg('cry-havoc.kind.profile'), { sheet: next, name }, { offerUndo: true })
}
</script>

<template>
  <PanelBox :title="t('cry-havoc.sheet.faces')">
    <template #actions>
      <button class="button compact quiet" @click="picking = true">
        <ArrowLeftRight />{{ t('cry-havoc.sheet.changeProfile') }}
      </button>
    </template>
    <table class="table">
      <thead>
        <tr>
          <th class="label">{{ t('cry-havoc.sheet.face') }}</th>
          <th v-for="key in SCORES" :key="key" class="label score">{{ t(`cry-havoc.short.${key}`) }}</th>
          <th class="label">{{ t('cry-havoc.sheet.source') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ name, cells, sources, up } in rows" :key="name.key" :class="{ up }" :aria-current="up">
          <td>{{ say(name) }}</td>
          <td v-for="{ key, field } in cells" :key="key" class="score">
            <NumberField
              v-if="field"
              :model-value="profile[field]"
              :min="key === 'defence' ? 1 : 0"
              :max="MAX_SCORE"
              :label="t(`cry-havoc.field.${field}`)"
              @update:model-value="setField(field, $event)"
            />
            <span v-else class="muted">—</span>
          </td>
          <td><SourceBadge v-for="source in sources" :key="source" :source="source" /></td>
        </tr>
      </tbody>
    </table>
    <p v-if="say(profile.description)" class="muted small prose">{{ say(profile.description) }}</p>
    <EntryPicker
      v-if="picking"
      :title="t('cry-havoc.sheet.changeProfile')"
      :kinds="['profile']"
      @pick="pick"
      @close="picking = false"
    />
  </PanelBox>
</template>

<style scoped>
.table .score {
  width: 64px;
  text-align: center;
}
.up {
  background: var(--wash);
  font-weight: 600;
}
</style>
