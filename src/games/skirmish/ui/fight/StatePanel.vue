<script setup lang="ts">
import { computed, ref } from 'vue'
import { msg } from '@/core/i18n/message'
import { isVehicle, setContact } from '@/games/skirmish/rules/fight/figures'
import { planInflict } from '@/games/skirmish/rules/fight/injury'
import {
  MAX_COUNT,
  MAX_TEAMS,
  STRESSES,
  WITHDRAWALS,
  type SkirmishFighter,
} from '@/games/skirmish/rules/fight/state'
import { crewOf } from '@/games/skirmish/rules/sheet'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { nameOf, t } from '@/ui/kit/i18n'
import PlanView from '@/ui/features/miniatures/PlanView.vue'
import { provideFigure } from '@/ui/features/miniatures/figure-in-fight'
import CrewPanel from '@/games/skirmish/ui/sheet/CrewPanel.vue'
import DamagePanel from '@/games/skirmish/ui/sheet/DamagePanel.vue'
import PlatingPanel from '@/games/skirmish/ui/sheet/PlatingPanel.vue'
import WeaponsPanel from '@/games/skirmish/ui/sheet/WeaponsPanel.vue'
import WoundsPanel from '@/games/skirmish/ui/sheet/WoundsPanel.vue'
import DistanceField from './DistanceField.vue'
import LabelledChoice from './LabelledChoice.vue'
import LastResult from './LastResult.vue'
import StanceFields from './StanceFields.vue'
import { useTable } from './use-table'

const TEAMS = Array.from({ length: MAX_TEAMS + 1 }, (_, team) => team)

/** Everything about one figure, set by hand. Key it by the figure. */
const props = defineProps<{ fighter: SkirmishFighter; other?: SkirmishFighter }>()

const { fight, rules, edit, setStatus } = useTable()
const damage = ref(3)
const status = computed(() => props.fighter.status)
const vehicle = computed(() => isVehicle(props.fighter))
const flags = computed(
  () => ['surprised', 'targeted', 'gasMask', vehicle.value ? 'closed' : 'dived'] as const,
)
const crewShock = computed(() =>
  crewOf(props.fighter.sheet).map((_, seat) => status.value.crewShock[seat] ?? 0),
)
const neighbours = computed(() => {
  const touching = fight.value.flow.contacts.filter((pair) => pair.includes(props.fighter.id)).flat()
  return fight.value.fighters
    .filter((it) => it.id !== props.fighter.id && (it.id === props.other?.id || touching.includes(it.id)))
    .map((it) => ({ id: it.id, name: nameOf(it), touches: touching.includes(it.id) }))
})

provideFigure(() => props.fighter)
</script>

<template>
  <div class="stack">
    <PanelBox :title="nameOf(fighter)">
      <StanceFields :fighter="fighter" />
      <div class="row wrap end">
        <LabelledChoice
          :model-value="status.stress"
          :label="t('skirmish.state.stress')"
          :values="STRESSES"
          :words="(it) => msg(`skirmish.stress.${it}`)"
          @update:model-value="setStatus(fighter, msg('skirmish.state.stress'), { stress: $event })"
        />
        <LabelledChoice
          :model-value="status.withdrawn"
          :label="t('skirmish.state.presence')"
          :values="[null, ...WITHDRAWALS.filter((it) => vehicle || it !== 'abandoned')]"
          :words="(it) => msg(it ? `skirmish.fight.${it}` : 'skirmish.state.present')"
          @update:model-value="setStatus(fighter, msg('skirmish.state.presence'), { withdrawn: $event })"
        />
        <LabelledChoice
          :model-value="status.team"
          :label="t('skirmish.state.team')"
          :values="TEAMS"
          :words="
            (team) => (team ? msg('skirmish.state.teamNumber', { team }) : msg('skirmish.state.ownSquad'))
          "
          @update:model-value="setStatus(fighter, msg('skirmish.state.team'), { team: $event })"
        />
      </div>
      <div class="row wrap end">
        <DistanceField
          :model-value="status.moved"
          :label="t('skirmish.state.moved')"
          @update:model-value="setStatus(fighter, msg('skirmish.state.moved'), { moved: $event })"
        />
        <template v-if="vehicle">
          <DistanceField
            :model-value="status.speed"
            :label="t('skirmish.state.speed')"
            @update:model-value="setStatus(fighter, msg('skirmish.state.speed'), { speed: $event })"
          />
          <LabelledNumber
            v-for="(turns, seat) in crewShock"
            :key="seat"
            :model-value="turns"
            :min="0"
            :max="MAX_COUNT"
            :label="t('skirmish.state.crewShock', { seat: seat + 1 })"
            @update:model-value="
              setStatus(fighter, msg('skirmish.state.shock'), { crewShock: crewShock.with(seat, $event) })
            "
          />
        </template>
        <LabelledNumber
          v-else
          :model-value="status.shock"
          :min="0"
          :max="MAX_COUNT"
          :label="t('skirmish.state.shock')"
          @update:model-value="setStatus(fighter, msg('skirmish.state.shock'), { shock: $event })"
        />
      </div>
      <div class="flags row wrap">
        <label v-for="flag in flags" :key="flag" class="check">
          <input
            type="checkbox"
            :checked="status[flag]"
            @change="setStatus(fighter, msg(`skirmish.state.${flag}`), { [flag]: !status[flag] })"
          />
          {{ t(`skirmish.state.${flag}`) }}
        </label>
        <label v-for="{ id, name, touches } in neighbours" :key="id" class="check">
          <input
            type="checkbox"
            :checked="touches"
            @change="edit(msg('skirmish.fight.engaged'), setContact(fight, fighter.id, id, !touches))"
          />
          {{ t('skirmish.move.contact', { name }) }}
        </label>
      </div>
    </PanelBox>
    <template v-if="vehicle"><DamagePanel /><PlatingPanel /><CrewPanel /></template>
    <template v-else>
      <WoundsPanel />
      <PanelBox :title="t('skirmish.state.inflict')">
        <p class="muted small">{{ t('skirmish.state.inflict.detail') }}</p>
        <div class="row">
          <LabelledNumber v-model="damage" :min="1" :max="99" :label="t('skirmish.fight.stated')" />
        </div>
        <PlanView :plan="planInflict(fight, fighter.id, damage, rules)" :label="t('skirmish.state.inflict')">
          <template #result><LastResult :ids="[fighter.id]" /></template>
        </PlanView>
      </PanelBox>
    </template>
    <WeaponsPanel />
  </div>
</template>

<style scoped>
.flags {
  gap: var(--space-1) var(--space-6);
}
</style>
