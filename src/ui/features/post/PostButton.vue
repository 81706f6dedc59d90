<script setup lang="ts">
import { MessageSquareText } from '@lucide/vue'
import type { LogEntry } from '@/core/dice/log'
import IconButton from '@/ui/kit/IconButton.vue'
import { t } from '@/ui/kit/i18n'
import { usePosts, type PostSubject } from './posts'

/** For a log's heading, or for that of one of its entries. */
defineProps<{ subject: { kind: 'roll'; entry: LogEntry } | Extract<PostSubject, { kind: 'fight' }> }>()
const posts = usePosts()
</script>

<template>
  <IconButton
    :class="subject.kind"
    :icon="MessageSquareText"
    :label="t(subject.kind === 'roll' ? 'post.openRoll' : 'post.openLog')"
    @click="subject.kind === 'roll' ? posts.openRoll(subject.entry) : (posts.subject = subject)"
  />
</template>

<style scoped>
.button.roll {
  width: 24px;
  min-height: 24px;
  margin: -4px -6px -4px -4px;
}
</style>
