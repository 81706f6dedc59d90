<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { sameData } from '@/core/data/hash'
import { NAME_LIST_LIMITS, namesSchema } from '@/games/halo/rules/entries'
import TextField from '@/ui/kit/TextField.vue'
import { t } from '@/ui/kit/i18n'

defineProps<{ label: string }>()
const names = defineModel<string[]>({ required: true })

/** Kept as typed, or a comma would vanish before the next name is begun. */
const text = ref(names.value.join(', '))
const typed = computed(() => text.value.split(/[,\n]/).flatMap((name) => name.trim() || []))
const fits = computed(() => namesSchema.safeParse(typed.value).success)

function onType(value: string): void {
  text.value = value
  if (fits.value && !sameData(typed.value, names.value)) names.value = typed.value
}

watch(names, (stored, before) => {
  if (!sameData(stored, before) && !sameData(stored, typed.value)) text.value = stored.join(', ')
})
</script>

<template>
  <div class="stack tight">
    <TextField
      multiline
      :model-value="text"
      :label="label"
      :max-length="Infinity"
      @update:model-value="onType"
    />
    <p v-if="!fits" class="bad small" role="alert">{{ t('halo.names.limits', NAME_LIST_LIMITS) }}</p>
  </div>
</template>
