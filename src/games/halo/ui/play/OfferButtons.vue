<script setup lang="ts">
import { FATE_BONUS, type Offer } from '@/games/halo/rules/play/fate'
import { nameOfOffer } from '@/games/halo/rules/play/plans'
import { say, t } from '@/ui/kit/i18n'

defineProps<{ offers: Offer[] }>()
defineEmits<{ take: [offer: Offer] }>()
</script>

<template>
  <div v-if="offers.length > 0" class="offers row wrap">
    <button
      v-for="offer in offers"
      :key="offer"
      class="button compact"
      :class="{ fate: offer !== 'cauterize' }"
      :aria-label="say(nameOfOffer(offer))"
      :title="say(nameOfOffer(offer))"
      @click="$emit('take', offer)"
    >
      {{ t(`halo.offer.${offer}`, { bonus: FATE_BONUS }) }}
    </button>
  </div>
</template>

<style scoped>
.offers {
  gap: var(--space-2);
  margin-top: 4px;
}
.fate::before {
  content: '';
  width: 7px;
  height: 7px;
  background: var(--accent);
  rotate: 45deg;
}
</style>
