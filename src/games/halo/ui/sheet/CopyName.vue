<script setup lang="ts">
import type { Entry } from '@/core/catalogue/entry'
import { say, t } from '@/ui/kit/i18n'
import { useDialogs } from './dialogs'

/** The name of one of the character's entries, which opens its figures where a sheet can be built. */
defineProps<{ copyKey: string; entry: Entry }>()
const dialogs = useDialogs(null)
</script>

<template>
  <span v-if="!dialogs" class="strong anywhere">{{ say(entry.name) }}</span>
  <button
    v-else
    class="name link strong anywhere"
    :aria-label="t('common.edit', { name: entry.name })"
    :title="say(entry.description)"
    @click="dialogs.editing = copyKey"
  >
    {{ say(entry.name) }}
  </button>
</template>
