<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, shallowRef, useTemplateRef } from 'vue'
import type { PlannedRow, RosterImport } from '@/formats/table/roster/import'
import { columnText, type Column, type Glance } from '@/core/game/game'
import { roleWords } from '@/ui/features/cast/roles'
import AppDialog from '@/ui/kit/AppDialog.vue'
import StatLines from '@/ui/kit/StatLines.vue'
import { useVirtualRows } from '@/ui/kit/virtual-rows'
import { dotted, nameOf, say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'

const ROW_HEIGHT = 44

const props = defineProps<{ plan: RosterImport }>()

const campaign = useCampaign()
const opened = shallowRef<PlannedRow | null>(null)
const { visible, height } = useVirtualRows(useTemplateRef('scroller'), () => props.plan.rows, ROW_HEIGHT, [])

const squads = computed(() => new Map(props.plan.campaign.data.squads.map(({ id, name }) => [id, name])))
const shown = computed(() =>
  visible.value.map((it) => ({
    ...it,
    glance: campaign.game.glance(it.row.record.data.sheet, campaign.current.ruleset),
  })),
)

function about({ record: { data } }: PlannedRow, { traits }: Glance): string {
  return dotted(
    [roleWords(data.role), ...traits, squads.value.get(data.squadId ?? '') ?? [], data.tags].flat(),
  )
}

/** Nobody comes in wounded, so a reserve is just its maximum. */
function figure({ figures }: Glance, { key }: Column): string {
  const value = figures[key] ?? '—'
  return say(columnText(Array.isArray(value) ? value[1] : value))
}

const openedLines = computed(() => {
  if (!opened.value) return []
  const { sheet, story, notes, gmNotes } = opened.value.record.data
  const prose = (['story', 'notes', 'gmNotes'] as const).map((key) => ({
    label: t(`character.${key}`),
    parts: [{ story, notes, gmNotes }[key]],
  }))
  return [
    ...campaign.game.statBlock(sheet, campaign.current.ruleset).lines,
    ...prose.filter(({ parts }) => parts[0]),
  ]
})
</script>

<template>
  <div
    ref="scroller"
    class="planned"
    role="table"
    :aria-label="t('tables.preview')"
    :aria-rowcount="plan.rows.length + 1"
  >
    <div class="line head" role="row" aria-rowindex="1">
      <span class="label" role="columnheader">{{ t('tables.row') }}</span>
      <span class="label" role="columnheader">{{ t('character.name') }}</span>
      <span
        v-for="{ key, kind, label, short } in campaign.game.columns"
        :key="key"
        class="label"
        :class="kind"
        role="columnheader"
        :title="say(label)"
        >{{ say(short) }}</span
      >
    </div>
    <div class="body" role="rowgroup" :style="{ height }">
      <div
        v-for="{ index, top, row, glance } in shown"
        :key="index"
        class="line"
        role="row"
        :aria-rowindex="index + 2"
        :style="{ top, height: `${ROW_HEIGHT}px` }"
      >
        <span class="muted small" role="cell" :title="row.sheet">{{ row.number }}</span>
        <span class="who" role="cell">
          <button class="link strong truncate" :disabled="!row.sound" @click="opened = row">
            {{ nameOf(row.record.data) }}
          </button>
          <span v-if="row.sound" class="muted small truncate">{{ about(row, glance) }}</span>
          <span v-else class="bad small row"><X />{{ t('tables.unsound') }}</span>
        </span>
        <span
          v-for="column in campaign.game.columns"
          :key="column.key"
          class="truncate"
          :class="column.kind"
          role="cell"
          >{{ row.sound ? figure(glance, column) : '' }}</span
        >
      </div>
    </div>
  </div>
  <AppDialog v-if="opened" :title="nameOf(opened.record.data)" @close="opened = null">
    <StatLines :lines="openedLines" />
  </AppDialog>
</template>

<style scoped>
.planned {
  flex: 1;
  min-height: 140px;
  overflow: auto;
  border: 1px solid var(--line);
  background: var(--panel);
  container-type: inline-size;
}
.line {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  width: 100%;
  padding-inline: 10px;
  border-bottom: 1px solid var(--line);
}
.line > :first-child {
  flex: 0 0 34px;
}
.line > :nth-child(2) {
  flex: 1.5 1 0;
  min-width: 80px;
}
.text {
  flex: 1 1 0;
  padding-left: 8px;
}
.head {
  position: sticky;
  top: 0;
  z-index: 1;
  min-height: 38px;
  background: var(--panel);
}
.head > .label {
  font-size: var(--text-2);
  letter-spacing: 0.03em;
}
.body {
  position: relative;
}
.body > .line {
  position: absolute;
}
.who {
  display: grid;
  line-height: 1.25;
}
.who > .row {
  gap: var(--space-1);
}
.number,
.pool {
  flex: 0 0 50px;
  text-align: center;
}
.body :is(.number, .pool) {
  font: 600 var(--text-5) var(--display);
  font-variant-numeric: tabular-nums;
}
.body .text {
  font-size: var(--text-3);
}
@container (width < 560px) {
  .text {
    display: none;
  }
  .number,
  .pool {
    flex-basis: 40px;
  }
  .head > .label {
    letter-spacing: 0;
  }
}
</style>
