<script setup lang="ts">
import { Pencil, Sparkles } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Landed } from '@/games/halo/rules/fight/attack/in-fight'
import { fateOffers } from '@/games/halo/rules/fight/attack/offers'
import { canCauterize, lostTo, VERDICTS, type Amendment } from '@/games/halo/rules/fight/attack/resolve'
import { nameVitalState, vitalState } from '@/games/halo/rules/health'
import { hitPoints, shieldPoints } from '@/games/halo/rules/pools'
import { BODY_PARTS } from '@/games/halo/rules/vocabulary'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import { healthTone } from '@/ui/kit/health-tone'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import MeterBar from '@/ui/kit/MeterBar.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import { useArena } from '@/games/halo/ui/fight/arena'
import { nameOf, say, signed, t } from '@/ui/kit/i18n'

const props = defineProps<{ landed: Landed; amendment: Amendment }>()
defineEmits<{ amend: [changes: Amendment] }>()

const AS_ROLLED: Amendment = { verdict: undefined, dealt: undefined, location: undefined }

const arena = useArena()
const amending = ref(false)

const strike = computed(() => props.landed.strike)
const after = computed(() => ({ sheet: strike.value.after, rules: arena.value.rules }))
const health = computed(() => hitPoints(after.value))
const lost = computed(() => lostTo(strike.value, arena.value))
const drained = computed(
  () =>
    shieldPoints({ ...after.value, sheet: strike.value.before }).current - shieldPoints(after.value).current,
)
const offers = computed(() => fateOffers(props.landed, props.amendment, arena.value.rules))
const verdicts = computed(() =>
  VERDICTS.filter((it) => it !== 'stuck' || strike.value.exchange.sticksFrom !== null).map((value) => ({
    value,
    text: t(`halo.attack.verdict.${value}`),
  })),
)
const locations = computed(() => [
  { value: undefined, text: t('halo.attack.asRolled') },
  ...BODY_PARTS.map((value) => ({ value, text: t(`halo.bodyPart.${value}`) })),
])
const isAmended = computed(() => {
  const { verdict, dealt, location } = props.amendment
  return (verdict ?? dealt ?? location) !== undefined
})
</script>

<template>
  <article class="strike stack tight" :class="strike.verdict">
    <h3 class="small muted">
      <span class="strong">{{ nameOf(landed.attacker) }}</span> · {{ say(landed.report.title) }}
    </h3>
    <div class="row wrap">
      <p class="sum row">
        <span class="face">{{ strike.face }}</span>
        <ExplainedNumber :explained="strike.exchange.check" modifier />
        <span v-if="strike.boost">{{ signed(strike.boost) }}</span>
        = <span class="numeral">{{ say(landed.report.roll?.total ?? 0) }}</span>
        <span class="muted small">{{ t('halo.attack.against') }}</span>
        <ExplainedNumber class="numeral" :explained="strike.exchange.defence" />
      </p>
      <p class="verdict numeral grow">
        {{ t(`halo.attack.verdict.${strike.verdict}`) }}
        <template v-if="drained > 0"> · {{ t('halo.attack.matrix.drained', { points: drained }) }}</template>
        <template v-if="lost > 0"> · {{ t('halo.attack.lost', { lost }) }}</template>
      </p>
    </div>
    <div v-if="strike.verdict !== 'miss'" class="row small">
      <MeterBar
        class="grow"
        :share="health.current / health.max.value"
        :tone="healthTone(health.current / health.max.value)"
      />
      <span>{{ t('halo.attack.left', { left: health.current, max: health.max.value }) }}</span>
      <span v-if="vitalState(after) !== 'standing'" class="tag bad strong">{{
        say(nameVitalState(after))
      }}</span>
    </div>
    <ul class="small">
      <li v-for="(event, index) in landed.report.events" :key="index" class="event">
        <span>{{ say(event.message) }}</span> <SourceBadge :source="event.source" />
      </li>
    </ul>
    <div class="offers row wrap">
      <button
        v-for="offer in offers"
        :key="offer.key"
        class="button compact"
        :aria-pressed="offer.taken"
        :title="t('halo.attack.fateOf', { name: nameOf({ name: offer.by }) })"
        @click="$emit('amend', offer.toggled)"
      >
        <Sparkles />{{ say(offer.label) }}
      </button>
      <button
        v-if="canCauterize(strike) && !amendment.cancel"
        class="button compact"
        :aria-pressed="amendment.cauterize ?? false"
        @click="$emit('amend', { cauterize: !amendment.cauterize })"
      >
        {{ t('halo.attack.cauterize') }}
      </button>
      <button class="amend button compact quiet" :aria-expanded="amending" @click="amending = !amending">
        <Pencil />{{ t('halo.attack.amend') }}
      </button>
    </div>
    <div v-if="amending" class="row wrap end">
      <SegmentedField
        :model-value="strike.verdict"
        :label="t('halo.attack.verdict')"
        :choices="verdicts"
        @update:model-value="$emit('amend', { verdict: $event })"
      />
      <template v-if="strike.verdict !== 'miss'">
        <LabelledNumber
          :model-value="strike.dealt"
          :label="t('halo.attack.dealt')"
          :min="0"
          :max="9999"
          @update:model-value="$emit('amend', { dealt: $event })"
        />
        <label class="field">
          <span class="label">{{ t('halo.attack.location') }}</span>
          <SelectField
            :model-value="amendment.location"
            :label="t('halo.attack.location')"
            :choices="locations"
            @update:model-value="$emit('amend', { location: $event })"
          />
        </label>
      </template>
      <button v-if="isAmended" class="button compact quiet" @click="$emit('amend', AS_ROLLED)">
        {{ t('halo.attack.restore') }}
      </button>
    </div>
  </article>
</template>

<style scoped>
.strike {
  --tone: var(--good);
  gap: var(--space-2);
  padding: 6px 8px 6px 10px;
  border-left: 3px solid var(--tone);
  background: var(--sunken);
}
.miss {
  --tone: var(--muted);
}
.stuck {
  --tone: var(--warn);
}
.sum {
  gap: var(--space-2);
}
.face {
  display: grid;
  place-items: center;
  width: 32px;
  height: 36px;
  background: var(--line-strong);
  font: 600 var(--text-6)/1 var(--display);
  clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
}
.verdict {
  min-width: max-content;
  color: var(--tone);
  text-align: end;
}
.event {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: var(--space-4);
}
.offers {
  gap: var(--space-2);
}
.amend {
  margin-left: auto;
}
</style>
