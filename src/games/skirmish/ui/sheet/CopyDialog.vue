<script setup lang="ts">
import type { Copy } from '@/core/catalogue/entry'
import CopyForm from '@/ui/features/catalogue/CopyForm.vue'
import { kindName } from '@/ui/features/catalogue/field-text'
import AppDialog from '@/ui/kit/AppDialog.vue'
import { t } from '@/ui/kit/i18n'

defineProps<{ copy: Copy }>()
const emit = defineEmits<{ change: [field: string, value: unknown]; close: [] }>()
</script>

<template>
  <AppDialog
    :title="kindName(copy.entry.kind)"
    :width="820"
    :submit-label="t('common.done')"
    @submit="emit('close')"
    @close="emit('close')"
  >
    <CopyForm :copy="copy" @change="(field, value) => emit('change', field, value)" />
    <slot />
    <template #footer>
      <span class="grow muted small">{{ t('skirmish.sheet.copyOnly') }}</span>
    </template>
  </AppDialog>
</template>
