<script setup lang="ts">
import { PawPrint, Table2 } from '@lucide/vue'
import { computed, ref, useTemplateRef } from 'vue'
import { namesOf } from '@/games/cry-havoc/rules/fight/plan'
import { figuresIn, playingSide } from '@/games/cry-havoc/rules/fight/state'
import { mastersWaiting, planGiveTurn, planRelease } from '@/games/cry-havoc/rules/fight/turns'
import { planEndTurn } from '@/games/cry-havoc/rules/fight/end-turn'
import AppDialog from '@/ui/kit/AppDialog.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import ResultTables from '@/games/cry-havoc/ui/reference/ResultTables.vue'
import { useFight } from '@/ui/features/fight/context'
import { language, say } from '@/ui/kit/i18n'
import PassButton from '@/ui/features/miniatures/PassButton.vue'
import { useBoard } from './board'
import { w } from './wording'
import { unlessEchoPlays } from '@/ui/features/fight/echo'

const { fight, act } = useFight('cry-havoc')
const { arena } = useBoard()
const showingTables = ref(false)
const sides = computed(() => fight.value.sides.map(({ id, name }) => ({ value: id, text: say(name) })))

const passButton = useTemplateRef('passing')
defineExpose({ focus: () => passButton.value?.focus() })
</script>

<template>
  <label class="row">
    <span class="label">{{ w('screen.playing') }}</span>
    <SelectField
      class="side"
      :model-value="playingSide(fight) ?? ''"
      :label="w('screen.playing')"
      :choices="sides"
      @update:model-value="act(planGiveTurn(arena, $event))"
    />
  </label>
  <PassButton ref="passing" :label="w('screen.endTurn')" @pass="act(unlessEchoPlays(planEndTurn(arena)))" />
  <IconButton :icon="Table2" :label="w('tables.title')" @click="showingTables = true" />
  <button
    v-if="mastersWaiting(fight).length > 0"
    class="button quiet"
    @click="act(planRelease(arena, language))"
  >
    <PawPrint />{{ w('screen.release') }}
  </button>
  <span v-if="fight.flow.duel" class="tag warn">
    {{ w('screen.duel', { names: namesOf(figuresIn(fight, fight.flow.duel)) }) }}
  </span>
  <AppDialog v-if="showingTables" :title="w('tables.title')" :width="860" @close="showingTables = false">
    <ResultTables />
  </AppDialog>
</template>

<style scoped>
.side {
  width: auto;
  max-width: 200px;
}
</style>
