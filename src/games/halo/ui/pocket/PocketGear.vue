<script setup lang="ts">
import { computed } from 'vue'
import { isOnPerson, itemsOfKind, unitsLeft } from '@/games/halo/rules/items'
import { describeEffects } from '@/games/halo/rules/modifiers'
import { planUse } from '@/games/halo/rules/play/plans'
import { entryNamer } from '@/games/halo/rules/skills'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { dotted, t } from '@/ui/kit/i18n'
import PanelBox from '@/ui/kit/PanelBox.vue'

const { sheet, subject, catalogue, act } = useSheet()

const lines = computed(() =>
  itemsOfKind(sheet.value, 'armor', 'handShield', 'energyShield', 'gear').map((item) => ({
    uid: item.uid,
    name: t('halo.block.counted', { name: item.entry.name, count: unitsLeft(sheet.value, item) }),
    details: dotted([
      ...(isOnPerson(sheet.value, item) ? [] : [t('halo.place.stowed')]),
      ...describeEffects(item.entry, entryNamer(sheet.value, catalogue.value)),
    ]),
    usable: itemsOfKind(sheet.value, 'gear').find(
      (it) => it === item && ['consumable', 'medical'].includes(it.entry.use),
    ),
  })),
)
</script>

<template>
  <PanelBox v-if="lines.length > 0" :title="t('halo.section.gear')">
    <ul class="lines">
      <li v-for="{ uid, name, details, usable } in lines" :key="uid" class="row">
        <div class="grow">
          <p>{{ name }}</p>
          <p v-if="details" class="muted small">{{ details }}</p>
        </div>
        <button
          v-if="usable"
          class="button"
          :aria-label="t('common.labelled', { label: t('halo.play.use'), value: name })"
          @click="act(planUse(subject, usable))"
        >
          {{ t('halo.play.use') }}
        </button>
      </li>
    </ul>
  </PanelBox>
</template>
