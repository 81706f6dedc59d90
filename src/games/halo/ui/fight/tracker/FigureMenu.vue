<script setup lang="ts">
import { useRouter } from 'vue-router'
import { withStatus } from '@/core/fight/fighters'
import { setHidden } from '@/core/fight/setup'
import { msg, type Label } from '@/core/i18n/message'
import { isFighting } from '@/games/halo/rules/fight/figures'
import { groupOf, tiedAhead, winTie } from '@/games/halo/rules/fight/initiative'
import { disengage, meleeOf } from '@/games/halo/rules/fight/melee'
import { planRemoval, planWithdrawal } from '@/games/halo/rules/fight/round-plans'
import type { HaloFight, Status } from '@/games/halo/rules/fight/state'
import type { Action } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import { useFight } from '@/ui/features/fight/context'
import { say, t } from '@/ui/kit/i18n'
import { useFighter } from './use-fighter'
import { putOut } from '@/games/halo/rules/fight/vehicles/boarding'
import { isVehicle } from '@/games/halo/rules/machines'

const props = defineProps<{ id: string }>()
const emit = defineEmits<{ details: []; act: [] }>()

const router = useRouter()
const { characterIdOf } = useFight('halo')
const { fight, arena, fighter, name, edit, act } = useFighter(props.id)

const editing = (label: Label, next: () => HaloFight): Action => ({
  label: say(label),
  run: () => edit(label, next()),
})
const leaving = (label: Label, ids: string[], how: Status['withdrawn']): Action => ({
  label: say(label),
  run: () => act(planWithdrawal(fight.value, ids, how, label)),
})

function actions(): Action[] {
  const { id, hidden, status, sheet, seat } = fighter.value
  const characterId = characterIdOf(fighter.value)
  const { rules } = arena.value
  const fighting = isFighting(fighter.value, rules)
  const group = groupOf(fight.value, fighter.value).flatMap((it) => (isFighting(it, rules) ? [it.id] : []))
  const canSurrender = fighting && !isVehicle(sheet)
  const tied = tiedAhead(fight.value, id)
  return [
    { label: t('halo.tracker.details'), run: () => emit('details') },
    characterId !== null && {
      label: t('fight.openSheet'),
      run: () => router.push({ name: 'character', params: { id: characterId, tab: 'play' } }),
    },
    fighting && { label: t('halo.tracker.actWith', { name: name.value }), run: () => emit('act') },
    tied && editing(msg('halo.tracker.winTie', { name: tied.name }), () => winTie(fight.value, id)),
    meleeOf(fight.value, id) && editing(msg('halo.tracker.disengage'), () => disengage(fight.value, id)),
    editing(msg(hidden ? 'halo.tracker.reveal' : 'halo.tracker.hide'), () =>
      setHidden(fight.value, [id], !hidden),
    ),
    fighting &&
      isVehicle(sheet) &&
      editing(msg(status.stockCrew ? 'halo.vehicle.park' : 'halo.vehicle.man'), () =>
        withStatus(fight.value, id, { stockCrew: !status.stockCrew }),
      ),
    seat && editing(msg('halo.vehicle.putOut'), () => putOut(fight.value, id)),
    canSurrender && leaving(msg('halo.tracker.surrender'), [id], 'surrendered'),
    canSurrender && group.length > 1 && leaving(msg('halo.tracker.groupSurrenders'), group, 'surrendered'),
    fighting && leaving(msg('halo.tracker.leave'), [id], 'fled'),
    status.withdrawn !== null && leaving(msg('halo.tracker.comeBack'), [id], null),
    { label: t('fight.removeFighter'), run: () => act(planRemoval(fight.value, id, arena.value)) },
  ].filter((action) => typeof action === 'object')
}
</script>

<template>
  <ActionMenu :label="t('common.actionsFor', { name })" :actions="actions" />
</template>
