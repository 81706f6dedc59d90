<script setup lang="ts">
import { computed, useId } from 'vue'
import { msg, type Label } from '@/core/i18n/message'
import { loaded } from '@/games/halo/rules/ammunition'
import { armsOf, attacksWith, weaponName, weaponOf } from '@/games/halo/rules/fight/attack/attack'
import { oddsOf } from '@/games/halo/rules/fight/attack/odds'
import { situationOf } from '@/games/halo/rules/fight/attack/orders'
import { weaponUnmet } from '@/games/halo/rules/fight/budget'
import { positionUnmet } from '@/games/halo/rules/fight/map/line-of-fire'
import type { HaloFighter } from '@/games/halo/rules/fight/state'
import { unitsLeft } from '@/games/halo/rules/items'
import type { Item } from '@/games/halo/rules/sheet'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { useFight } from '@/ui/features/fight/context'
import { useArena } from '@/games/halo/ui/fight/arena'
import { dotted, say, t } from '@/ui/kit/i18n'
import { measured, MEASURES } from './figures'
import type { Draft, Way } from './use-order'
import { isMounted } from '@/games/halo/rules/fight/vehicles/mounted'

/** Each weapon with its odds against the target, and the fire modes of the one picked. */
const props = defineProps<{ attacker: HaloFighter; draft: Draft }>()

const { fight } = useFight('halo')
const arena = useArena()
const name = useId()

function notesOn(weapon: Item<'weapon'>, { twice }: Way): Label[] {
  const { sheet } = props.attacker
  const supply = loaded(sheet, weapon)
  return [
    ...(isMounted(weapon) ? [msg('halo.vehicle.mounted')] : []),
    ...(supply ? [`${supply.left}/${supply.full}`] : []),
    // The odds are those of both shots, except for the chance to hit.
    ...(twice ? [msg('halo.attack.twice')] : []),
    ...(weapon.entry.category === 'thrown' ? [`×${unitsLeft(sheet, weapon)}`] : []),
    ...(weapon.place !== 'equipped' && weaponUnmet(props.attacker, weapon).length > 0
      ? [msg('halo.attack.carried')]
      : []),
  ]
}

const rows = computed(() =>
  armsOf(props.attacker.sheet).map((weapon) => {
    const picked = (weapon?.uid ?? null) === props.draft.way.weaponUid
    const way = picked ? props.draft.way : props.draft.usualWay(weapon)
    const order = props.draft.orderWith(way)
    const isPossible = order && positionUnmet(fight.value, order, arena.value.rules).length === 0
    const situation = order && (picked || isPossible) && situationOf(fight.value, order, arena.value.rules)
    return {
      way,
      picked,
      odds:
        situation && oddsOf(situation.attacker.sheet, situation.attack, situation.targets[0], arena.value),
      label: weaponName(props.attacker.sheet, way),
      notes: weapon ? notesOn(weapon, way) : [],
    }
  }),
)

const ways = computed(() => attacksWith(weaponOf(props.attacker.sheet, props.draft.way)))
const modes = computed(() =>
  ways.value.flatMap((value) =>
    value.mode ? { value, text: t(value.twice ? 'halo.attack.twice' : `halo.fireMode.${value.mode}`) } : [],
  ),
)
const isPicked = ({ mode, twice }: Way): boolean =>
  mode === props.draft.way.mode && !twice === !props.draft.way.twice
</script>

<template>
  <table class="table">
    <thead>
      <tr>
        <th scope="col" class="label">{{ t('halo.attack.weapon') }}</th>
        <th
          v-for="it in MEASURES"
          :key="it"
          scope="col"
          class="label figure"
          :title="t(`halo.attack.odds.${it}.meaning`)"
        >
          {{ t(`halo.attack.odds.${it}`) }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in rows" :key="row.way.weaponUid ?? ''" :class="{ picked: row.picked }">
        <td>
          <label class="check">
            <input type="radio" :name="name" :checked="row.picked" @change="draft.choose(row.way)" />
            <span>
              {{ say(row.label) }} <span class="notes muted small">{{ dotted(row.notes) }}</span>
            </span>
          </label>
        </td>
        <td
          v-for="it in MEASURES"
          :key="it"
          class="figure"
          :class="{ muted: !row.odds || row.odds[it] === 0 }"
        >
          {{ row.odds ? measured(row.odds, it) : '–' }}
        </td>
      </tr>
    </tbody>
  </table>
  <SegmentedField
    v-if="modes.length > 1"
    :model-value="ways.find(isPicked) ?? ways[0]"
    :label="t('halo.attack.mode')"
    :choices="modes"
    @update:model-value="draft.choose"
  />
</template>

<style scoped>
tbody tr {
  position: relative;
  font-size: var(--text-3);
}
tbody tr:hover {
  background: var(--hover);
}
tbody tr.picked {
  background: var(--wash);
  font-weight: 600;
}
.table td {
  padding-block: 1px;
}
.table :is(th, td):is(:first-child, :last-child) {
  padding-inline: 4px;
}
/* The whole row picks the weapon. */
label::after {
  content: '';
  position: absolute;
  inset: 0;
}
.notes {
  display: inline-block;
  font-weight: 400;
}
.table .figure {
  width: 1%;
  font-variant-numeric: tabular-nums;
  text-align: end;
  white-space: nowrap;
}
@container attack (width < 400px) {
  .table .figure {
    padding-inline: 3px;
    letter-spacing: 0;
  }
}
</style>
