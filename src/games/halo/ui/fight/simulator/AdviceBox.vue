<script setup lang="ts">
import { computed, ref } from 'vue'
import { namesTaken } from '@/core/fight/setup'
import { msg } from '@/core/i18n/message'
import {
  describeAdvice,
  enemyKinds,
  TRIAL_RUNS,
  withChange,
  type Advice,
} from '@/games/halo/rules/fight/simulator/advice'
import type { HaloScenario } from '@/games/halo/rules/fight/simulator/simulation'
import { Namer } from '@/games/halo/rules/npcs/names'
import { MISSION_LEVELS, type MissionLevel } from '@/games/halo/rules/vocabulary'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { useFight } from '@/ui/features/fight/context'
import { language, nameOf, percent, say, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { useJob } from '@/simulator/ui/use-job'
import { startWorker } from './start-worker'
import type { AdviceJob } from './worker'

/** `rated` is null until the fight's own level is known. */
const props = defineProps<{ scenario: HaloScenario; rated: MissionLevel | null; busy: boolean }>()
const { fight, edit } = useFight('halo')

const wanted = ref<MissionLevel | null>(null)
const level = computed(() => wanted.value ?? props.scenario.setting.level)
const levels = computed(() =>
  MISSION_LEVELS.map((value) => ({ value, text: t(`halo.missionLevel.${value}`) })),
)

const picked = ref<string | null>(null)
const kinds = computed(() => enemyKinds(props.scenario.fight, props.scenario.setting.rules))
const kindId = computed(
  () => (kinds.value.find(({ id }) => id === picked.value) ?? kinds.value[0])?.id ?? null,
)
const kindChoices = computed(() =>
  kinds.value.map((kind) => ({
    value: kind.id as string | null,
    text: `${nameOf(kind)} × ${kind.members.length}`,
  })),
)

const job = computed(() => {
  const { scenario, rated: from } = props
  if (from === null || from === level.value) return null
  return { scenario, from, goal: { level: level.value, kindId: kindId.value } }
})
const {
  answer: advice,
  state,
  failure,
  stop,
  restart,
} = useJob<AdviceJob, Advice | null>(startWorker, () => job.value)

function follow(change: Advice): void {
  const namer = new Namer(namesTaken(fight.value), language.value)
  const changed = withChange(fight.value, change, ({ name }) => ({ id: newId(), name: namer.numbered(name) }))
  edit(msg('halo.simulator.adjusted'), changed)
}
</script>

<template>
  <PanelBox :title="t('halo.simulator.adjust')">
    <div class="row wrap end">
      <div class="field">
        <span class="label">{{ t('halo.simulator.wanted') }}</span>
        <SegmentedField
          :model-value="level"
          :label="t('halo.simulator.wanted')"
          :choices="levels"
          @update:model-value="wanted = $event"
        />
      </div>
      <label class="field kind">
        <span class="label">{{ t('halo.simulator.kind') }}</span>
        <SelectField
          :model-value="kindId"
          :label="t('halo.simulator.kind')"
          :choices="kindChoices"
          @update:model-value="picked = $event"
        />
      </label>
    </div>
    <!-- Its buttons come and go, and leave the keyboard here. -->
    <div class="advice row wrap" role="status" tabindex="-1">
      <p v-if="rated === null" class="muted">
        {{ t(busy ? 'halo.simulator.searching' : 'halo.simulator.unrated') }}
      </p>
      <p v-else-if="rated === level">
        {{ t('halo.simulator.already', { level: msg(`halo.missionLevel.${level}`) }) }}
      </p>
      <template v-else-if="state === 'running'">
        <p class="grow muted">{{ t('halo.simulator.searching') }}</p>
        <button class="button compact" @click="stop">{{ t('halo.simulator.stopSearch') }}</button>
      </template>
      <button v-else-if="state === 'stopped'" class="button compact" @click="restart">
        {{ t('halo.simulator.search') }}
      </button>
      <p v-else-if="state === 'failed'" class="bad">{{ t('problem.unexpected', { detail: failure }) }}</p>
      <template v-else-if="advice">
        <div class="grow">
          <p class="strong">{{ say(describeAdvice(advice)) }}</p>
          <p class="small muted">
            {{
              t(advice.reached ? 'halo.simulator.reached' : 'halo.simulator.nearest', {
                level: msg(`halo.missionLevel.${advice.level}`),
                rate: percent(advice.winRate),
                runs: TRIAL_RUNS,
              })
            }}
          </p>
        </div>
        <button
          v-if="fight.phase === 'prepared' || fight.phase === 'running'"
          class="button primary"
          @click="follow(advice)"
        >
          {{ t('halo.simulator.follow') }}
        </button>
      </template>
      <p v-else>{{ t('halo.simulator.noChange') }}</p>
    </div>
  </PanelBox>
</template>

<style scoped>
.kind {
  flex: 1 1 140px;
  max-width: 260px;
}
.advice {
  min-height: 40px;
}
.advice > .grow {
  flex-basis: 200px;
}
</style>
