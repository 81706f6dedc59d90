<script setup lang="ts">
import { Flag } from '@lucide/vue'
import { computed } from 'vue'
import { describeInFull } from '@/games/halo/rules/abilities/in-full'
import { abilitiesOf, type Held } from '@/games/halo/rules/abilities/held'
import { actionsOf, nameOfAction, refill, setUsesLeft, usesLeft } from '@/games/halo/rules/abilities/uses'
import { planAbility, planEndOfFight } from '@/games/halo/rules/play/abilities'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { say, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import PanelBox from '@/ui/kit/PanelBox.vue'
import PipTrack from '@/ui/kit/PipTrack.vue'
import { useAwaitsTurn } from './ailments'

const { id, sheet, subject, catalogue, change, act } = useSheet()
const isWaiting = useAwaitsTurn(id)

const sentence = (ability: Held['ability']): string =>
  say(describeInFull(ability, sheet.value, catalogue.value))
const actions = computed(() => actionsOf(sheet.value))
const others = computed(() => abilitiesOf(sheet.value).filter(({ ability }) => ability.kind !== 'action'))
const awaitsEndOfFight = computed(
  () => refill(sheet.value, 'fight').names.length > refill(sheet.value, 'turn').names.length,
)
</script>

<template>
  <PanelBox v-if="actions.length + others.length > 0" :title="t('halo.field.abilities')">
    <template #actions>
      <button v-if="awaitsEndOfFight" class="button compact quiet" @click="act(planEndOfFight(sheet))">
        <Flag />{{ t('halo.ability.endOfFight') }}
      </button>
    </template>
    <ul class="lines">
      <li v-for="action in actions" :key="action.key" class="row">
        <div class="grow">
          <p class="strong">{{ say(nameOfAction(action)) }}</p>
          <p class="muted small">{{ sentence({ ...action.ability, name: '' }) }}</p>
        </div>
        <PipTrack
          class="uses"
          :model-value="usesLeft(sheet, action)"
          :max="action.ability.uses"
          :label="t('halo.ability.usesLeft', { name: nameOfAction(action) })"
          @update:model-value="change(nameOfAction(action), setUsesLeft(sheet, action, $event))"
        />
        <button
          class="button compact"
          :aria-label="t('common.labelled', { label: t('halo.play.use'), value: nameOfAction(action) })"
          @click="act(planAbility(subject, action, { catalogue, newId }, isWaiting()))"
        >
          {{ t('halo.play.use') }}
        </button>
      </li>
      <li v-for="{ key, name, ability } in others" :key="key" class="small">
        {{ sentence(ability) }} <span class="muted">· {{ say(name) }}</span>
      </li>
    </ul>
  </PanelBox>
</template>

<style scoped>
.uses {
  max-width: 40%;
  justify-content: end;
}
</style>
