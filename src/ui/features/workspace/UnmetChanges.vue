<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import type { Label } from '@/core/i18n/message'
import { dotted, t } from '@/ui/kit/i18n'

/** What the rules have against the ticked changes, which wait until it is mended or overruled. */
defineProps<{ unmet: readonly Label[] }>()
const overruled = defineModel<boolean>({ required: true })
</script>

<template>
  <div v-if="unmet.length > 0" class="notice" role="alert">
    <TriangleAlert />
    <span class="grow">{{ dotted(unmet) }}</span>
    <label class="check"><input v-model="overruled" type="checkbox" />{{ t('common.overrule') }}</label>
  </div>
</template>
