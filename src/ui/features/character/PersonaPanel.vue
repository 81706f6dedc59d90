<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import { ATTITUDES, personaOf, STATUSES, type Persona, type PersonaLine } from '@/core/character/persona'
import { msg } from '@/core/i18n/message'
import PersonaLines from '@/ui/features/cast/PersonaLines.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import TextField from '@/ui/kit/TextField.vue'
import { choicesOf, t } from '@/ui/kit/i18n'
import { useCharacter } from './context'

type Field = 'occupation' | 'attitude' | 'status' | PersonaLine

const { character, edit } = useCharacter()
const persona = computed(() => personaOf(character.value))

function set<Key extends Field>(field: Key, value: Persona[Key]): void {
  edit(msg(`persona.${field as Field}`), { persona: { ...persona.value, [field]: value } })
}
</script>

<template>
  <PanelBox :title="t('persona.title')">
    <div class="facts row wrap">
      <label class="field grow">
        <span class="label">{{ t('persona.occupation') }}</span>
        <TextField
          :model-value="persona.occupation"
          :label="t('persona.occupation')"
          @update:model-value="set('occupation', $event)"
        />
      </label>
      <label class="field">
        <span class="label row snug">{{ t('persona.attitude') }}<EyeOff /></span>
        <SelectField
          :model-value="persona.attitude"
          :label="t('persona.attitude')"
          :choices="choicesOf(ATTITUDES, 'persona.attitude')"
          @update:model-value="set('attitude', $event)"
        />
      </label>
      <label class="field">
        <span class="label row snug">{{ t('persona.status') }}<EyeOff /></span>
        <SelectField
          :model-value="persona.status"
          :label="t('persona.status')"
          :choices="choicesOf(STATUSES, 'persona.status')"
          @update:model-value="set('status', $event)"
        />
      </label>
    </div>
    <PersonaLines :persona="persona" :sheet="character.sheet" @change="set" />
    <p class="muted small">{{ t('persona.privacy') }}</p>
  </PanelBox>
</template>

<style scoped>
.facts > .grow {
  flex-basis: 130px;
}
.facts svg.lucide {
  width: 12px;
  height: 12px;
  margin-left: var(--space-1);
}
</style>
