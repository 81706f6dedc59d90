<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import { copyOf } from '@/core/catalogue/entry'
import { msg, type Label } from '@/core/i18n/message'
import { listedOfKind } from '@/core/catalogue/pack'
import { addCopy, removeCopy } from '@/games/halo/rules/build'
import { fatigueStage } from '@/games/halo/rules/fatigue'
import { nameHandicap } from '@/games/halo/rules/handicaps'
import { placeHandicap, removeHandicap, severityAt, vitalState } from '@/games/halo/rules/health'
import type { Action } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { say, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'

/** `terse` leaves the words off the button that adds a condition. */
defineProps<{ terse?: boolean }>()

const { sheet, subject, catalogue, change, play } = useSheet()
const vital = computed(() => vitalState(subject.value))
const stage = computed(() => fatigueStage(subject.value))

const removable = computed(() => [
  ...sheet.value.state.handicaps.map((it) => ({
    uid: it.uid,
    name: nameHandicap(it),
    remove: removeHandicap,
  })),
  ...sheet.value.state.conditions.map(({ uid, entry }) => ({
    uid,
    name: entry.name as Label,
    remove: removeCopy,
  })),
])

const conditions = (): Action[] =>
  listedOfKind(catalogue.value, 'condition')
    .filter(({ entry }) => !sheet.value.state.conditions.some((active) => active.entry.id === entry.id))
    .map((listed) => ({
      label: say(listed.entry.name),
      run: () =>
        change(
          msg('history.added', { name: listed.entry.name }),
          addCopy(sheet.value, copyOf(listed), newId),
        ),
    }))
</script>

<template>
  <div class="ailments row wrap">
    <span v-if="vital !== 'standing'" class="tag bad strong">{{ t(`halo.vitalState.${vital}`) }}</span>
    <span v-if="stage !== 'fresh'" class="tag warn">{{ t(`halo.fatigueStage.${stage}`) }}</span>
    <button
      v-for="threshold in sheet.state.unplacedHandicaps"
      :key="threshold"
      class="tag warn link"
      @click="play(msg('halo.die.location'), placeHandicap(sheet, threshold, null, newId))"
    >
      {{ t('halo.party.place', { handicap: msg(`halo.thresholdEffect.${severityAt(threshold)}`) }) }}
    </button>
    <button
      v-for="{ uid, name, remove } in removable"
      :key="uid"
      class="tag warn link"
      :aria-label="t('common.remove', { name })"
      @click="change(msg('history.removed', { name }), remove(sheet, uid), { offerUndo: true })"
    >
      {{ say(name) }}<X />
    </button>
    <ActionMenu :label="t('halo.kind.condition')" :actions="conditions">
      <button class="tag muted link" :aria-label="t('halo.kind.condition')" :title="t('halo.kind.condition')">
        <Plus />{{ terse ? '' : t('halo.kind.condition') }}
      </button>
    </ActionMenu>
  </div>
</template>

<style scoped>
.ailments {
  align-content: start;
  gap: var(--space-2);
}
.tag {
  min-height: 24px;
}
.tag svg.lucide {
  width: 12px;
  height: 12px;
}
</style>
