<script setup lang="ts">
import { pickBy } from 'es-toolkit/object'
import { WHEN_FLAGS, type When } from '@/games/halo/rules/abilities/when'
import { DAMAGE_TYPES, WEAPON_CATEGORIES } from '@/games/halo/rules/vocabulary'
import { choicesOf, t } from '@/ui/kit/i18n'
import LabelledChoice from './LabelledChoice.vue'

const props = defineProps<{ when: When | undefined; hasTarget: boolean }>()
const emit = defineEmits<{ change: [when: When | undefined] }>()

function change(changes: When): void {
  const next = pickBy({ ...props.when, ...changes }, Boolean)
  emit('change', Object.keys(next).length > 0 ? next : undefined)
}
</script>

<template>
  <details>
    <summary class="small muted">{{ t('halo.ability.field.when') }}</summary>
    <div class="choices">
      <div class="whole row wrap">
        <label
          v-for="flag in WHEN_FLAGS.filter((it) => hasTarget || it !== 'targetUnaware')"
          :key="flag"
          class="check small"
        >
          <input
            type="checkbox"
            :checked="when?.[flag]"
            @change="change({ [flag]: !when?.[flag] || undefined })"
          />
          {{ t(`halo.ability.when.${flag}`) }}
        </label>
      </div>
      <LabelledChoice
        :value="when?.category"
        :label="t('halo.ability.field.withWeapon')"
        :choices="[
          { value: undefined, text: t('halo.effect.any') },
          ...choicesOf(WEAPON_CATEGORIES, 'halo.weaponCategory'),
        ]"
        @choose="change({ category: $event })"
      />
      <LabelledChoice
        :value="when?.damageType"
        :label="t('halo.ability.field.withDamage')"
        :choices="[
          { value: undefined, text: t('halo.effect.any') },
          ...choicesOf(DAMAGE_TYPES, 'halo.damageType'),
        ]"
        @choose="change({ damageType: $event })"
      />
    </div>
  </details>
</template>
