<script setup lang="ts">
import { computed } from 'vue'
import { loaded } from '@/games/halo/rules/ammunition'
import {
  attackCheck,
  unarmedCheck,
  unarmedDamage,
  unarmedName,
  weaponDamage,
} from '@/games/halo/rules/attacks'
import { isOnPerson, itemsOfKind, unitsLeft } from '@/games/halo/rules/items'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import MeterBar from '@/ui/kit/MeterBar.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { dotted, say, t } from '@/ui/kit/i18n'
import AddButton from './AddButton.vue'
import CopyName from './CopyName.vue'
import RollButton from './RollButton.vue'

const { sheet, subject } = useSheet()

const rows = computed(() =>
  itemsOfKind(sheet.value, 'weapon')
    .filter((weapon) => isOnPerson(sheet.value, weapon))
    .map((weapon) => ({ weapon, ammunition: loaded(sheet.value, weapon) })),
)
</script>

<template>
  <PanelBox :title="t('halo.section.weapons')">
    <template #actions><AddButton :title="t('halo.add.weapon')" :kinds="['weapon']" /></template>
    <table class="table">
      <thead>
        <tr>
          <th class="label">{{ t('halo.kind.weapon') }}</th>
          <th class="label narrow">{{ t('halo.effect.attack') }}</th>
          <th class="label narrow">{{ t('halo.effect.damage') }}</th>
          <th class="label narrow">{{ t('halo.ammunition') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ weapon, ammunition } in rows" :key="weapon.uid">
          <td>
            <CopyName :copy-key="weapon.uid" :entry="weapon.entry" />
            <p class="muted small">
              {{ dotted(weapon.entry.damageTypes.map((type) => t(`halo.damageType.${type}`))) }}
            </p>
          </td>
          <td class="narrow"><RollButton :check="attackCheck(subject, weapon)" /></td>
          <td class="narrow numeral"><ExplainedNumber :explained="weaponDamage(sheet, weapon)" /></td>
          <td class="narrow small">
            <template v-if="ammunition">
              {{ ammunition.left }}/{{ ammunition.full }}
              <MeterBar :share="ammunition.left / ammunition.full" />
            </template>
            <template v-else-if="weapon.entry.category === 'thrown'"
              >× {{ unitsLeft(sheet, weapon) }}</template
            >
          </td>
        </tr>
        <tr>
          <td>
            {{ say(unarmedName(sheet)) }}
            <p class="muted small">{{ t('halo.damageType.blunt') }}</p>
          </td>
          <td class="narrow"><RollButton :check="unarmedCheck(subject)" /></td>
          <td class="narrow numeral"><ExplainedNumber :explained="unarmedDamage(sheet)" /></td>
          <td />
        </tr>
      </tbody>
    </table>
  </PanelBox>
</template>
