<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { columnText } from '@/core/game/game'
import { kindLabel } from '@/formats/table/catalogue-columns'
import type { ImportPlan } from '@/formats/table/plan'
import { letters } from '@/formats/table/spreadsheet/grid'
import { withTick } from '@/formats/table/table'
import { roleWords } from '@/ui/features/cast/roles'
import { useCampaign } from '@/ui/features/workspace/campaign'
import AppDialog from '@/ui/kit/AppDialog.vue'
import { dotted, nameOf, say, t } from '@/ui/kit/i18n'
import { useVirtualRows } from '@/ui/kit/virtual-rows'
import CellField from './CellField.vue'
import { entryLines, type Outcome } from './outcomes'
import { useReplace } from './replace'
import RowDetail from './RowDetail.vue'

const ROW_HEIGHT = 44

const props = defineProps<{ plan: ImportPlan; outcomes: Outcome[] }>()

const campaign = useCampaign()
const replace = useReplace()
/** A row is known by its place, which outlives a correction. */
const openedAt = ref<number | null>(null)
const opened = computed(() => props.outcomes[openedAt.value ?? -1])
const { visible, height } = useVirtualRows(useTemplateRef('scroller'), () => props.outcomes, ROW_HEIGHT, [])

const squads = computed(() => new Map(props.plan.campaign.data.squads.map(({ id, name }) => [id, name])))
const columns = computed(() => (props.plan.characters.length > 0 ? campaign.game.columns : []))

const hasKinds = computed(() => new Set(props.plan.rows.map(({ table }) => table.kind)).size > 1)

function summaryOf({ row, character, entry }: Outcome): { about: string; tone: string; figures: string[] } {
  if (character) {
    const { traits, figures } = campaign.game.glance(character.sheet, campaign.current.ruleset)
    const about = dotted(
      [
        roleWords(character.role),
        ...traits,
        squads.value.get(character.squadId ?? '') ?? [],
        character.tags,
      ].flat(),
    )
    const shown = columns.value.map(({ key }) => figures[key] ?? '—')
    // A full reserve is just its maximum.
    return {
      about,
      tone: 'muted',
      figures: shown.map((it) => say(columnText(Array.isArray(it) && it[0] === it[1] ? it[1] : it))),
    }
  }
  if (!entry)
    return {
      about: dotted(row.line.leftOut ? [row.line.leftOut] : row.problems),
      tone: row.line.leftOut ? 'muted' : 'bad',
      figures: [],
    }
  const kind = hasKinds.value ? [kindLabel(campaign.game, entry.entry.kind)] : []
  const fate = entry.fields.length === 0 ? 'same' : entry.before ? 'corrected' : 'added'
  const fields = entryLines(campaign.game, entry).map(({ label, parts }) => `${say(label)} ${dotted(parts)}`)
  return {
    about: dotted([...kind, t(`library.table.${fate}`), ...fields]),
    tone: fate === 'corrected' ? 'warn' : 'muted',
    figures: [],
  }
}

/** The cell to mend first: one that was refused, or a missing name. */
function faultOf({ row }: Outcome): number | undefined {
  return (
    row.faulty[0] ??
    (row.name === '' && row.line.leftOut?.key === 'spreadsheet.nameless'
      ? row.table.keys.indexOf('name')
      : undefined)
  )
}

/** As the file and the messages have it: a letter, where each record is a column. */
function placeOf({ row }: Outcome, fault = -1): { place: string; takeLabel: string; mendLabel: string } {
  const { grid, headings } = row.table
  const heading = headings[fault] ?? ''
  const place = grid.turned ? letters(row.line.index + (grid.left ?? 0)) : String(row.number)
  return {
    place,
    takeLabel: grid.turned
      ? t('tables.takeColumn', { column: place })
      : t('tables.takeRow', { row: row.number }),
    mendLabel: grid.turned
      ? t('tables.mendColumn', { column: place, heading })
      : t('tables.mend', { row: row.number, heading }),
  }
}

const isTurned = computed(() => props.plan.rows.every(({ table }) => table.grid.turned))
const hasSheets = computed(() => new Set(props.plan.rows.map(({ table }) => table.grid.sheet)).size > 1)
const shown = computed(() =>
  visible.value.map(({ index, top, row: outcome }) => ({
    index,
    top,
    row: outcome.row,
    fault: faultOf(outcome),
    ...placeOf(outcome, faultOf(outcome)),
    ...summaryOf(outcome),
  })),
)
</script>

<template>
  <div
    ref="scroller"
    class="planned"
    role="table"
    :aria-label="t('tables.preview')"
    :aria-rowcount="outcomes.length + 1"
  >
    <div class="line head" role="row" aria-rowindex="1">
      <span class="label" role="columnheader">{{ t(isTurned ? 'tables.columnShort' : 'tables.row') }}</span>
      <span class="label" role="columnheader">{{ t('character.name') }}</span>
      <span
        v-for="{ key, kind, label, short } in columns"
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
        v-for="{ index, top, row, fault, place, takeLabel, mendLabel, about, tone, figures } in shown"
        :key="index"
        class="line"
        role="row"
        :aria-rowindex="index + 2"
        :style="{ top, height: `${ROW_HEIGHT}px` }"
      >
        <span role="cell" :title="row.table.grid.sheet">
          <label class="check muted small">
            <input
              type="checkbox"
              :checked="!row.line.leftOut"
              :aria-label="takeLabel"
              @change="replace(row.table, (now) => withTick(now, row.line.index, !!row.line.leftOut))"
            />{{ place }}
          </label>
        </span>
        <span class="who" role="cell">
          <button
            class="link truncate"
            :class="row.line.leftOut ? 'muted' : 'strong'"
            @click="openedAt = index"
          >
            {{ nameOf(row) }}
          </button>
          <span class="small truncate" :class="tone" :title="about">{{
            hasSheets && row.table.grid.sheet !== row.name
              ? dotted([row.table.grid.sheet ?? '', about])
              : about
          }}</span>
        </span>
        <span v-if="fault !== undefined && fault >= 0" class="fault" role="cell">
          <CellField :row="row" :column="fault" :label="mendLabel" :placeholder="row.table.headings[fault]" />
        </span>
        <span
          v-for="(figure, at) in figures"
          :key="at"
          class="truncate"
          :class="columns[at]?.kind"
          role="cell"
          >{{ figure }}</span
        >
      </div>
    </div>
  </div>
  <AppDialog v-if="opened" :title="nameOf(opened.row)" :width="820" @close="openedAt = null">
    <RowDetail :outcome="opened" />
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
  flex: 0 0 62px;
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
.fault {
  flex: 0 0 130px;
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
