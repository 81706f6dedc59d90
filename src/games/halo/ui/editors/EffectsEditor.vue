<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue'
import {
  EFFECT_RANGE,
  EFFECT_TARGETS,
  ROLLED_TARGETS,
  type Effect,
  type EffectTarget,
} from '@/games/halo/rules/effect'
import IconButton from '@/ui/kit/IconButton.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import TextField from '@/ui/kit/TextField.vue'
import { choicesOf, say, t } from '@/ui/kit/i18n'
import { useSubjects } from './choices'

const TARGETS = Object.keys(EFFECT_TARGETS) as EffectTarget[]
const ROLLED: readonly EffectTarget[] = ROLLED_TARGETS

defineProps<{ label: string }>()
const effects = defineModel<Effect[]>({ required: true })
const subjectsOf = useSubjects()

function replace(index: number, next: Effect | null): void {
  const others = effects.value.toSpliced(index, 1)
  if (!next) return void (effects.value = others)
  const { target, of, amount, when } = next
  const kept: Effect = {
    target,
    amount,
    source: 'user',
    ...(of && { of }),
    ...(when && ROLLED.includes(target) && { when }),
  }
  effects.value = others.toSpliced(index, 0, kept)
}
</script>

<template>
  <div class="stack tight" role="group" :aria-label="label">
    <div v-for="(effect, index) in effects" :key="index" class="effect stack tight">
      <div class="row">
        <SelectField
          :model-value="effect.target"
          :label="t('halo.effect.target')"
          :choices="choicesOf(TARGETS, 'halo.effect')"
          @update:model-value="
            replace(index, { ...effect, target: $event, of: subjectsOf($event)[0]?.value })
          "
        />
        <SelectField
          v-if="EFFECT_TARGETS[effect.target]"
          :model-value="effect.of"
          :label="t('halo.effect.subject')"
          :choices="subjectsOf(effect.target)"
          @update:model-value="replace(index, { ...effect, of: $event })"
        />
        <NumberField
          v-bind="EFFECT_RANGE"
          :model-value="effect.amount"
          :label="t('adjust.amount')"
          @update:model-value="replace(index, { ...effect, amount: $event })"
        />
        <IconButton :icon="Trash2" :label="t('halo.effect.remove')" @click="replace(index, null)" />
      </div>
      <TextField
        v-if="ROLLED.includes(effect.target)"
        :model-value="say(effect.when ?? '')"
        :label="t('halo.effect.when')"
        :placeholder="t('halo.effect.always')"
        @update:model-value="replace(index, { ...effect, when: $event })"
      />
    </div>
    <div>
      <button
        type="button"
        class="button compact"
        @click="replace(effects.length, { target: 'test', amount: 1 })"
      >
        <Plus />{{ t('halo.effect.add') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.effect + .effect {
  padding-top: 6px;
  border-top: 1px solid var(--line);
}
</style>
