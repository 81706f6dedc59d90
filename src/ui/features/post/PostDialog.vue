<script setup lang="ts">
import { Check, Copy } from '@lucide/vue'
import { computed, reactive, ref } from 'vue'
import { charactersPost, PROSE_PARTS } from '@/formats/post/character'
import { fightPost, rollPost, type FightPostOptions } from '@/formats/post/log'
import { POST_FORMATS, type Post } from '@/formats/post/post'
import { MESSAGE_LENGTH, splitPost } from '@/formats/post/split'
import { writePost } from '@/formats/post/write'
import { translatorFor } from '@/locales/translator'
import { msg } from '@/core/i18n/message'
import { fightFor, rollFor } from '@/core/secrets/players-view'
import { ofType } from '@/core/records/records'
import { LANGUAGES } from '@/core/i18n/text'
import AppDialog from '@/ui/kit/AppDialog.vue'
import EmptyState from '@/ui/kit/EmptyState.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import SelectField, { type Choice } from '@/ui/kit/SelectField.vue'
import { choicesOf, language, t } from '@/ui/kit/i18n'
import { useAudience } from '@/ui/features/export/audience'
import HiddenField from '@/ui/features/export/HiddenField.vue'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { usePreferences } from '@/ui/features/workspace/preferences'
import { useToasts } from '@/ui/features/workspace/toasts'
import CheckField from '@/ui/kit/CheckField.vue'
import { copyText } from './clipboard'
import type { PostSubject } from './posts'

/** A whole roster would take seconds to lay out. */
const PREVIEW_LENGTH = 30_000
/** Nobody pastes more messages than this by hand. */
const MOST_SPLIT = 30 * MESSAGE_LENGTH

const { subject } = defineProps<{ subject: PostSubject }>()
const emit = defineEmits<{ close: [] }>()

const campaign = useCampaign()
const toasts = useToasts()
const remembered = usePreferences().chosen.post
const gathered = subject.kind === 'fight' ? { records: [] } : subject.gathered
const audience = useAudience(gathered)
// Picking a roll is not picking its roller.
if (subject.kind === 'roll') audience.hiddenToo = false
const log = reactive<FightPostOptions>({ round: null, numbers: false, secrets: false })

const formats = computed(() => choicesOf(POST_FORMATS, 'post.format'))
const spoken = computed({
  get: () => remembered.language ?? language.value,
  set: (value) => (remembered.language = value === language.value ? null : value),
})
const written = computed(() =>
  PROSE_PARTS.filter(
    (part) =>
      subject.kind === 'characters' &&
      ofType(gathered.records, 'character').some(({ data }) => data[part].trim()),
  ),
)
const rounds = computed((): Choice<number | null>[] => {
  const played = subject.kind === 'fight' ? subject.fight.log.map(({ round }) => round).filter(Boolean) : []
  return [
    { value: null, text: t('post.allRounds') },
    ...[...new Set(played)].map((round) => ({ value: round, text: t('fight.round', { round }) })),
  ]
})

const post = computed((): Post => {
  const words = translatorFor(spoken.value)
  if (subject.kind === 'roll') {
    const roll = rollFor(subject.entry, gathered.records, audience.records)
    return roll ? rollPost(roll, words) : []
  }
  if (subject.kind === 'fight')
    return fightPost(fightFor(log.secrets, subject.fight, campaign.current), log, words)
  const wanted = written.value.filter((part) => part === 'gmNotes' || remembered[part])
  return charactersPost(audience.records, wanted, words)
})
const text = computed(() => writePost(post.value, remembered.format))
/** A forum takes a long post whole. */
const parts = computed(() =>
  remembered.format !== 'bbcode' && text.value.length > MESSAGE_LENGTH && text.value.length <= MOST_SPLIT
    ? splitPost(post.value, remembered.format)
    : [],
)
const copied = ref<string[]>([])
const isForGm = computed(
  () =>
    audience.forGm ||
    audience.hiddenToo ||
    log.numbers ||
    log.secrets ||
    (subject.kind === 'roll' && subject.entry.secret),
)

async function copy(): Promise<void> {
  await copyText(text.value)
  toasts.show(msg('post.copied', { format: msg(`post.format.${remembered.format}`) }))
  emit('close')
}

async function copyPart(part: string): Promise<void> {
  await copyText(part)
  copied.value.push(part)
}
</script>

<template>
  <AppDialog
    :title="t('post.title')"
    :width="720"
    :submit-label="text ? t('post.copy') : undefined"
    @submit="copy"
    @close="emit('close')"
  >
    <div class="row wrap">
      <SegmentedField v-model="remembered.format" :label="t('post.format')" :choices="formats" />
      <span class="grow" />
      <SegmentedField
        v-model="spoken"
        :label="t('settings.language')"
        :choices="choicesOf(LANGUAGES, 'language')"
      />
    </div>
    <div v-if="subject.kind === 'fight'" class="options row wrap">
      <SelectField v-model="log.round" class="rounds" :label="t('post.rounds')" :choices="rounds" />
      <CheckField v-model="log.numbers" :label="t('post.numbers')" />
      <CheckField v-model="log.secrets" :label="t('post.secrets')" />
    </div>
    <div v-if="written.length > 0" class="options row wrap" role="group" :aria-label="t('post.include')">
      <label v-for="part in written" :key="part" class="check">
        <input v-if="part === 'gmNotes'" v-model="audience.forGm" type="checkbox" />
        <input v-else v-model="remembered[part]" type="checkbox" />
        {{ t(`character.${part}`) }}
      </label>
    </div>
    <HiddenField :model-value="audience" />
    <textarea
      v-if="text"
      class="input"
      :class="subject.kind"
      readonly
      :lang="spoken"
      :aria-label="t('post.preview')"
      :value="text.slice(0, PREVIEW_LENGTH)"
    />
    <EmptyState v-else-if="!audience.isEmpty" :text="t('post.empty')" />
    <div
      v-if="parts.length > 1"
      class="row wrap"
      role="group"
      :aria-label="t('post.parts', { limit: MESSAGE_LENGTH })"
    >
      <span class="muted small">{{ t('post.parts', { limit: MESSAGE_LENGTH }) }}</span>
      <button
        v-for="(part, index) in parts"
        :key="index"
        type="button"
        class="button compact"
        @click="copyPart(part)"
      >
        <Check v-if="copied.includes(part)" class="good" role="img" :aria-label="t('post.partCopied')" /><Copy
          v-else
        />
        {{ t('post.copyPart', { number: index + 1, count: parts.length }) }}
      </button>
    </div>
    <template #footer>
      <p class="small grow" aria-live="polite">
        <span class="muted">{{ t('post.length', { count: text.length }) }}</span>
        <span v-if="text.length > PREVIEW_LENGTH" class="muted"> · {{ t('post.cut') }}</span>
        <span v-if="isForGm" class="warn"> · {{ t('post.forGm') }}</span>
      </p>
    </template>
  </AppDialog>
</template>

<style scoped>
.options {
  column-gap: var(--space-6);
}
.rounds {
  width: 160px;
}
textarea.input {
  flex: none;
  height: min(440px, 50vh);
  max-height: none;
  font:
    var(--text-2)/1.5 ui-monospace,
    Consolas,
    monospace;
  field-sizing: fixed;
}
textarea.roll {
  height: 160px;
}
</style>
