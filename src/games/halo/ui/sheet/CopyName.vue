<script setup lang="ts">
import type { Entry } from '@/core/catalogue/entry'
import EntryCitation from '@/ui/features/catalogue/EntryCitation.vue'
import { say, t } from '@/ui/kit/i18n'
import { useDialogs } from './dialogs'

/** The name of one of the character's entries, which opens its figures where a sheet can be built. */
defineProps<{ copyKey: string; entry: Entry }>()
defineOptions({ inheritAttrs: false })
const dialogs = useDialogs(null)
</script>

<template>
  <span v-if="!dialogs" v-bind="$attrs" class="strong anywhere">{{ say(entry.name) }}</span>
  <button
    v-else
    v-bind="$attrs"
    class="name link strong anywhere"
    :aria-label="t('common.edit', { name: entry.name })"
    :title="say(entry.description)"
    @click="dialogs.editing = copyKey"
  >
    {{ say(entry.name) }}
  </button>
  <EntryCitation :entry="entry" />
</template>
