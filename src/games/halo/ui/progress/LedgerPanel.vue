<script setup lang="ts">
import { Trash2, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { msg } from '@/core/i18n/message'
import { isEarning, nameLine, removeEarning, statement } from '@/games/halo/rules/advancement/ledger'
import type { LedgerLine } from '@/games/halo/rules/advancement/lines'
import { planRefund } from '@/games/halo/rules/advancement/plans'
import { standingPurchases } from '@/games/halo/rules/advancement/refunds'
import EmptyState from '@/ui/kit/EmptyState.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { dateTime, dotted, say, signed, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { today } from '@/formats/today'

const { sheet, catalogue, change, act } = useSheet()

const rows = computed(() => statement(sheet.value).reverse())
const standing = computed(() => new Set(standingPurchases(sheet.value).map(({ uid }) => uid)))

function details(line: LedgerLine): string {
  // With a time of day, it is read as a local date.
  const day = dateTime(`${line.date}T12:00`, { dateStyle: 'medium' })
  if (line.kind !== 'mission') return day
  return dotted([
    day,
    msg('halo.ledger.scaled', { level: msg(`halo.missionLevel.${line.level}`), base: line.base }),
  ])
}

function remove(line: LedgerLine): void {
  change(msg('history.removed', { name: nameLine(line) }), removeEarning(sheet.value, line.uid), {
    offerUndo: true,
  })
}
</script>

<template>
  <PanelBox :title="t('halo.ledger.title')">
    <table v-if="rows.length > 0" class="table">
      <thead>
        <tr>
          <th class="label">{{ t('halo.ledger.entry') }}</th>
          <th class="label narrow">{{ t('halo.ledger.amount') }}</th>
          <th class="balance label narrow">{{ t('halo.ledger.balance') }}</th>
          <th class="narrow">
            <span class="visually-hidden">{{ t('halo.ledger.actions') }}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ line, balance } in rows" :key="line.uid">
          <td class="entry">
            <s v-if="line.kind === 'purchase' && !standing.has(line.uid)" class="muted">{{
              say(line.label)
            }}</s>
            <span v-else :class="{ strong: isEarning(line) }">{{ say(nameLine(line)) }}</span>
            <p class="muted small">{{ details(line) }}</p>
          </td>
          <td class="narrow numeral" :class="{ good: line.amount > 0 }">{{ signed(line.amount) }}</td>
          <td class="balance narrow muted">{{ say(balance) }}</td>
          <td class="narrow">
            <IconButton
              v-if="standing.has(line.uid)"
              :icon="Undo2"
              :label="t('halo.ledger.refund', { name: nameLine(line) })"
              @click="act(planRefund(sheet, line, catalogue, today(), newId))"
            />
            <IconButton
              v-else-if="isEarning(line)"
              :icon="Trash2"
              :label="t('common.remove', { name: nameLine(line) })"
              @click="remove(line)"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <EmptyState v-else :text="t('halo.ledger.empty')" />
  </PanelBox>
</template>

<style scoped>
.entry {
  overflow-wrap: anywhere;
}
/* Beside the offers on a small screen, the entries need the room; the balance is just above. */
@container screen (660px <= width < 860px) {
  .balance {
    display: none;
  }
}
</style>
