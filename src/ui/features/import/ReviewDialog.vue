<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed, provide, ref, shallowReactive, useTemplateRef, nextTick } from 'vue'
import { unmetByChanges } from '@/core/character/changes'
import { loadedGame } from '@/core/game/registry'
import type { Label } from '@/core/i18n/message'
import { ACCEPT_ALL, changesOf, VERDICTS, type Decision, type Returned } from '@/storage/returned'
import AppDialog from '@/ui/kit/AppDialog.vue'
import ChangeList from '@/ui/features/workspace/ChangeList.vue'
import UnmetChanges from '@/ui/features/workspace/UnmetChanges.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { UNSAVED_PORTRAITS } from '@/ui/features/workspace/unsaved-portraits'
import { choicesOf, nameOf, say, t } from '@/ui/kit/i18n'
import type { Review } from './imports'
import ReturnedList from './ReturnedList.vue'

const props = defineProps<{ review: Review }>()
defineEmits<{ close: [] }>()

const decisions = shallowReactive(new Map<string, Decision>())
const overruledIds = shallowReactive(new Set<string>())
const detail = useTemplateRef('detail')
const chosen = ref(0)
let busy = false

const decisionOn = ({ id }: Returned): Decision => decisions.get(id) ?? ACCEPT_ALL
const several = computed(() => props.review.returned.length > 1)
const shown = computed(() => props.review.returned[chosen.value] as Returned)
const changes = computed(() => changesOf(shown.value))

function decide(returned: Returned, part: Partial<Decision>): void {
  decisions.set(returned.id, { ...decisionOn(returned), ...part })
  overruledIds.delete(returned.id)
}

function unmetOf(returned: Returned): Label[] {
  const { local, incoming } = returned
  const { verdict, refused } = decisionOn(returned)
  const game = loadedGame(local.game)
  if (verdict !== 'update') return []
  if (refused.length === 0) return game.unmetByChanges?.(local.sheet, incoming.sheet) ?? []
  return unmetByChanges(
    game,
    local,
    changesOf(returned).filter(({ id }) => !refused.includes(id)),
  )
}

const unmet = computed(() => unmetOf(shown.value))
const overruled = computed({
  get: () => overruledIds.has(shown.value.id),
  set: (value) => overruledIds[value ? 'add' : 'delete'](shown.value.id),
})

const allBut = (ids: readonly string[]): string[] =>
  changes.value.flatMap(({ id }) => (ids.includes(id) ? [] : id))
const ticked = computed({
  get: () => allBut(decisionOn(shown.value).refused),
  set: (ids) => decide(shown.value, { refused: allBut(ids) }),
})
const verdict = computed({
  get: () => decisionOn(shown.value).verdict,
  set: (value) => decide(shown.value, { verdict: value }),
})

function fateOf(returned: Returned): string {
  const decision = decisionOn(returned)
  const isPartial = decision.verdict === 'update' && decision.refused.length > 0
  return isPartial
    ? t('sharing.partly', { count: decision.refused.length })
    : t(`sharing.verdict.${decision.verdict}`)
}

function decideForAll(): void {
  const part = { verdict: verdict.value }
  for (const returned of props.review.returned) decide(returned, part)
}

async function accept(): Promise<void> {
  if (busy) return
  const barred = props.review.returned.findIndex((it) => !overruledIds.has(it.id) && unmetOf(it).length > 0)
  if (barred >= 0) {
    chosen.value = barred
    await nextTick()
    return detail.value?.querySelector<HTMLElement>('[role=alert] input')?.focus()
  }
  busy = true
  await props.review.accept(decisions).finally(() => (busy = false))
}

provide(UNSAVED_PORTRAITS, (id) => (id === shown.value.portrait?.id ? shown.value.portrait.data : undefined))
</script>

<template>
  <AppDialog
    :title="t('sharing.reviewTitle', { count: review.returned.length, name: nameOf(shown.local) })"
    :width="several ? 920 : 640"
    :submit-label="t('sharing.apply')"
    @submit="accept"
    @close="$emit('close')"
  >
    <p class="muted small">
      {{
        t(review.typedOnly ? 'pdf.reviewLead' : 'sharing.reviewLead', {
          name: review.name,
          added: review.added,
        })
      }}
      {{ review.lead && say(review.lead) }}
    </p>
    <section
      v-if="review.notices.length > 0"
      class="notice notices small anywhere scrolls"
      tabindex="0"
      :aria-label="t('pdf.notices')"
    >
      <p v-for="(notice, index) in review.notices" :key="index">
        <TriangleAlert :size="14" aria-hidden="true" />
        <span>{{ say(notice) }}</span>
      </p>
    </section>
    <label v-if="review.compareWhole" class="row small">
      <input type="checkbox" :checked="!review.typedOnly" @change="review.compareWhole(review.typedOnly)" />
      {{ t('pdf.compareWhole') }}
    </label>
    <div class="panes" :class="{ several }">
      <ReturnedList v-if="several" v-model="chosen" :returned="review.returned" :fate-of="fateOf" />
      <div ref="detail" class="detail grow upright">
        <div class="row wrap">
          <SegmentedField
            v-model="verdict"
            :label="nameOf(shown.local)"
            :choices="choicesOf(VERDICTS, 'sharing.verdict')"
          />
          <button v-if="several" type="button" class="button quiet compact" @click="decideForAll">
            {{ t('sharing.forAll') }}
          </button>
        </div>
        <p class="muted small">{{ t(`sharing.verdict.${verdict}.detail`) }}</p>
        <section :key="shown.id" class="changes scrolls" tabindex="0" :aria-label="t('sharing.changes')">
          <p v-if="changes.length === 0" class="muted">{{ t('pdf.nothingTaken') }}</p>
          <ChangeList v-else-if="verdict === 'update'" v-model:ticked="ticked" :changes="changes" />
          <ChangeList v-else :changes="changes" />
        </section>
        <UnmetChanges v-model="overruled" :unmet="unmet" />
      </div>
    </div>
    <template #footer>
      <span class="muted small grow">{{ t('sharing.staysYours') }}</span>
      <button type="button" class="button" @click="$emit('close')">
        {{ t(review.typedOnly ? 'pdf.leave' : 'sharing.leave') }}
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
.notices {
  display: block;
  flex: none;
  max-height: 24vh;
}
.notices p {
  display: flex;
  gap: var(--space-4);
  padding-block: 2px;
}
.notices svg {
  margin-top: 2px;
  color: var(--warn);
}
.changes > p {
  padding-block: 8px;
}
.panes {
  --tallest: clamp(200px, 86vh - 170px, 500px);
  display: flex;
  gap: var(--space-6);
  max-height: var(--tallest);
}
.several {
  height: var(--tallest);
}
.changes {
  flex: 1;
  padding-inline: 3px 6px;
  border-top: 1px solid var(--line);
}
footer > .grow {
  flex-basis: 200px;
}
</style>
