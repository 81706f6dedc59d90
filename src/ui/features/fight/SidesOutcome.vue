<script setup lang="ts">
import { computed } from 'vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { dotted, nameOf, say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useFight } from './context'

/** How each side stands once the fighting has stopped. */
const campaign = useCampaign()
const { fight } = useFight()

const sides = computed(() => {
  const { fights } = campaign.game
  const { ruleset } = campaign.current
  return fight.value.sides.map((side) => {
    const figures = fight.value.fighters
      .filter(({ sideId }) => sideId === side.id)
      .map((it) => ({
        ...it,
        out: !fights.isFighting(it, ruleset),
        condition: fights.condition(it, ruleset),
      }))
    return { ...side, figures, standing: figures.filter(({ out }) => !out).length }
  })
})
</script>

<template>
  <div class="columns even">
    <PanelBox v-for="side in sides" :key="side.id" :title="say(side.name)">
      <template #actions>
        <span class="standing strong" :class="side.standing > 0 ? 'good' : 'bad'">
          {{ t('fight.review.standing', { standing: side.standing, count: side.figures.length }) }}
        </span>
      </template>
      <ul class="small">
        <li v-for="figure in side.figures" :key="figure.id" class="row" :class="{ muted: figure.out }">
          <span class="name truncate" :class="{ strong: !figure.out }">{{ nameOf(figure) }}</span>
          <span class="condition grow">{{ dotted(figure.condition) }}</span>
        </li>
      </ul>
    </PanelBox>
  </div>
</template>

<style scoped>
.standing {
  margin-right: 6px;
}
li {
  align-items: baseline;
  padding-block: 1px;
}
.name {
  max-width: 60%;
}
.condition {
  text-align: end;
}
</style>
