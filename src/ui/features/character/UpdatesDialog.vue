<script setup lang="ts">
import { computed, ref } from 'vue'
import { fieldsOfKind } from '@/formats/table/catalogue-columns'
import type { Entry } from '@/core/catalogue/entry'
import type { Update } from '@/core/catalogue/updates'
import { fieldName, fieldText } from '@/ui/features/catalogue/field-text'
import AppDialog from '@/ui/kit/AppDialog.vue'
import { say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'

export interface Offer extends Update {
  key: string
  /** As the sheet has it. */
  entry: Entry
}

const props = defineProps<{ offers: readonly Offer[] }>()
const emit = defineEmits<{ take: [offers: Offer[]]; close: [] }>()

const campaign = useCampaign()
const ticked = ref(props.offers.map(({ key }) => key))
const taken = computed(() => props.offers.filter(({ key }) => ticked.value.includes(key)))

function linesOf({
  entry,
  next,
  changed,
  kept,
}: Offer): { name: string; isKept: boolean; old: string; now: string }[] {
  const library = campaign.catalogue.get(entry.id)?.entry ?? next.entry
  return fieldsOfKind(campaign.game, entry.kind)
    .filter(({ name }) => changed.includes(name) || kept.includes(name))
    .map((field) => ({
      name: field.name,
      isKept: kept.includes(field.name),
      old: fieldText(entry, field) || '—',
      now: fieldText(library, field) || '—',
    }))
}
</script>

<template>
  <AppDialog
    :title="t('library.updates.title')"
    :width="680"
    :submit-label="taken.length > 0 ? t('library.updates.submit', { count: taken.length }) : t('common.done')"
    @submit="taken.length > 0 ? emit('take', taken) : emit('close')"
    @close="emit('close')"
  >
    <table v-for="offer in offers" :key="offer.key" class="table">
      <thead>
        <tr>
          <th scope="col">
            <label class="check strong"
              ><input v-model="ticked" type="checkbox" :value="offer.key" />{{ say(offer.entry.name) }}</label
            >
          </th>
          <th scope="col" class="label">{{ t('library.updates.old') }}</th>
          <th scope="col" class="label">{{ t('library.updates.new') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ name, isKept, old, now } in linesOf(offer)" :key="name">
          <td class="muted">{{ fieldName(name) }}</td>
          <td>
            {{ old }} <span v-if="isKept" class="tag good">{{ t('library.updates.kept') }}</span>
          </td>
          <td :class="isKept ? 'muted' : 'strong'">{{ now }}</td>
        </tr>
      </tbody>
    </table>
  </AppDialog>
</template>

<style scoped>
.table {
  table-layout: fixed;
}
</style>
