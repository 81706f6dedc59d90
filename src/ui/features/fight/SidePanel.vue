<script setup lang="ts">
import { Eye, EyeOff, Trash2 } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import type { Side } from '@/core/fight/fight'
import { changeSide, removeSide, setHidden } from '@/core/fight/setup'
import { msg, type MessageKey } from '@/core/i18n/message'
import type { Action } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import EmptyState from '@/ui/kit/EmptyState.vue'
import { useRowStops } from '@/ui/kit/row-stops'
import TextField from '@/ui/kit/TextField.vue'
import { say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import AddFighters from './AddFighters.vue'
import { useFight } from './context'
import FighterLine from './FighterLine.vue'

const props = defineProps<{ side: Side }>()
const campaign = useCampaign()
const { fight, edit, editWithUndoOffer } = useFight()
const fighters = computed(() => fight.value.fighters.filter(({ sideId }) => sideId === props.side.id))
useRowStops(useTemplateRef('list'), { row: 'li', entry: 'li', handle: 'li > button:first-of-type' })

function change(what: MessageKey, changes: Partial<Side>): void {
  const { id, name } = { ...props.side, ...changes }
  edit(msg('history.edit', { what: msg(what), name }), changeSide(fight.value, id, changes))
}

function actions(): Action[] {
  const { id, name } = props.side
  const ids = fighters.value.map((it) => it.id)
  const hiding = (hidden: boolean): Action => {
    const label = msg(hidden ? 'fight.hide' : 'fight.reveal', { name })
    return {
      label: say(label),
      icon: hidden ? EyeOff : Eye,
      run: () => edit(label, setHidden(fight.value, ids, hidden)),
    }
  }
  return [
    ...(fighters.value.some(({ hidden }) => !hidden) ? [hiding(true)] : []),
    ...(fighters.value.some(({ hidden }) => hidden) ? [hiding(false)] : []),
    {
      label: t('fight.side.remove'),
      icon: Trash2,
      run: () => editWithUndoOffer(msg('history.removed', { name }), removeSide(fight.value, id)),
    },
  ]
}
</script>

<template>
  <section class="side" :class="{ friendly: side.friendly }" :aria-label="say(side.name)">
    <header class="row wrap">
      <span class="count numeral" :title="t('fight.count', { count: fighters.length })">{{
        fighters.length
      }}</span>
      <TextField
        class="bare numeral"
        required
        :model-value="say(side.name)"
        :label="t('fight.side.name')"
        @update:model-value="change('fight.side.name', { name: $event })"
      />
      <div class="row tags">
        <component :is="campaign.ui.sideTag" v-if="campaign.ui.sideTag" class="points" :fighters="fighters" />
        <span v-if="fight.echo?.sideIds.includes(side.id)" class="tag warn">{{ t('command.echo') }}</span>
        <label class="check small muted" :title="t('fight.side.friendlyDetail')">
          <input
            type="checkbox"
            :checked="side.friendly"
            @change="change('fight.side.friendly', { friendly: !side.friendly })"
          />
          {{ t('fight.side.friendly') }}
        </label>
        <ActionMenu :label="t('common.actionsFor', { name: side.name })" :actions="actions" />
      </div>
    </header>
    <ul v-if="fighters.length > 0" ref="list" class="lines">
      <FighterLine v-for="fighter in fighters" :key="fighter.id" :fighter="fighter" />
    </ul>
    <EmptyState v-else :text="t('fight.side.empty')" />
    <AddFighters :side-id="side.id" />
  </section>
</template>

<style scoped>
.side {
  --tone: var(--bad);
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
  padding: 6px 8px 10px 12px;
  border: 1px solid var(--line);
  border-top: 2px solid var(--tone);
  background: var(--panel);
}
.friendly {
  --tone: var(--tint);
}
header.row {
  justify-content: end;
  gap: 0 var(--space-2);
}
/* In a narrow panel, the tags go under the name rather than cut it. */
header :deep(.input) {
  flex: 1 1 170px;
  width: auto;
  text-overflow: ellipsis;
}
.tags {
  gap: var(--space-2);
}
.count {
  color: var(--tone);
}
.points,
.check {
  white-space: nowrap;
}
ul {
  position: relative;
  max-height: max(52vh, 440px);
  overflow-y: auto;
}
</style>
