<script setup lang="ts">
import { computed, ref } from 'vue'
import { isOnPerson, itemsOfKind } from '@/games/halo/rules/items'
import { DIFFICULTY_RANGE } from '@/games/halo/rules/rolls'
import EmptyState from '@/ui/kit/EmptyState.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { t } from '@/ui/kit/i18n'
import { MODIFIER_RANGE } from './situation'
import WeaponCard from './WeaponCard.vue'

const { sheet } = useSheet()
const targetKnown = ref(false)
const armorClass = ref(10)
const modifier = ref(0)
const weapons = computed(() =>
  itemsOfKind(sheet.value, 'weapon').filter((weapon) => isOnPerson(sheet.value, weapon)),
)
</script>

<template>
  <PanelBox :title="t('halo.section.weapons')">
    <template v-if="weapons.length > 0">
      <div class="aim row wrap small">
        <label class="check"
          ><input v-model="targetKnown" type="checkbox" />{{ t('halo.play.targetClass') }}</label
        >
        <NumberField
          v-bind="DIFFICULTY_RANGE"
          :class="{ muted: !targetKnown }"
          :model-value="armorClass"
          :label="t('halo.play.targetClass')"
          @update:model-value="((armorClass = $event), (targetKnown = true))"
        />
        <label class="modifier row">
          {{ t('halo.play.modifier') }}
          <NumberField v-model="modifier" v-bind="MODIFIER_RANGE" :label="t('halo.play.attackModifier')" />
        </label>
      </div>
      <div>
        <WeaponCard
          v-for="weapon in weapons"
          :key="weapon.uid"
          :weapon="weapon"
          :target="targetKnown ? armorClass : null"
          :modifier="modifier"
        />
      </div>
    </template>
    <EmptyState v-else :text="t('halo.play.noWeapon')" />
  </PanelBox>
</template>

<style scoped>
.aim {
  --width: 48px;
}
.modifier {
  margin-left: auto;
}
</style>
