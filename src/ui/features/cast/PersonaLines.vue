<script setup lang="ts">
import { Dices, EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import {
  isGmField,
  MAX_PERSONA_LINE,
  PERSONA_LINES,
  type Persona,
  type PersonaLine,
} from '@/core/character/persona'
import { PersonaDealer } from '@/core/character/persona-dealer'
import { seededDice } from '@/core/dice/step'
import IconButton from '@/ui/kit/IconButton.vue'
import TextField from '@/ui/kit/TextField.vue'
import { language, t } from '@/ui/kit/i18n'
import { newSeed } from '@/ui/kit/ids'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'

/** A look, a manner, a motive and a secret, each typed or rerolled alone. */
const props = defineProps<{
  persona: Persona
  sheet: unknown
  /** The `lineKeysOf` others who are not in the roster yet. */
  unsavedKeys?: () => string[]
}>()
const emit = defineEmits<{ change: [line: PersonaLine, text: string] }>()
const campaign = useCampaign()
const roster = useRoster()

const offered = computed(() =>
  campaign.game.suggestionsFor?.(props.sheet, campaign.catalogue, language.value),
)

function reroll(line: PersonaLine): void {
  const saved = [...roster.summaries.values()].map(({ lineKeys }) => lineKeys)
  const dealer = new PersonaDealer([...saved, ...(props.unsavedKeys?.() ?? [])], language.value)
  emit('change', line, dealer.deal(offered.value?.[line] ?? [], seededDice(newSeed()), props.persona[line]))
}
</script>

<template>
  <div class="stack tight">
    <div v-for="line in PERSONA_LINES" :key="line" class="field">
      <span class="label row snug">
        {{ t(`persona.${line}`) }}
        <EyeOff v-if="isGmField(line)" role="img" :aria-label="t('persona.gmOnly')" />
      </span>
      <div class="row snug topmost">
        <TextField
          multiline
          class="grow"
          :model-value="persona[line]"
          :label="t(`persona.${line}`)"
          :max-length="MAX_PERSONA_LINE"
          @update:model-value="emit('change', line, $event)"
        />
        <IconButton
          v-if="offered?.[line].length"
          data-repeats
          :icon="Dices"
          :label="t(`persona.reroll.${line}`)"
          @click="reroll(line)"
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
.label svg.lucide {
  width: 12px;
  height: 12px;
  margin-left: var(--space-1);
}
:deep(textarea.input) {
  min-height: 0;
  resize: none;
}
</style>
