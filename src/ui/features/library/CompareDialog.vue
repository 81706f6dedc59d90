<script setup lang="ts">
import { computed, ref } from 'vue'
import { fieldsOfKind } from '@/formats/table/catalogue-columns'
import type { Entry } from '@/core/catalogue/entry'
import { fieldName } from '@/ui/features/catalogue/field-text'
import AppDialog from '@/ui/kit/AppDialog.vue'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import { say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import CheckField from '@/ui/kit/CheckField.vue'
import { cellText } from './listing'

const props = defineProps<{ entries: readonly Entry[] }>()
defineEmits<{ close: [] }>()

const campaign = useCampaign()
const onlyDifferences = ref(false)

const lines = computed(() =>
  fieldsOfKind(campaign.game, props.entries[0]?.kind ?? '')
    .filter(({ name }) => name !== 'name' && name !== 'description')
    .map((field) => {
      const cells = props.entries.map((entry) => ({
        text: cellText(entry, field),
        source: campaign.ui.entries.sourceOf(entry, field.name),
      }))
      return { name: field.name, cells, differs: new Set(cells.map(({ text }) => text)).size > 1 }
    })
    .filter(({ cells, differs }) => differs || (!onlyDifferences.value && cells.some(({ text }) => text))),
)
</script>

<template>
  <AppDialog :title="t('library.compare.title')" :width="240 + 220 * entries.length" @close="$emit('close')">
    <div class="scrolls" tabindex="0" role="group" :aria-label="t('library.compare.title')">
      <table class="table">
        <thead>
          <tr>
            <td />
            <th v-for="entry in entries" :key="entry.id" scope="col" class="strong">{{ say(entry.name) }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ name, cells, differs } in lines" :key="name" :class="differs ? 'differs' : 'muted'">
            <th scope="row">
              <span
                class="mark accent"
                :role="differs ? 'img' : undefined"
                :aria-label="differs ? t('library.compare.differs') : undefined"
                >{{ differs ? '≠' : '' }}</span>{{ fieldName(name) }}
            </th>
            <td v-for="({ text, source }, index) in cells" :key="index">
              {{ text || '—' }} <SourceBadge v-if="text" :source="source" />
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <template #footer>
      <CheckField v-model="onlyDifferences" class="grow" :label="t('library.compare.onlyDifferences')" />
    </template>
  </AppDialog>
</template>

<style scoped>
thead td {
  border: 0;
}
tbody th {
  border-top: 1px solid var(--line);
  font-weight: 400;
  white-space: nowrap;
}
td {
  min-width: 130px;
}
.differs {
  background: var(--wash);
}
.mark {
  display: inline-block;
  width: 22px;
  text-align: center;
}
</style>
