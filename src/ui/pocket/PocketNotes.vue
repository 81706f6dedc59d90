<script setup lang="ts">
import { Send } from '@lucide/vue'
import { computed } from 'vue'
import { msg } from '@/core/i18n/message'
import { MAX_PROSE_LENGTH } from '@/core/i18n/text'
import { parseMarkdown } from '@/formats/markdown/parse'
import { THEMES } from '@/host/host'
import { useCharacter } from '@/ui/features/character/context'
import { useTypedText } from '@/ui/features/notes/typed-text'
import { addressOf } from '@/ui/features/workspace/images'
import { LANGUAGE_CHOICES, usePreferences } from '@/ui/features/workspace/preferences'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { choicesOf, dateTime, t } from '@/ui/kit/i18n'
import MarkdownBlocks from '@/ui/kit/MarkdownBlocks.vue'
import { retyped, unescapeMarks } from '@/core/notes/plain-text'
import TextField from '@/ui/kit/TextField.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import type { PocketPage } from './page'

const props = defineProps<{ page: PocketPage }>()

const workspace = useWorkspace()
const preferences = usePreferences()
const { character, edit } = useCharacter()
const stored = computed({
  get: () => unescapeMarks(character.value.notes),
  set: (notes) => edit(msg('character.notes'), { notes: retyped(character.value.notes, notes) }),
})
// A phone has nothing to link to, and keeps the links that came with the sheet.
const { text: notes } = useTypedText(
  stored,
  () => undefined,
  () => undefined,
)
const pictures = computed(
  () => new Map(workspace.data.all('picture').map(({ id, data }) => [id, addressOf(data)])),
)
const portrait = computed(() => workspace.data.get('portrait', character.value.portraitId))
const send = (): Promise<void> => props.page.send([...workspace.data.view.records.values()])
</script>

<template>
  <button class="button primary" @click="send"><Send />{{ t('pocket.send') }}</button>
  <p class="muted small">
    {{ t('pocket.sendDetail') }}
    {{ t('pocket.exported', { date: dateTime(page.exportedAt, { dateStyle: 'long' }) }) }}
    <template v-if="page.hasStorage && workspace.status.kind !== 'failed'">{{ t('pocket.kept') }}</template>
  </p>
  <PanelBox :title="t('character.notes')">
    <TextField
      v-model="notes"
      multiline
      :label="t('character.notes')"
      :placeholder="t('character.notesPlaceholder')"
      :max-length="MAX_PROSE_LENGTH"
    />
  </PanelBox>
  <PanelBox v-if="character.story || portrait" :title="t('character.story')">
    <img v-if="portrait" alt="" :src="addressOf(portrait)" />
    <MarkdownBlocks :blocks="parseMarkdown(character.story)">
      <template #picture="{ link }"
        ><img v-if="pictures.has(link.id)" :src="pictures.get(link.id)" :alt="link.words"
      /></template>
    </MarkdownBlocks>
  </PanelBox>
  <div class="figures">
    <div class="field">
      <span class="label">{{ t('settings.language') }}</span>
      <SelectField
        v-model="preferences.chosen.language"
        :label="t('settings.language')"
        :choices="choicesOf(LANGUAGE_CHOICES, 'language')"
      />
    </div>
    <div class="field">
      <span class="label">{{ t('settings.theme') }}</span>
      <SelectField
        v-model="preferences.chosen.theme"
        :label="t('settings.theme')"
        :choices="choicesOf(THEMES, 'theme')"
      />
    </div>
  </div>
</template>

<style scoped>
:deep(textarea.input) {
  min-height: 7lh;
  padding: 8px 10px;
}
img {
  max-width: 100%;
  max-height: 240px;
  justify-self: center;
}
</style>
