<script setup lang="ts">
import { CopyPlus, Crown, Trash2, UserMinus } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { Squad } from '@/core/campaign/cast'
import { columnText } from '@/core/game/game'
import { useSquadEdits } from '@/ui/features/cast/squads'
import type { Action } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import PortraitImage from '@/ui/features/workspace/PortraitImage.vue'
import { dotted, nameOf, say, t } from '@/ui/kit/i18n'
import { useBulk } from '@/ui/features/cast/bulk'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { emblemOf } from '@/core/emblem/emblem'
import { useBands, type BandMember } from './bands'

const props = defineProps<{ member: BandMember; squad: Squad; leaderLabel: string }>()

const campaign = useCampaign()
const bands = useBands()
const bulk = useBulk()
const { change } = useSquadEdits(() => props.squad)

const name = computed(() => nameOf(props.member))
const leads = computed(() => props.squad.leaderId === props.member.id)
const glance = computed(() => campaign.game.glance(props.member.sheet, campaign.current.ruleset))
const cells = computed(() =>
  campaign.game.columns.flatMap((column) => {
    const figure = glance.value.figures[column.key]
    return figure === undefined ? [] : { ...column, text: say(columnText(figure)) }
  }),
)
const words = computed(() => cells.value.flatMap(({ kind, text }) => (kind === 'text' && text) || []))

function actions(): Action[] {
  const { id, name, sheet } = props.member
  const another = (): void => bands.enlist([{ name, sheet: campaign.game.healed(sheet) }], props.squad.id)
  return [
    { label: t('bands.oneMore'), icon: CopyPlus, run: another },
    {
      label: t('bands.leave'),
      icon: UserMinus,
      run: () => bulk.move([id], { campaignId: campaign.id, squad: null }),
    },
    { label: t('common.delete'), icon: Trash2, run: () => bulk.remove([id]) },
  ]
}
</script>

<template>
  <li :data-accent="glance.accent">
    <div class="main row">
      <PortraitImage :portrait-id="member.portraitId" :emblem="emblemOf(campaign.game, member.id, member)" />
      <div class="who grow">
        <RouterLink class="link strong plain" :to="{ name: 'character', params: { id: member.id } }">{{
          name
        }}</RouterLink>
        <span v-if="leads" class="lead label accent">{{ leaderLabel }}</span>
        <p class="muted small truncate">{{ dotted([...glance.traits, ...words]) }}</p>
      </div>
      <dl class="row snug">
        <template v-for="cell in cells" :key="cell.key">
          <div v-if="cell.kind !== 'text'" :title="say(cell.label)">
            <dt class="label">{{ say(cell.short) }}</dt>
            <dd class="numeral">{{ cell.text }}</dd>
          </div>
        </template>
      </dl>
      <div class="row snug">
        <IconButton
          :icon="Crown"
          :label="t('common.labelled', { label: leaderLabel, value: name })"
          :aria-pressed="leads"
          @click="change(leaderLabel, { leaderId: leads ? null : member.id })"
        />
        <ActionMenu :label="t('common.actionsFor', { name })" :actions="actions" />
      </div>
    </div>
    <div class="more"><slot /></div>
  </li>
</template>

<style scoped>
li {
  --size: 34px;
}
.lead {
  margin-left: 8px;
}
dl > div {
  min-width: 30px;
  padding-inline: 2px;
  white-space: nowrap;
  text-align: center;
}
dt.label {
  font-size: var(--text-1);
}
dd.numeral {
  font-size: var(--text-5);
}
.more {
  padding-left: 42px;
}
@container screen (width < 660px) {
  .main > :first-child {
    display: none;
  }
  .more {
    padding-left: 0;
  }
}
@container screen (width < 400px) {
  .main {
    flex-wrap: wrap;
  }
  .who {
    flex-basis: 100%;
  }
}
</style>
