<script setup lang="ts">
import { UserPlus } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Side } from '@/core/fight/fight'
import IconButton from '@/ui/kit/IconButton.vue'
import AddFighters from '@/ui/features/fight/AddFighters.vue'
import { useFight } from '@/ui/features/fight/context'
import { say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'

const props = defineProps<{ side: Side }>()
const campaign = useCampaign()
const { fight } = useFight()
const reinforcing = ref(false)
const strength = computed(() => {
  const all = fight.value.fighters.filter(({ sideId }) => sideId === props.side.id)
  const standing = all.filter((it) => campaign.game.fights.isFighting(it, campaign.current.ruleset))
  return { standing: standing.length, count: all.length }
})
</script>

<template>
  <section :class="{ friendly: side.friendly }" :aria-label="say(side.name)" class="surface">
    <header class="row wrap">
      <h2 class="label grow truncate">{{ say(side.name) }}</h2>
      <span v-if="fight.echo?.sideIds.includes(side.id)" class="tag warn">{{ t('command.echo') }}</span>
      <slot name="heading" />
      <span class="muted small" :title="t('fight.review.standing', strength)"
        >{{ strength.standing }}/{{ strength.count }}</span
      >
      <IconButton
        :icon="UserPlus"
        :label="t('common.labelled', { label: t('board.reinforce'), value: side.name })"
        :aria-expanded="reinforcing"
        @click="reinforcing = !reinforcing"
      />
    </header>
    <AddFighters v-if="reinforcing" class="reinforcements" :side-id="side.id" />
    <ul class="scrolls">
      <slot />
    </ul>
  </section>
</template>

<style scoped>
section {
  --side: var(--bad);
  display: flex;
  flex-direction: column;
  min-height: 0;
  border-top: 2px solid var(--side);
}
.friendly {
  --side: var(--tint);
}
header.row {
  gap: 0 var(--space-3);
  padding: 2px 2px 2px 10px;
}
h2.label {
  flex-basis: 90px;
  color: var(--side);
  font-size: var(--text-3);
}
ul {
  position: relative;
}
.reinforcements {
  padding: 0 10px 8px;
}
</style>
