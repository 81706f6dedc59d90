<script setup lang="ts">
import { Dices, Plus } from '@lucide/vue'
import { addSide } from '@/core/fight/setup'
import { msg } from '@/core/i18n/message'
import FoldedFields from '@/ui/kit/FoldedFields.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import { t } from '@/ui/kit/i18n'
import { newShortSeed, SHORT_SEED_RANGE } from '@/ui/kit/ids'
import { useFight } from './context'
import { newSide } from './fights'
import SidePanel from './SidePanel.vue'

const { fight, edit } = useFight()

function addOneSide(): void {
  const side = newSide('fight.side.numbered', false, fight.value.sides.length + 1)
  edit(msg('history.added', { name: side.name }), addSide(fight.value, side))
}

const setSeed = (seed: number): void => edit(msg('fight.seed'), { ...fight.value, seed })
</script>

<template>
  <div class="builder stack">
    <div class="columns even"><SidePanel v-for="side in fight.sides" :key="side.id" :side="side" /></div>
    <div class="row wrap">
      <button class="button quiet compact" @click="addOneSide"><Plus />{{ t('fight.side.add') }}</button>
      <span class="grow" />
      <FoldedFields>
        <label class="seed row" :title="t('fight.seed.detail')">
          <span class="label">{{ t('fight.seed') }}</span>
          <NumberField
            :model-value="fight.seed"
            v-bind="SHORT_SEED_RANGE"
            :label="t('fight.seed')"
            @update:model-value="setSeed"
          />
        </label>
        <IconButton :icon="Dices" :label="t('fight.seed.new')" @click="setSeed(newShortSeed())" />
      </FoldedFields>
    </div>
  </div>
</template>

<style scoped>
.builder {
  gap: var(--space-4);
}
.seed {
  --width: 76px;
}
</style>
