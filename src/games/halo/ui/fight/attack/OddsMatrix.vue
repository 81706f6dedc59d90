<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Attack } from '@/games/halo/rules/fight/attack/attack'
import { matrixCell, matrixColumns, matrixRows, type Alike } from '@/games/halo/rules/fight/attack/matrix'
import type { Odds } from '@/games/halo/rules/fight/attack/odds'
import { nameAttack } from '@/games/halo/rules/fight/attack/reports'
import { hitPoints } from '@/games/halo/rules/pools'
import { useCellStops } from '@/ui/kit/cell-stops'
import EmptyState from '@/ui/kit/EmptyState.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { useFight } from '@/ui/features/fight/context'
import { useArena } from '@/games/halo/ui/fight/arena'
import { dotted, nameOf, say, t } from '@/ui/kit/i18n'
import { mean, measured, MEASURES, type Measure } from './figures'

/** With `onPick`, each cell is a button that sets up its attack. */
defineProps<{ onPick?: (attackerId: string, targetId: string, attack: Attack) => void }>()

/** A battle of hundreds is worked out a page at a time. */
const PAGE = { rows: 30, columns: 12 }

const { fight } = useFight('halo')
const arena = useArena()
const chosenSide = ref<string>()
const measure = ref<Measure>('hitPoints')
const asTheyStand = ref(true)
const pages = ref(1)

const sides = computed(() => fight.value.sides.map(({ id, name }) => ({ value: id, text: say(name) })))
const sideId = computed(
  () => (sides.value.find(({ value }) => value === chosenSide.value) ?? sides.value[0])?.value ?? '',
)
const measures = computed(() => MEASURES.map((value) => ({ value, text: t(`halo.attack.odds.${value}`) })))

const allRows = computed(() => matrixRows(fight.value, sideId.value, arena.value.rules, asTheyStand.value))
const allColumns = computed(() =>
  matrixColumns(fight.value, sideId.value, arena.value.rules, asTheyStand.value),
)
const columns = computed(() => allColumns.value.slice(0, PAGE.columns * pages.value))
const rows = computed(() =>
  allRows.value.slice(0, PAGE.rows * pages.value).map((row, index) => ({
    ...row,
    opens: allRows.value[index - 1]?.fighter !== row.fighter || allRows.value[index - 1]?.count !== row.count,
    cells: columns.value.map(({ fighter: enemy }) => ({
      ...matrixCell(fight.value, row, enemy, arena.value, asTheyStand.value),
      enemy,
      left: hitPoints({ sheet: enemy.sheet, rules: arena.value.rules }).current,
    })),
  })),
)

const named = ({ fighter, count }: Alike): string =>
  count > 1 ? t('halo.attack.matrix.alike', { name: nameOf(fighter), others: count - 1 }) : nameOf(fighter)
const heat = (odds: Odds, left: number): number =>
  measure.value === 'hitPoints' ? odds.hitPoints / left : odds[measure.value]
const inFull = (odds: Odds): string =>
  MEASURES.map((it) =>
    t('common.labelled', { label: t(`halo.attack.odds.${it}`), value: measured(odds, it) }),
  ).join('\n')

const cellStop = useCellStops(() => [rows.value.length, columns.value.length])
</script>

<template>
  <section class="matrix stack" :aria-label="t('halo.attack.matrix')">
    <div class="row wrap">
      <SegmentedField
        :model-value="sideId"
        :label="t('halo.attack.matrix.side')"
        :choices="sides"
        @update:model-value="chosenSide = $event"
      />
      <SegmentedField v-model="measure" :label="t('halo.attack.matrix.measure')" :choices="measures" />
      <label class="check small">
        <input v-model="asTheyStand" type="checkbox" />{{ t('halo.attack.matrix.asTheyStand') }}
      </label>
    </div>
    <EmptyState v-if="rows.length === 0 || columns.length === 0" :text="t('halo.attack.matrix.empty')" />
    <template v-else>
      <p class="small muted">{{ t(`halo.attack.odds.${measure}.meaning`) }}</p>
      <div
        class="scroller"
        :tabindex="onPick ? undefined : 0"
        role="group"
        :aria-label="t(`halo.attack.odds.${measure}`)"
      >
        <table>
          <thead>
            <tr>
              <th scope="col" class="label">{{ t('halo.attack.weapon') }}</th>
              <th v-for="column in columns" :key="column.fighter.id" scope="col" class="small">
                {{ named(column) }}
              </th>
            </tr>
          </thead>
          <tbody>
            <tr
              v-for="(row, line) in rows"
              :key="`${row.fighter.id} ${row.attack.weaponUid}`"
              :class="{ opens: row.opens }"
            >
              <th scope="row" class="small">
                <span :class="row.opens ? 'owner' : 'visually-hidden'">{{ named(row) }}</span>
                {{ say(nameAttack(row.fighter.sheet, row.attack)) }}
              </th>
              <td
                v-for="({ enemy, odds, reasons, left }, place) in row.cells"
                :key="enemy.id"
                :style="{ '--heat': heat(odds, left) }"
              >
                <component
                  :is="onPick ? 'button' : 'div'"
                  v-bind="onPick && cellStop(line, place)"
                  class="cell"
                  :class="{ useless: reasons.length > 0 && odds.shieldPoints === 0 }"
                  :title="inFull(odds)"
                  @click="onPick?.(row.fighter.id, enemy.id, row.attack)"
                >
                  <span v-if="reasons.length === 0 || measure === 'hit'" class="numeral">{{
                    measured(odds, measure)
                  }}</span>
                  <span v-if="odds.shieldPoints > 0" class="shield note">
                    {{ t('halo.attack.matrix.drained', { points: mean(odds.shieldPoints) }) }}
                  </span>
                  <span v-if="reasons.length > 0" class="note muted">{{ dotted(reasons) }}</span>
                </component>
              </td>
            </tr>
          </tbody>
        </table>
      </div>
      <button
        v-if="rows.length < allRows.length || columns.length < allColumns.length"
        class="more button"
        @click="pages++"
      >
        {{ t('halo.attack.matrix.more') }}
      </button>
    </template>
  </section>
</template>

<style scoped>
.matrix {
  gap: var(--space-4);
  padding: 10px 12px 12px;
  border: 1px solid var(--line);
  background: var(--panel);
}
.scroller {
  position: relative;
  /* Both of its scroll bars stay in the window. */
  max-height: max(280px, 100vh - 290px);
  scroll-padding: 44px 0 0 190px;
  overflow: auto;
}
table {
  width: 100%;
  border-spacing: 0;
}
th {
  position: sticky;
  padding: 2px 6px;
  background: var(--panel);
  line-height: 1.15;
}
thead th {
  top: 0;
  z-index: 1;
  font-weight: 600;
  vertical-align: bottom;
}
th:first-child {
  left: 0;
  width: 190px;
  min-width: 140px;
  padding-left: 0;
  text-align: start;
}
thead th:first-child {
  z-index: 2;
}
tbody th {
  font-weight: 400;
}
.owner {
  display: block;
  color: var(--tint);
  font-weight: 600;
}
tbody :is(th, td) {
  border-top: 1px solid var(--panel);
}
.opens :is(th, td) {
  border-top-color: var(--line-strong);
}
td {
  /* With a height of its own, a cell's content can fill it. */
  height: 1px;
  min-width: 84px;
  padding: 0;
  border-left: 1px solid var(--panel);
  background: color-mix(in srgb, var(--accent) calc(var(--heat) * 45%), var(--sunken));
}
.cell {
  display: grid;
  place-content: center;
  width: 100%;
  height: 100%;
  min-height: 28px;
  padding: 2px 4px;
  outline-offset: -2px;
  text-align: center;
}
button.cell:hover {
  box-shadow: inset 0 0 0 1px var(--accent);
}
.useless {
  background: repeating-linear-gradient(135deg, var(--panel) 0 5px, var(--sunken) 5px 10px);
}
.numeral {
  font-size: var(--text-6);
}
.note {
  font-size: var(--text-2);
  line-height: 1.1;
}
.shield {
  font-weight: 600;
}
.more {
  justify-self: center;
}
</style>
