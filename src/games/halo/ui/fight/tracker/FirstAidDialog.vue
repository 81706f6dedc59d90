<script setup lang="ts">
import { computed, ref } from 'vue'
import { areEnemies, findFighter } from '@/core/fight/fighters'
import { medicalItems } from '@/games/halo/rules/fight/first-aid'
import type { HaloFighter } from '@/games/halo/rules/fight/state'
import { planFirstAid } from '@/games/halo/rules/fight/turn-plans'
import { unitsLeft } from '@/games/halo/rules/items'
import { hitPoints } from '@/games/halo/rules/pools'
import { DIFFICULTY_RANGE } from '@/games/halo/rules/rolls'
import AppDialog from '@/ui/kit/AppDialog.vue'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import { dotted, nameOf, percent, say, t } from '@/ui/kit/i18n'
import { useFighter } from './use-fighter'

const props = defineProps<{ id: string; preset?: { patient: string; item: string | null } }>()
const emit = defineEmits<{ close: [] }>()

const { fight, arena, fighter, sheet, act } = useFighter(props.id)

/** Friends before enemies, and the worst hurt first. */
const patients = computed(() => {
  const isEnemy = (it: HaloFighter): number => Number(areEnemies(fight.value, fighter.value, it))
  return fight.value.fighters
    .filter((it) => it.id === props.id || !it.sheet.state.dead)
    .sort((a, b) => isEnemy(a) - isEnemy(b) || b.sheet.state.hitPointsLost - a.sheet.state.hitPointsLost)
})
const items = computed(() => medicalItems(sheet.value))

const patientId = ref(props.preset?.patient ?? patients.value[0]?.id ?? props.id)
const itemUid = ref(props.preset ? props.preset.item : (items.value[0]?.uid ?? null))
const usual = arena.value.rules.tables['damage.firstAidDifficulty']
const difficulty = ref(usual.value)

const patient = computed(() => findFighter(fight.value, patientId.value) ?? fighter.value)
const item = computed(() => items.value.find(({ uid }) => uid === itemUid.value) ?? null)
const plan = computed(() =>
  planFirstAid(fight.value, props.id, patient.value.id, item.value ?? difficulty.value, arena.value),
)
const check = computed(() => plan.value.numbers[0])

function describe(it: HaloFighter): string {
  const { current, max } = hitPoints({ sheet: it.sheet, rules: arena.value.rules })
  return t('halo.tracker.patientLine', {
    name: nameOf(it),
    current,
    max: max.value,
    bleeds: it.sheet.state.bleeds,
  })
}

// The broken rules are in plain sight, so submitting is overruling them.
async function submit(): Promise<void> {
  if (await act(plan.value, true)) emit('close')
}
</script>

<template>
  <AppDialog
    :title="t('halo.tracker.firstAid')"
    :submit-label="t(plan.unmet.length > 0 ? 'common.overrule' : 'halo.play.heal')"
    @submit="submit"
    @close="emit('close')"
  >
    <div class="field">
      <span class="label">{{ t('halo.tracker.patient') }}</span>
      <SelectField
        v-model="patientId"
        :label="t('halo.tracker.patient')"
        :choices="patients.map((it) => ({ value: it.id, text: describe(it) }))"
      />
    </div>
    <div class="field">
      <span class="label">{{ t('halo.tracker.treatment') }}</span>
      <SelectField
        v-model="itemUid"
        :label="t('halo.tracker.treatment')"
        :choices="[
          ...items.map((it) => ({
            value: it.uid,
            text: t('halo.block.counted', { name: it.entry.name, count: unitsLeft(sheet, it) }),
          })),
          { value: null, text: t('halo.tracker.bareHands') },
        ]"
      />
    </div>
    <p v-if="item" class="muted">
      {{ t('halo.tracker.itemHeals', { heals: item.entry.heals, bleeds: item.entry.stopsBleeds }) }}
    </p>
    <div v-else-if="check" class="row end">
      <LabelledNumber v-model="difficulty" v-bind="DIFFICULTY_RANGE" :label="t('halo.tracker.difficulty')" />
      <SourceBadge :source="difficulty === usual.value ? usual.source : 'user'" />
      <p class="grow">
        {{ say(check.label) }}
        <ExplainedNumber class="strong" :explained="check" modifier />
        <br />
        <span class="muted">{{
          t('halo.tracker.stopsOne', { chance: percent(plan.odds[0]?.chance ?? 0) })
        }}</span>
      </p>
    </div>
    <p v-if="plan.unmet.length > 0" class="notice" role="status">{{ dotted(plan.unmet) }}</p>
  </AppDialog>
</template>
