<script setup lang="ts">
import { RefreshCw, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { sourceOf } from '@/core/catalogue/entry'
import { labelled, msg, type MessageKey } from '@/core/i18n/message'
import {
  ammunitionOf,
  canReload,
  planSheetReload,
  setLeft,
  setSpares,
  weaponState,
  withWeaponState,
} from '@/games/skirmish/rules/ammunition'
import { mountOf, removeWeapon } from '@/games/skirmish/rules/build'
import { REPAIRS, type Carried, type Sheet } from '@/games/skirmish/rules/sheet'
import { weaponNotes, weaponRanges, weaponTraits } from '@/games/skirmish/rules/stat-block'
import { planReload } from '@/games/skirmish/rules/fight/movement'
import IconButton from '@/ui/kit/IconButton.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import { choicesOf, dotted, say, t } from '@/ui/kit/i18n'
import { useActInFight } from '@/ui/features/miniatures/figure-in-fight'
import SupplyTrack from './SupplyTrack.vue'
import { useSheet } from './use-sheet'

const props = defineProps<{ weapon: Carried }>()
defineEmits<{ edit: [] }>()

const { id, sheet, rules, change, act } = useSheet()
const actInFight = useActInFight('skirmish', id)
const entry = computed(() => props.weapon.entry)
const supply = computed(() => ammunitionOf(sheet.value, props.weapon))
const mount = computed(() => mountOf(sheet.value, props.weapon))
const repair = computed(() => weaponState(sheet.value, props.weapon.uid).repair)
const leftKey = computed(() =>
  supply.value.feed === 'magazine' ? 'skirmish.sheet.magazine' : 'skirmish.sheet.rounds',
)

const named = (what: MessageKey): string => say(labelled(entry.value.name, msg(what)))
const set = (what: MessageKey, next: Sheet): void => change(labelled(entry.value.name, msg(what)), next)

function reload(): void {
  actInFight(
    (fight, figureId) => planReload(fight, figureId, props.weapon, rules.value),
    () => act(planSheetReload(sheet.value, props.weapon)),
  )
}

function remove(): void {
  change(msg('history.removed', { name: entry.value.name }), removeWeapon(sheet.value, props.weapon.uid), {
    offerUndo: true,
  })
}
</script>

<template>
  <li class="stack tight">
    <div class="row">
      <div class="grow">
        <div class="row wrap">
          <button
            class="name link strong anywhere"
            :aria-label="t('common.edit', { name: entry.name })"
            :title="say(entry.description)"
            @click="$emit('edit')"
          >
            {{ say(entry.name) }}
          </button>
          <span v-if="mount !== 'hand'" class="tag">{{ t(`skirmish.mount.${mount}`) }}</span>
          <span v-for="(note, index) in weaponNotes(sheet, weapon)" :key="index" class="tag warn">{{
            say(note)
          }}</span>
        </div>
        <p class="muted small">
          {{
            dotted([
              msg(`skirmish.category.${entry.category}`),
              ...weaponRanges(entry),
              ...weaponTraits(entry),
            ])
          }}
        </p>
      </div>
      <p class="damage">
        <span class="label">{{ t('skirmish.field.damage') }}</span>
        <span class="numeral">{{ entry.damage }}</span>
      </p>
      <SourceBadge :source="sourceOf(entry, 'damage')" />
      <IconButton :icon="Trash2" :label="t('common.remove', { name: entry.name })" @click="remove" />
    </div>
    <div v-if="supply.capacity > 0 || mount !== 'hand'" class="supply row wrap">
      <SupplyTrack
        :caption="t(leftKey)"
        :label="named(leftKey)"
        :left="supply.left"
        :max="supply.capacity"
        @set="set(leftKey, setLeft(sheet, weapon, $event))"
      />
      <SupplyTrack
        :caption="t('skirmish.sheet.spares')"
        :label="named('skirmish.sheet.spares')"
        :left="supply.spares"
        :max="supply.maxSpares"
        @set="set('skirmish.sheet.spares', setSpares(sheet, weapon, $event))"
      />
      <button
        v-if="canReload(sheet, weapon)"
        class="button compact"
        :aria-label="named('skirmish.sheet.reload')"
        @click="reload"
      >
        <RefreshCw />{{ t('skirmish.sheet.reload') }}
      </button>
      <SelectField
        v-if="mount !== 'hand' || repair !== 'working'"
        class="repair fitted"
        :model-value="repair"
        :label="named('skirmish.sheet.state')"
        :choices="choicesOf(REPAIRS, 'skirmish.repair')"
        @update:model-value="
          set('skirmish.sheet.state', withWeaponState(sheet, weapon.uid, { repair: $event }))
        "
      />
    </div>
  </li>
</template>

<style scoped>
.damage {
  display: grid;
  justify-items: center;
}
.damage .numeral {
  font-size: var(--text-7);
  line-height: 1;
}
.supply {
  gap: var(--space-1) var(--space-6);
  min-height: 28px;
}
.supply .repair {
  margin-left: auto;
}
</style>
