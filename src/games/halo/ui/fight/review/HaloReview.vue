<script setup lang="ts">
import { computed } from 'vue'
import type { Fighter, Review } from '@/core/fight/fight'
import { reviewOf, withReview } from '@/core/fight/review'
import { msg } from '@/core/i18n/message'
import { AWARD_RANGE } from '@/games/halo/rules/advancement/lines'
import { experienceOf, fightAward, rewarded } from '@/games/halo/rules/fight/results'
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

const open = useFight('halo')
const { fight, edit } = open
const arena = useArena()

const proposed = computed(() => fightAward(fight.value, arena.value))
const choose = (changes: Partial<Review>): void =>
  edit(msg('halo.review.experience'), withReview(fight.value, changes))
const each = computed({
  get: () => reviewOf(fight.value).award ?? proposed.value.value,
  set: (award) => choose({ award, awards: {} }),
})

const reward = (fighter: Fighter<Sheet>): Sheet =>
  rewarded(fight.value, fighter, fightName(fight.value), today(), arena.value)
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
        :model-value="experienceOf(fight, fighter, arena)"
        v-bind="AWARD_RANGE"
        :label="t('halo.review.experienceOf', { name: nameOf(fighter) })"
        @update:model-value="choose({ awards: { ...reviewOf(fight).awards, [fighter.id]: $event } })"
      />
    </template>
  </FightReview>
</template>
