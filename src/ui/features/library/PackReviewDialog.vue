<script setup lang="ts">
import { shallowReactive } from 'vue'
import { isAddition } from '@/formats/pack-changes'
import type { Change } from '@/core/character/changes'
import AppDialog from '@/ui/kit/AppDialog.vue'
import { say, t } from '@/ui/kit/i18n'
import type { PackReview } from './pack-review'
import PackChanges from './PackChanges.vue'

const props = defineProps<{ review: PackReview }>()
defineEmits<{ close: [] }>()

const packs = props.review.packs.map((pack) => ({
  ...pack,
  additions: pack.changes.filter(isAddition),
  losses: pack.changes.filter((it) => !isAddition(it)),
}))
const taken = shallowReactive(new Set(packs.flatMap(({ additions }) => additions)))

function decide(change: Change, take: boolean): void {
  if (take) taken.add(change)
  else taken.delete(change)
}

function accept(): void {
  props.review.accept(new Map(packs.map(({ id, changes }) => [id, changes.filter((it) => taken.has(it))])))
}
</script>

<template>
  <AppDialog
    :title="t('library.review.title', { count: packs.length, name: packs[0]?.name ?? '' })"
    :width="720"
    :submit-label="t('sharing.apply')"
    @submit="accept"
    @close="$emit('close')"
  >
    <p class="muted small">{{ t('library.review.lead') }}</p>
    <template v-for="{ id, name, additions, losses } in packs" :key="id">
      <h3 v-if="packs.length > 1" class="numeral">{{ say(name) }}</h3>
      <PackChanges :title="t('library.review.losses')" :changes="losses" :taken="taken" @decide="decide" />
      <PackChanges
        :title="t('library.review.additions')"
        :changes="additions"
        :taken="taken"
        @decide="decide"
      />
    </template>
    <template #footer>
      <span class="muted small grow">{{ t('library.review.taken', { count: taken.size }) }}</span>
      <button type="button" class="button" @click="$emit('close')">{{ t('sharing.leave') }}</button>
    </template>
  </AppDialog>
</template>
