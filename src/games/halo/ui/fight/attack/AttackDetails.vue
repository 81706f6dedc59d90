<script setup lang="ts">
import { computed } from 'vue'
import { fighterOf } from '@/core/fight/fighters'
import { placeOf } from '@/core/map/placement'
import {
  circumstancesFor,
  isBlast,
  isMelee,
  weaponOf,
  type DeclaredAttack,
} from '@/games/halo/rules/fight/attack/attack'
import { isBare, ticksOf } from '@/games/halo/rules/fight/attack/exchange'
import { spreadOf } from '@/games/halo/rules/fight/map/areas'
import type { HaloFighter } from '@/games/halo/rules/fight/state'
import { COVERS } from '@/games/halo/rules/play/blow'
import { BODY_PARTS } from '@/games/halo/rules/vocabulary'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import ToggleGroup from '@/ui/kit/ToggleGroup.vue'
import { useFight } from '@/ui/features/fight/context'
import { useArena } from '@/games/halo/ui/fight/arena'
import { MODIFIER_RANGE, situationKey } from '@/games/halo/ui/play/situation'
import SituationTicks from '@/games/halo/ui/play/SituationTicks.vue'
import { dotted, nameOf, signed, t } from '@/ui/kit/i18n'
import { correcting, type Details } from './use-order'

/** What only the table knows: who else is in the blast, the aim, and the circumstances. */
const props = defineProps<{ attacker: HaloFighter; order: DeclaredAttack }>()
const details = defineModel<Details>({ required: true })

const { fight } = useFight('halo')
const arena = useArena()

const weapon = computed(() => weaponOf(props.attacker.sheet, props.order))
const mark = computed(() => fighterOf(fight.value, props.order.targetId))
/** The map then fills in the area and the cover, which the GM need only correct. */
const isOnMap = computed(() => [props.attacker, mark.value].every((it) => placeOf(fight.value, it)))
const spread = computed(() => spreadOf(props.attacker, props.order, arena.value.rules))
const nearby = computed(() =>
  fight.value.fighters
    .filter(({ id, sheet }) => id !== props.order.targetId && !sheet.state.dead)
    .sort((a, b) => Number(b.sideId === mark.value.sideId) - Number(a.sideId === mark.value.sideId))
    .map((it) => ({ value: it.id, text: nameOf(it) })),
)
const aims = computed(() => {
  const { sheet } = mark.value
  const parts = BODY_PARTS.map((value) => {
    const part = t(`halo.bodyPart.${value}`)
    return { value, text: isBare(sheet, value) ? t('halo.attack.bare', { part }) : part }
  })
  return [{ value: null, text: t('halo.attack.anywhere') }, ...parts]
})
const covers = computed(() => [
  { value: null, text: t('halo.attack.coverAsUsual') },
  ...COVERS.map((value) => ({ value, text: t(`halo.cover.${value}`) })),
])
const circumstances = computed(() =>
  circumstancesFor(weapon.value).map((value) => ({
    value,
    text: `${t(`halo.table.attack.${value}`)} ${signed(arena.value.rules.tables[`attack.${value}`].value)}`,
  })),
)
const ticks = computed(() => ticksOf({ sheet: props.attacker.sheet, rules: arena.value.rules }, props.order))
const ticked = computed(() => ticks.value.filter(({ index }) => props.order.ticked?.includes(index)))
const tickedKeys = computed(() => ticked.value.map(({ term }) => situationKey(term)))
/** What counts stays in view while the section is folded. */
const inForce = computed(() => {
  const { aim, exposed, modifier, cover = null, circumstances: counted } = props.order
  return [
    ...(aim && !isBlast(weapon.value) ? [t('halo.attack.aimed', { part: t(`halo.bodyPart.${aim}`) })] : []),
    ...(exposed ? [t('halo.attack.exposed')] : []),
    ...(cover === null || isOnMap.value || isMelee(weapon.value)
      ? []
      : [t('common.labelled', { label: t('halo.cover'), value: t(`halo.cover.${cover}`) })]),
    ...circumstances.value.flatMap(({ value, text }) => (counted?.includes(value) ? text : [])),
    ...ticked.value.map(({ term }) => dotted([term.ignored ?? term.label]) + ` ${signed(term.amount)}`),
    ...(modifier ? [signed(modifier)] : []),
  ]
})

const set = (changes: Partial<Details>): void => void (details.value = { ...details.value, ...changes })
const setBystanders = (ids: string[]): void =>
  set({ bystanderIds: correcting(details.value.bystanderIds, props.order.bystanderIds ?? [], ids) })
</script>

<template>
  <div v-if="weapon && isBlast(weapon) && !isOnMap && nearby.length > 0" class="field">
    <span class="label">{{ t('halo.attack.blast', { metres: weapon.entry.blastRadius }) }}</span>
    <ToggleGroup
      :model-value="order.bystanderIds ?? []"
      :label="t('halo.attack.blast', { metres: weapon.entry.blastRadius })"
      :choices="nearby"
      @update:model-value="setBystanders"
    />
  </div>
  <details>
    <summary>
      <span class="label">{{ t('halo.attack.details') }}</span>
      <span class="counted small warn">{{ dotted(inForce) }}</span>
    </summary>
    <div class="stack tight">
      <div class="row wrap end">
        <label v-if="!isBlast(weapon)" class="aim field">
          <span class="label">{{
            t('halo.attack.aim', { amount: arena.rules.tables['attack.aim'].value })
          }}</span>
          <SelectField
            :model-value="details.aim"
            :label="t('halo.attack.aim', { amount: arena.rules.tables['attack.aim'].value })"
            :choices="aims"
            @update:model-value="set({ aim: $event })"
          />
        </label>
        <label v-if="!isMelee(weapon) && !isOnMap" class="aim field">
          <span class="label">{{ t('halo.attack.coverOnce') }}</span>
          <SelectField
            :model-value="details.cover"
            :label="t('halo.attack.coverOnce')"
            :choices="covers"
            @update:model-value="set({ cover: $event })"
          />
        </label>
        <LabelledNumber
          :model-value="details.modifier"
          :label="t('halo.play.modifier')"
          v-bind="MODIFIER_RANGE"
          @update:model-value="set({ modifier: $event })"
        />
        <label class="check small">
          <input type="checkbox" :checked="details.exposed" @change="set({ exposed: !details.exposed })" />
          {{ t('halo.attack.exposed') }}
        </label>
      </div>
      <ToggleGroup
        :model-value="order.circumstances ?? []"
        :label="t('halo.table.attack')"
        :choices="circumstances"
        @update:model-value="
          set({ circumstances: correcting(details.circumstances, order.circumstances ?? [], $event) })
        "
      />
      <SituationTicks
        :model-value="tickedKeys"
        :terms="ticks.map(({ term }) => term)"
        @update:model-value="set({ ticked: correcting(details.ticked, tickedKeys, $event) })"
      />
      <div v-if="isOnMap && spread > 0" class="field">
        <span class="label">{{ t('halo.map.inArea', { metres: spread }) }}</span>
        <ToggleGroup
          :model-value="order.bystanderIds ?? []"
          :label="t('halo.map.inArea', { metres: spread })"
          :choices="nearby"
          @update:model-value="setBystanders"
        />
      </div>
    </div>
  </details>
</template>

<style scoped>
summary {
  padding-block: 2px;
  color: var(--muted);
  cursor: pointer;
}
.counted {
  margin-left: 8px;
}
.aim {
  flex: 1 1 150px;
}
details > div {
  padding-top: 4px;
}
</style>
