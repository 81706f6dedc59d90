<script setup lang="ts">
import { Bandage } from '@lucide/vue'
import { msg } from '@/core/i18n/message'
import { scoreOf } from '@/games/skirmish/rules/figures'
import { CONDITIONS, crewOf, MAX_WOUNDS, withCrewMember, type Body } from '@/games/skirmish/rules/sheet'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { choicesOf, t } from '@/ui/kit/i18n'
import { useSheet } from './use-sheet'
import WoundList from './WoundList.vue'

const { sheet, rules, change } = useSheet()
const nameOf = (seat: number): string => t('skirmish.sheet.seat', { number: seat + 1 })

function set(seat: number, changes: Partial<Body>): void {
  change(msg('skirmish.sheet.seat', { number: seat + 1 }), withCrewMember(sheet.value, seat, changes))
}
</script>

<template>
  <PanelBox :title="t('skirmish.field.crew')">
    <ul class="lines">
      <li v-for="(body, seat) in crewOf(sheet)" :key="seat" class="stack tight">
        <div class="row">
          <span class="grow strong">{{ nameOf(seat) }}</span>
          <span class="muted" aria-hidden="true">{{ t('skirmish.score.shooting') }}</span>
          <ExplainedNumber
            :class="body.wounds.length > 0 ? 'warn' : 'muted'"
            :explained="scoreOf(sheet, rules, 'shooting', body)"
          />
          <SelectField
            class="fitted"
            :model-value="body.condition"
            :label="t('common.labelled', { label: nameOf(seat), value: t('skirmish.sheet.state') })"
            :choices="choicesOf(CONDITIONS, 'skirmish.condition')"
            @update:model-value="set(seat, { condition: $event })"
          />
          <IconButton
            :icon="Bandage"
            :label="t('common.labelled', { label: nameOf(seat), value: t('skirmish.sheet.addWound') })"
            :disabled="body.wounds.length >= MAX_WOUNDS"
            @click="set(seat, { wounds: [...body.wounds, { damage: 1, location: null }] })"
          />
        </div>
        <WoundList :wounds="body.wounds" :owner="nameOf(seat)" @change="set(seat, { wounds: $event })" />
      </li>
    </ul>
  </PanelBox>
</template>
