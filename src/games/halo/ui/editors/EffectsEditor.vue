<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue'
import { listedOfKind } from '@/core/catalogue/pack'
import { EFFECT_RANGE, EFFECT_TARGETS, type Effect, type EffectTarget } from '@/games/halo/rules/effect'
import { CHARACTERISTICS, WEAPON_CATEGORIES } from '@/games/halo/rules/vocabulary'
import IconButton from '@/ui/kit/IconButton.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import SelectField, { type Choice } from '@/ui/kit/SelectField.vue'
import TextField from '@/ui/kit/TextField.vue'
import { choicesOf, say, sortedBy, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useOwnSkills } from './own-skills'

const TARGETS = Object.keys(EFFECT_TARGETS) as EffectTarget[]
/** Only a roll has a moment at which the player can vouch for a situation. */
const ROLLED: EffectTarget[] = ['test', 'skill', 'initiative', 'command', 'attack']

defineProps<{ label: string }>()
const effects = defineModel<Effect[]>({ required: true })
const campaign = useCampaign()
const ownSkills = useOwnSkills()

function subjectsOf(target: EffectTarget): Choice<string | undefined>[] {
  const subject = EFFECT_TARGETS[target]
  const any = subject?.endsWith('?') ? [{ value: undefined, text: t('halo.effect.any') }] : []
  if (subject === null) return []
  if (subject === 'skill') {
    const skills = [...listedOfKind(campaign.catalogue, 'skill'), ...ownSkills()]
    const byId = new Map(skills.map(({ entry }) => [entry.id, { value: entry.id, text: say(entry.name) }]))
    return sortedBy([...byId.values()], ({ text }) => text)
  }
  return subject === 'weaponCategory?'
    ? [...any, ...choicesOf(WEAPON_CATEGORIES, 'halo.weaponCategory')]
    : [...any, ...choicesOf(CHARACTERISTICS, 'halo.characteristic')]
}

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
