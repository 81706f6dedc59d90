<script setup lang="ts">
import { computed } from 'vue'
import { DEMAND_ICONS, demandOf } from '@/echo/print/icons'
import { mismatches, type Situation } from '@/echo/rules/conditions'
import { CONDITIONS, isEither, ROWS, type Card, type RowId } from '@/core/echo/deck'
import { describeCondition } from '@/echo/rules/wording'
import { say, t } from '@/ui/kit/i18n'
import CardAction from './CardAction.vue'
import StrokeIcon from './StrokeIcon.vue'

const props = defineProps<{ card: Card; number: number; count: number; lit?: RowId; situation?: Situation }>()

const conditions = computed(() => {
  const differing = props.situation ? mismatches(props.card, props.situation) : []
  return CONDITIONS.map((id) => {
    const demand = demandOf(props.card.conditions[id])
    const differs = differing.includes(id)
    const label = t(differs ? 'echo.face.differs' : 'echo.face.condition', {
      condition: t(`echo.condition.${id}`),
      demand: t(`echo.condition.${demand}`),
    })
    return { id, demand, differs, label }
  })
})
</script>

<template>
  <div class="card-face" role="group" :aria-label="t('echo.face', { number, count })">
    <div class="face">
      <div class="conditions">
        <span
          v-for="{ id, demand, differs, label } in conditions"
          :key="id"
          class="condition"
          :class="[demand, { differs }]"
          role="img"
          :aria-label="label"
          :title="`${label}\n${say(describeCondition(id))}`"
        >
          {{ id }}
          <StrokeIcon :path="DEMAND_ICONS[demand]" />
        </span>
      </div>
      <div
        v-for="row in ROWS"
        :key="row"
        class="band"
        :class="{ lit: row === lit, idle: lit && row !== lit }"
        role="group"
        :aria-label="t(`echo.row.${row}`)"
        :aria-current="row === lit"
      >
        <span class="label" aria-hidden="true">{{ t(`echo.row.${row}`) }}</span>
        <div class="actions">
          <template v-for="(item, index) in card[row]" :key="index">
            <div v-if="isEither(item)" class="either">
              <template v-for="(line, side) in item.either" :key="side">
                <span v-if="side > 0" class="or">{{ t('echo.or') }}</span>
                <div class="line">
                  <CardAction v-for="(action, place) in line" :key="place" :action="action" />
                </div>
              </template>
            </div>
            <CardAction v-else :action="item" />
          </template>
        </div>
      </div>
      <span class="number" aria-hidden="true">{{ number }} / {{ count }}</span>
    </div>
  </div>
</template>

<style scoped>
.card-face {
  container-type: inline-size;
  width: 100%;
}
/* Every length follows the card's width. */
.face {
  display: grid;
  grid-template: auto repeat(3, 1fr) auto / minmax(0, 1fr);
  padding-top: 5cqw;
  border: 1px solid var(--line-strong);
  border-radius: 5cqw;
  background: var(--raised);
  color: var(--text);
}
.conditions {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 3cqw;
  padding: 0 5cqw 5cqw;
}
.condition {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: center;
  height: 16cqw;
  border: 1px solid currentColor;
  border-radius: var(--radius);
  font: 600 11cqw/1 var(--display);
}
.condition svg {
  margin-left: 1cqw;
  font-size: 8cqw;
  stroke-width: 3;
}
.holds {
  border-color: var(--text);
  background: var(--text);
  color: var(--raised);
}
.ignored {
  border: 1px dashed var(--line-strong);
  color: var(--muted);
}
.differs {
  box-shadow: 0 0 0 2px var(--bad);
}
.differs::after {
  content: '≠';
  position: absolute;
  inset: -4cqw -3cqw auto auto;
  width: 8cqw;
  border-radius: 50%;
  background: var(--bad);
  color: var(--raised);
  font: 600 7.5cqw/8cqw var(--font);
  text-align: center;
}
.band {
  position: relative;
  display: grid;
  height: 38cqw;
  padding: 8cqw 5cqw 1cqw;
  border-top: 1px solid var(--line);
}
.band .label {
  position: absolute;
  inset: 1.5cqw auto auto 5cqw;
  font-size: max(9.5px, 6cqw);
  line-height: 1;
}
.lit {
  background: var(--wash);
  box-shadow: inset 2cqw 0 var(--accent);
}
.lit .label {
  color: var(--accent);
}
.idle {
  color: var(--muted);
}
.actions,
.line {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 3cqw;
}
.actions {
  font-size: 15cqw;
}
.either {
  display: grid;
  min-width: 15cqw;
  font-size: 11.5cqw;
}
.or {
  display: flex;
  align-items: center;
  gap: 1.5cqw;
  color: var(--muted);
  font-size: max(9.5px, 6cqw);
  line-height: 5cqw;
}
.or::before,
.or::after {
  content: '';
  flex: 1;
  border-top: 1px solid var(--line-strong);
}
.number {
  padding: 1.5cqw 5cqw 2cqw;
  border-top: 1px solid var(--line);
  color: var(--muted);
  font: 600 max(var(--text-1), 7cqw) / 1 var(--display);
  letter-spacing: 0.05em;
  text-align: right;
}
</style>
