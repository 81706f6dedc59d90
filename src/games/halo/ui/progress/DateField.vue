<script setup lang="ts">
import { t } from '@/ui/kit/i18n'

const date = defineModel<string>({ required: true })
</script>

<template>
  <label class="field">
    <span class="label">{{ t('halo.ledger.date') }}</span>
    <input v-model="date" class="input" type="date" required min="1000-01-01" max="9999-12-31" />
  </label>
</template>
