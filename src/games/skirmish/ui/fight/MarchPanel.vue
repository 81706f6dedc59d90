<script setup lang="ts">
import { Footprints } from '@lucide/vue'
import { computed, reactive, ref, watch } from 'vue'
import { msg } from '@/core/i18n/message'
import { fighterOf } from '@/core/fight/fighters'
import { placeOf } from '@/core/map/placement'
import { canReload } from '@/games/skirmish/rules/ammunition'
import { nameWeapon } from '@/games/skirmish/rules/fight/attack'
import { POSTURES, TERRAINS } from '@/games/skirmish/rules/fight/charts'
import {
  allowancesFor,
  goesAnywhere,
  MANOEUVRES,
  paceTaken,
  plainMarch,
  planMarch,
  type March,
} from '@/games/skirmish/rules/fight/movement'
import type { SkirmishFighter } from '@/games/skirmish/rules/fight/state'
import { nameOf, say, t } from '@/ui/kit/i18n'
import PlanView from '@/ui/features/miniatures/PlanView.vue'
import DistanceField from './DistanceField.vue'
import { shareDraft } from './drafts'
import FigureReadout from './FigureReadout.vue'
import LabelledChoice from './LabelledChoice.vue'
import LastResult from './LastResult.vue'
import { useTable } from './use-table'

/** Key it by the figure. */
const props = defineProps<{ fighter: SkirmishFighter; target?: SkirmishFighter }>()

const { fight, rules } = useTable()
const stated = reactive(plainMarch(props.fighter))
const charges = ref(false)

const reloadable = computed(() =>
  props.fighter.sheet.weapons.filter((it) => canReload(props.fighter.sheet, it)),
)
const march = computed((): March => {
  const moves = goesAnywhere(stated.manoeuvre)
  const contactId = (moves && charges.value && props.target?.id) || null
  return { ...stated, dives: moves && stated.dives, contactId }
})
const pace = computed(() => paceTaken(props.fighter, march.value, rules.value)?.pace)
const plan = computed(() => planMarch(fight.value, march.value, rules.value))

shareDraft('march', () => march.value)
watch(reloadable, ([first]) => (stated.weaponUid = first?.uid ?? null), { immediate: true })

watch(
  () => props.target?.id,
  () => (charges.value = false),
)

function forget(): void {
  Object.assign(stated, plainMarch(fighterOf(fight.value, props.fighter.id)), { weaponUid: stated.weaponUid })
  charges.value = false
}

const centimetres = (value: number): string => t('skirmish.sheet.cm', { value })
</script>

<template>
  <form class="stack" @submit.prevent>
    <p v-if="placeOf(fight, fighter) && !fighter.seat" class="muted small">
      {{ t('skirmish.map.hint.move') }}
    </p>
    <div class="row wrap end">
      <LabelledChoice
        v-model="stated.manoeuvre"
        :label="t('skirmish.move.manoeuvre')"
        :values="MANOEUVRES"
        :words="(it) => msg(`skirmish.manoeuvre.${it}`)"
      />
      <template v-if="goesAnywhere(stated.manoeuvre)">
        <LabelledChoice
          v-model="stated.terrain"
          :label="t('skirmish.move.terrain')"
          :values="TERRAINS"
          :words="(it) => msg(`skirmish.terrain.${it}`)"
        />
        <DistanceField v-model="stated.distance" />
      </template>
      <LabelledChoice
        v-else-if="stated.manoeuvre === 'reload' && reloadable.length > 0"
        v-model="stated.weaponUid"
        :label="t('skirmish.kind.weapon')"
        :values="reloadable.map(({ uid }) => uid)"
        :words="(uid) => nameWeapon(reloadable.find((it) => it.uid === uid))"
      />
    </div>
    <div class="row wrap end">
      <LabelledChoice
        v-model="stated.posture"
        segmented
        :label="t('skirmish.state.posture')"
        :values="POSTURES"
        :words="(it) => msg(`skirmish.posture.${it}`)"
      />
      <label v-if="stated.posture !== fighter.status.posture" class="check">
        <input v-model="stated.postureFirst" type="checkbox" />{{ t('skirmish.move.postureFirst') }}
      </label>
    </div>
    <template v-if="goesAnywhere(stated.manoeuvre)">
      <ul class="figures" :aria-label="t('skirmish.move.allowed')">
        <li
          v-for="it in allowancesFor(fighter, march, rules)"
          :key="it.pace"
          :class="{ taken: it.pace === pace }"
        >
          <FigureReadout :explained="it.reach" :caption="centimetres(it.reach.value)">
            <s v-if="it.barred.length > 0">{{ centimetres(it.reach.value) }}</s></FigureReadout
          >
          <p v-if="it.barred.length > 0" class="warn small">
            {{ t('skirmish.move.barred', { why: say(it.barred) }) }}
          </p>
        </li>
      </ul>
      <div class="row wrap">
        <label class="check"
          ><input v-model="stated.dives" type="checkbox" />{{ t('skirmish.move.dives') }}</label
        >
        <label v-if="target" class="check">
          <input v-model="charges" type="checkbox" />{{
            t('skirmish.move.contact', { name: nameOf(target) })
          }}
        </label>
      </div>
    </template>
    <PlanView :plan="plan" no-die :label="t('skirmish.move.go')" :icon="Footprints" @played="forget">
      <template #result><LastResult :ids="[fighter.id]" /></template>
    </PlanView>
  </form>
</template>

<style scoped>
.figures {
  align-items: stretch;
}
.figures > li {
  padding: 6px 10px;
  border: 1px solid var(--line);
  background: var(--panel);
}
.figures > .taken {
  border-color: var(--accent);
}
</style>
