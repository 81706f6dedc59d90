<script setup lang="ts">
import { BrickWall, Check } from '@lucide/vue'
import { computed } from 'vue'
import { msg } from '@/core/i18n/message'
import { placeOf } from '@/core/map/placement'
import { groupOf } from '@/games/halo/rules/fight/initiative'
import { setCover } from '@/games/halo/rules/fight/turns'
import { COVERS } from '@/games/halo/rules/play/blow'
import type { Action } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import { t } from '@/ui/kit/i18n'
import { useFighter } from './use-fighter'

/** A figure's cover, and whether it sees attacks coming. */
const props = defineProps<{ id: string }>()
const { fight, fighter, name, edit, setStatus } = useFighter(props.id)
/** The map then says what cover it has, against each attack. */
const isOnMap = computed(() => placeOf(fight.value, fighter.value) !== null)

function actions(): Action[] {
  const { cover, aware } = fighter.value.status
  const group = groupOf(fight.value, fighter.value)
  const ids = group.map(({ id }) => id)
  return [
    ...(isOnMap.value ? [] : COVERS).map((value) => ({
      label: t(value ? `halo.cover.${value}` : 'halo.tracker.noCover'),
      icon: value === cover ? Check : undefined,
      run: () => setStatus(msg('halo.cover'), { cover: value }),
    })),
    !isOnMap.value &&
      group.some(({ status }) => status.cover !== cover) && {
        label: t('halo.tracker.coverForGroup'),
        run: () => edit(msg('halo.tracker.coverForGroup'), setCover(fight.value, ids, cover)),
      },
    {
      label: t(aware ? 'halo.tracker.makeUnaware' : 'halo.tracker.makeAware'),
      run: () => setStatus(msg('halo.tracker.awareness'), { aware: !aware }),
    },
  ].filter((action) => typeof action === 'object')
}
</script>

<template>
  <ActionMenu :label="t('halo.tracker.coverOf', { name })" :actions="actions">
    <IconButton
      :icon="BrickWall"
      :label="t('halo.tracker.coverOf', { name })"
      :class="{ lit: fighter.status.cover && !isOnMap }"
    />
  </ActionMenu>
</template>
