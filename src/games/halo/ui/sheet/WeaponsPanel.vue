<script setup lang="ts">
import { computed } from 'vue'
import { loaded } from '@/games/halo/rules/ammunition'
import { unarmedCheck, unarmedDamage, unarmedName, weaponDamage } from '@/games/halo/rules/attacks'
import { isOnPerson, itemsOfKind, unitsLeft } from '@/games/halo/rules/items'
import { shotCheck, usesOf } from '@/games/halo/rules/play/firing'
import { planFire, type HaloPlan } from '@/games/halo/rules/play/plans'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import MeterBar from '@/ui/kit/MeterBar.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { dotted, say, t } from '@/ui/kit/i18n'
import AddButton from './AddButton.vue'
import CopyName from './CopyName.vue'
import RollButton from './RollButton.vue'
import MagazineOffer from './MagazineOffer.vue'

const { sheet, subject } = useSheet()

const rows = computed(() =>
  itemsOfKind(sheet.value, 'weapon')
    .filter((weapon) => isOnPerson(sheet.value, weapon))
    .map((weapon) => {
      const [mode = null] = usesOf(weapon)
      const fire = (): HaloPlan => planFire(subject.value, weapon, mode)
      return {
        weapon,
        fire,
        check: shotCheck(subject.value, weapon, mode),
        ammunition: loaded(sheet.value, weapon),
      }
    }),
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
        <tr v-for="{ weapon, check, fire, ammunition } in rows" :key="weapon.uid">
          <td>
            <CopyName :copy-key="weapon.uid" :entry="weapon.entry" />
            <p class="muted small">
              {{ dotted(weapon.entry.damageTypes.map((type) => t(`halo.damageType.${type}`))) }}
            </p>
            <MagazineOffer :uid="weapon.uid" />
          </td>
          <td class="narrow"><RollButton :check="check" :plan="fire" /></td>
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
