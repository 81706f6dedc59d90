<script setup lang="ts">
import { uniq } from 'es-toolkit/array'
import { computed } from 'vue'
import { withStatus } from '@/core/fight/fighters'
import { placeOf } from '@/core/map/placement'
import { msg, type Label } from '@/core/i18n/message'
import { groupOf, initiativeOf } from '@/games/halo/rules/fight/initiative'
import type { HaloFighter } from '@/games/halo/rules/fight/state'
import { setCover, setSurprised } from '@/games/halo/rules/fight/turns'
import { COVERS, type Cover } from '@/games/halo/rules/play/blow'
import EmptyState from '@/ui/kit/EmptyState.vue'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { useFight } from '@/ui/features/fight/context'
import { useArena } from '@/games/halo/ui/fight/arena'
import { MODIFIER_RANGE } from '@/games/halo/ui/play/situation'
import { nameOf, say, t } from '@/ui/kit/i18n'

const { fight, edit } = useFight('halo')
const arena = useArena()

const sides = computed(() =>
  fight.value.sides.flatMap(({ id, name }) => {
    const members = fight.value.fighters.filter(({ sideId }) => sideId === id)
    const rollers = members.flatMap((leader) => {
      const group = groupOf(fight.value, leader)
      const names = { name: nameOf(leader), others: group.length - 1 }
      return group[0] === leader ? [{ leader, group, name: t('halo.tracker.andGroup', names) }] : []
    })
    return members.length > 0 ? [{ id, name, members, rollers }] : []
  }),
)

/** What a checkbox shows for several figures. */
function surprise(figures: HaloFighter[]): object {
  const count = figures.filter(({ status }) => status.surprised).length
  const checked = count === figures.length
  const ids = figures.map(({ id }) => id)
  return {
    checked,
    indeterminate: count > 0 && !checked,
    onChange: () => edit(msg('halo.tracker.surprise'), setSurprised(fight.value, ids, !checked)),
  }
}

/** A map says what cover its figures have. */
const hasOwnCover = (figures: HaloFighter[]): boolean => figures.some((it) => !placeOf(fight.value, it))

/** The same for a list of covers. It shows a dash while they differ. */
function cover(figures: HaloFighter[], name: Label): Parameters<typeof SelectField<Cover | null>>[0] {
  const [first, ...others] = uniq(figures.map(({ status }) => status.cover))
  const shared = others.length === 0 ? (first ?? null) : null
  const ids = figures.map(({ id }) => id)
  return {
    modelValue: shared,
    label: t('halo.tracker.coverOf', { name }),
    choices: [
      ...(shared === null ? [{ value: null, text: '–' }] : []),
      ...COVERS.map((value) => ({ value, text: t(`halo.cover.${value}`) })),
    ],
    'onUpdate:modelValue': (value) => edit(msg('halo.cover'), setCover(fight.value, ids, value ?? 0)),
  }
}
</script>

<template>
  <PanelBox v-if="sides.length > 0" :title="t('halo.tracker.opening')">
    <div class="columns even">
      <table v-for="side in sides" :key="side.id" class="table small">
        <thead>
          <tr>
            <th class="strong">{{ say(side.name) }}</th>
            <th class="narrow">
              <label class="check label">
                <input
                  type="checkbox"
                  v-bind="surprise(side.members)"
                  :aria-label="t('halo.tracker.surprisedOf', { name: side.name })"
                />
                {{ t('halo.tracker.surprised') }}
              </label>
            </th>
            <th v-if="hasOwnCover(side.members)" class="cover">
              <span class="label">{{ t('halo.cover') }}</span>
              <SelectField v-bind="cover(side.members, side.name)" />
            </th>
            <th class="narrow label">{{ t('halo.play.modifier') }}</th>
            <th class="narrow label">{{ t('halo.initiative') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ leader, group, name } in side.rollers" :key="leader.id">
            <td>{{ name }}</td>
            <td>
              <input
                type="checkbox"
                v-bind="surprise(group)"
                :aria-label="t('halo.tracker.surprisedOf', { name })"
              />
            </td>
            <td v-if="hasOwnCover(side.members)" class="cover">
              <SelectField v-if="hasOwnCover(group)" v-bind="cover(group, name)" />
            </td>
            <td class="narrow">
              <NumberField
                v-bind="MODIFIER_RANGE"
                :model-value="leader.status.initiativeModifier"
                :label="t('halo.tracker.modifierOf', { name })"
                @update:model-value="
                  edit(msg('halo.initiative'), withStatus(fight, leader.id, { initiativeModifier: $event }))
                "
              />
            </td>
            <td class="narrow numeral">
              <ExplainedNumber :explained="initiativeOf(leader, arena.rules)" modifier />
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </PanelBox>
  <EmptyState v-else :text="t('fight.side.empty')" />
</template>

<style scoped>
.columns {
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 450px), 1fr));
  column-gap: clamp(var(--space-6), 3cqw, var(--space-8));
}
/* A minion's name needs the room, since its number is at its end. */
.table :is(th, td) {
  padding-inline: 3px;
}
th.label,
th > .label {
  letter-spacing: 0.02em;
}
th > .check {
  gap: var(--space-2);
}
.table td {
  padding-block: 2px;
}
td > [type='checkbox'] {
  display: block;
}
.cover {
  width: 112px;
}
.table :deep(.input) {
  min-height: 26px;
}
</style>
