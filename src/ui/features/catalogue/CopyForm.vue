<script setup lang="ts">
import { computed } from 'vue'
import { valueOf, type Copy } from '@/core/catalogue/entry'
import { listedFor } from '@/core/catalogue/updates'
import { useCampaign } from '@/ui/features/workspace/campaign'
import EntryForm from './EntryForm.vue'

/** A character's own copy of an entry. Giving a field back is changing it to the library's value. */
const props = defineProps<{ copy: Copy }>()
const emit = defineEmits<{ change: [field: string, value: unknown] }>()

const campaign = useCampaign()
const original = computed(() => listedFor(props.copy, campaign.catalogue)?.entry)
</script>

<template>
  <EntryForm
    :entry="copy.entry"
    :original="original"
    :edited="copy.edited"
    @change="(field, value) => emit('change', field, value)"
    @revert="(field) => original && emit('change', field, valueOf(original, field))"
  />
</template>
