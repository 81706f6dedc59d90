<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import type { Fighter } from '@/core/fight/fight'
import { recordAward } from '@/games/halo/rules/advancement/ledger'
import { AWARD_RANGE } from '@/games/halo/rules/advancement/lines'
import { fightAward } from '@/games/halo/rules/fight/results'
import type { Sheet } from '@/games/halo/rules/sheet'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { useFight } from '@/ui/features/fight/context'
import FightReview from '@/ui/features/fight/FightReview.vue'
import { fightName } from '@/ui/features/fight/fights'
import { useArena } from '@/games/halo/ui/fight/arena'
import LootPanel from '@/games/halo/ui/fight/tracker/LootPanel.vue'
import { today } from '@/formats/today'
import { nameOf, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'

const open = useFight('halo')
const { fight } = open
const arena = useArena()
/** What the GM typed in place of the proposal: for every player's character, then for one figure. */
const forAll = ref<number | null>(null)
const forOne = reactive(new Map<string, number>())

const proposed = computed(() => fightAward(fight.value, arena.value))
const each = computed({
  get: () => forAll.value ?? proposed.value.value,
  set(amount) {
    forAll.value = amount
    forOne.clear()
  },
})

function experienceOf({ id, hero, sheet }: Fighter<Sheet>): number {
  return forOne.get(id) ?? (hero && !sheet.state.dead ? each.value : 0)
}

function reward(fighter: Fighter<Sheet>): Sheet {
  const [sheet, amount] = [fighter.sheet, experienceOf(fighter)]
  return amount === 0
    ? sheet
    : recordAward(sheet, { date: today(), title: fightName(fight.value), amount }, newId())
}
</script>

<template>
  <FightReview :open="open" :reward="reward">
    <PanelBox :title="t('halo.review.experience')">
      <div class="row wrap">
        <NumberField v-model="each" v-bind="AWARD_RANGE" :label="t('halo.review.each')" />
        <span class="grow">{{ t('halo.review.each') }}</span>
        <span class="label">{{ t('halo.review.proposed') }}</span>
        <ExplainedNumber class="numeral" :explained="proposed" />
      </div>
      <p class="muted small">{{ t('halo.review.experienceDetail') }}</p>
    </PanelBox>
    <LootPanel />
    <template #character="{ fighter }">
      <span class="label">{{ t('halo.review.xp') }}</span>
      <NumberField
        :model-value="experienceOf(fighter)"
        v-bind="AWARD_RANGE"
        :label="t('halo.review.experienceOf', { name: nameOf(fighter) })"
        @update:model-value="forOne.set(fighter.id, $event)"
      />
    </template>
  </FightReview>
</template>
