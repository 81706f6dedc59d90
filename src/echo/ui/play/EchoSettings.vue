<script setup lang="ts">
import { computed } from 'vue'
import { sameData } from '@/core/data/hash'
import { msg, type Label } from '@/core/i18n/message'
import { withDeck } from '@/echo/rules/activation'
import { withScale } from '@/echo/rules/queue'
import { SCALES, UNIT_RANGE, type Echo } from '@/core/echo/state'
import NumberField from '@/ui/kit/NumberField.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import TextField from '@/ui/kit/TextField.vue'
import { useDecks } from '@/echo/ui/decks'
import { say, t } from '@/ui/kit/i18n'
import type { MapRules } from '@/core/map/map-rules'
import { scalesOn, unitOn } from '@/echo/rules/unit'

const props = defineProps<{ echo: Echo; mapUnit?: MapRules['unit'] }>()
const emit = defineEmits<{ change: [label: Label, echo: Echo] }>()

const unit = computed(() => (props.mapUnit ? unitOn(props.echo.unit, props.mapUnit) : props.echo.unit))
const scales = computed(() => (props.mapUnit ? scalesOn(props.mapUnit) : SCALES))

const decks = useDecks()
/** The game's own copy is listed too, once its original has changed or gone. */
const choices = computed(() => {
  const { deck } = props.echo
  const listed = decks.all.map((it) => ({ value: it.deck, text: say(it.deck.name) }))
  const same = listed.find(({ value }) => sameData(value, deck))
  return same
    ? listed.map((it) => (it === same ? { ...it, value: deck } : it))
    : [{ value: deck, text: t('echo.settings.deckCopy', { name: deck.name }) }, ...listed]
})
</script>

<template>
  <div class="stack">
    <label class="field">
      <span class="label">{{ t('echo.settings.deck') }}</span>
      <SelectField
        :model-value="echo.deck"
        :label="t('echo.settings.deck')"
        :choices="choices"
        @update:model-value="emit('change', msg('echo.settings.deck'), withDeck(echo, $event))"
      />
      <span class="muted small">{{ say(echo.deck.credit) }}</span>
    </label>
    <div class="field">
      <span class="label">{{ t('echo.settings.unit') }}</span>
      <div class="row wrap">
        <NumberField
          decimals
          v-bind="UNIT_RANGE"
          :model-value="unit.length"
          :label="t('echo.settings.unit')"
          @update:model-value="
            emit('change', msg('echo.settings.unit'), { ...echo, unit: { ...unit, length: $event } })
          "
        />
        <SegmentedField
          :model-value="unit.scale"
          :label="t('echo.settings.scale')"
          :choices="scales.map((value) => ({ value, text: t(`echo.settings.${value}`) }))"
          @update:model-value="
            emit('change', msg('echo.settings.scale'), withScale({ ...echo, unit }, $event))
          "
        />
      </div>
    </div>
    <p v-if="mapUnit" class="muted small">{{ t('echo.settings.mapObjective') }}</p>
    <label v-else class="field">
      <span class="label">{{ t('echo.settings.objective') }}</span>
      <TextField
        :model-value="echo.objective"
        :label="t('echo.settings.objective')"
        :placeholder="t('echo.settings.noObjective')"
        @update:model-value="emit('change', msg('echo.settings.objective'), { ...echo, objective: $event })"
      />
    </label>
  </div>
</template>
