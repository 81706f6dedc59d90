<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import { areEnemies, findFighter, withStatus } from '@/core/fight/fighters'
import { msg } from '@/core/i18n/message'
import { placeOf } from '@/core/map/placement'
import { isBlast, weaponOf } from '@/games/halo/rules/fight/attack/attack'
import { situationOf } from '@/games/halo/rules/fight/attack/orders'
import { isFighting, whyOut } from '@/games/halo/rules/fight/figures'
import type { HaloFighter, Status } from '@/games/halo/rules/fight/state'
import { COVERS } from '@/games/halo/rules/play/blow'
import EmptyState from '@/ui/kit/EmptyState.vue'
import SelectField, { type Choice } from '@/ui/kit/SelectField.vue'
import { useFight } from '@/ui/features/fight/context'
import { useArena } from '@/games/halo/ui/fight/arena'
import EmptyBlast from '@/games/halo/ui/fight/map/EmptyBlast.vue'
import { nameOf, say, t } from '@/ui/kit/i18n'
import AttackDetails from './AttackDetails.vue'
import AttackResult from './AttackResult.vue'
import AttackSummary from './AttackSummary.vue'
import { useAttempt } from './use-attempt'
import { useDraft, type Way } from './use-order'
import WeaponChoice from './WeaponChoice.vue'
import { armed } from '@/games/halo/rules/fight/vehicles/mounted'

/** `preset` picks the weapon and mode each time it changes; the GM can still pick another. */
const props = defineProps<{ preset?: Way }>()
const emit = defineEmits<{ applied: [] }>()
const attackerId = defineModel<string | null>('attackerId', { default: null })
const targetId = defineModel<string | null>('targetId', { default: null })

const { fight, edit } = useFight('halo')
const arena = useArena()
const root = useTemplateRef('root')

const attacker = computed(() => {
  const found = findFighter(fight.value, attackerId.value ?? fight.value.flow.current[0] ?? null)
  return found && armed(fight.value, found.id)
})
const target = computed(() =>
  targetId.value === attacker.value?.id ? undefined : findFighter(fight.value, targetId.value),
)
const draft = useDraft(attacker, target, () => props.preset)
const attempt = useAttempt(() => draft.order)
const { pending } = attempt

function choiceOf(fighter: HaloFighter): Choice<string | null> {
  const out = whyOut(fighter, arena.value.rules)
  return { value: fighter.id, text: out ? `${nameOf(fighter)} (${say(out)})` : nameOf(fighter) }
}

const nobody = (): Choice<null> => ({ value: null, text: t('halo.attack.choose') })
const attackers = computed(() => [
  ...(attacker.value ? [] : [nobody()]),
  ...fight.value.fighters.map(choiceOf),
])
const targets = computed(() => {
  const own = attacker.value
  const rank = (it: HaloFighter): number =>
    isFighting(it, arena.value.rules) ? Number(!own || !areEnemies(fight.value, own, it)) : 2
  const others = fight.value.fighters.filter((it) => it.id !== own?.id).sort((a, b) => rank(a) - rank(b))
  return [...(target.value ? [] : [nobody()]), ...others.map(choiceOf)]
})
const covers = computed(() => COVERS.map((value) => ({ value, text: t(`halo.cover.${value}`) })))
const isOnMap = (fighter?: HaloFighter): boolean => Boolean(fighter && placeOf(fight.value, fighter))
/** On the map cover depends on where a shot comes from, so the GM corrects it for one attack at a time. */
const mapCovers = computed(() => {
  const isAboard = target.value?.seat !== undefined
  if (!draft.order || !(isAboard || (isOnMap(attacker.value) && isOnMap(target.value)))) return null
  const [{ cover }] = situationOf(fight.value, { ...draft.order, cover: null }, arena.value.rules).targets
  return [
    {
      value: null,
      text: t(isAboard ? 'halo.vehicle.usualCover' : 'halo.map.coverFromMap', {
        cover: msg(`halo.cover.${cover}`),
      }),
    },
    ...covers.value,
  ]
})

function setStance(changes: Partial<Status>): void {
  if (!target.value) return
  const label = msg('halo.attack.stance', { name: target.value.name })
  edit(label, withStatus(fight.value, target.value.id, changes))
}

async function confirm(andRepeat: boolean): Promise<void> {
  await attempt.confirm(andRepeat)
  if (pending.value) return
  draft.forgetDetails()
  emit('applied')
}

/** Puts the keyboard on what comes next: Roll, Apply, or else the choice of a target. */
function focusNext(): void {
  const next =
    root.value?.querySelector<HTMLElement>('[data-next]') ?? root.value?.querySelectorAll('select')[1]
  next?.focus({ preventScroll: true })
}

defineExpose({ focusNext, draft, unapplied: computed(() => pending.value !== null) })

watch(
  [() => attacker.value?.id, () => target.value?.id, () => props.preset, () => draft.point],
  attempt.discard,
)
// The button just pressed goes away, so the keyboard moves to the one that takes its place.
watch(
  () => pending.value !== null,
  async (rolled) => {
    const held = rolled || root.value?.contains(document.activeElement)
    await nextTick()
    if (held) focusNext()
  },
)
</script>

<template>
  <section ref="root" class="attack stack" :aria-label="t('halo.attack.panel')">
    <div class="pair">
      <label class="field">
        <span class="label">{{ t('halo.attack.attacker') }}</span>
        <SelectField
          :model-value="attacker?.id ?? null"
          :label="t('halo.attack.attacker')"
          :choices="attackers"
          @update:model-value="attackerId = $event"
        />
      </label>
      <ArrowRight class="arrow muted" aria-hidden="true" />
      <label class="field">
        <span class="label">{{ t('halo.attack.target') }}</span>
        <SelectField
          :model-value="target?.id ?? null"
          :label="t('halo.attack.target')"
          :choices="targets"
          @update:model-value="targetId = $event"
        />
      </label>
      <div v-if="target" class="stance row">
        <label class="field grow">
          <span class="label">{{ t('halo.cover') }}</span>
          <SelectField
            v-if="mapCovers"
            v-model="draft.details.cover"
            :label="t('halo.attack.coverOnce')"
            :choices="mapCovers"
          />
          <SelectField
            v-else
            :model-value="target.status.cover"
            :label="t('halo.attack.cover')"
            :choices="covers"
            @update:model-value="setStance({ cover: $event })"
          />
        </label>
        <label class="check small">
          <input
            type="checkbox"
            :checked="target.status.aware"
            @change="setStance({ aware: !target.status.aware })"
          />
          {{ t('halo.attack.aware') }}
        </label>
      </div>
    </div>

    <AttackResult v-if="pending" :pending="pending" :attempt="attempt" @confirm="confirm" />
    <template v-else-if="attacker && draft.order">
      <WeaponChoice :attacker="attacker" :draft="draft" />
      <AttackDetails v-model="draft.details" :attacker="attacker" :order="draft.order" />
      <AttackSummary :order="draft.order" @roll="attempt.roll(draft.order, $event)" />
    </template>
    <template v-else-if="attacker && isOnMap(attacker)">
      <WeaponChoice :attacker="attacker" :draft="draft" />
      <EmptyBlast v-if="draft.emptyPoint" :attacker="attacker" :way="draft.way" :point="draft.emptyPoint" />
      <p v-else class="actions muted small">
        {{ t(isBlast(weaponOf(attacker.sheet, draft.way)) ? 'halo.map.aimHint' : 'halo.map.targetHint') }}
      </p>
    </template>
    <EmptyState v-else :text="t(attacker ? 'halo.attack.noTarget' : 'halo.attack.noAttacker')" />
  </section>
</template>

<style scoped>
.attack {
  container: attack / inline-size;
  gap: var(--space-4);
  padding: 8px 12px 0;
  border: 1px solid var(--line);
  background: var(--panel);
}
.attack > .empty {
  margin-bottom: 12px;
}
.attack :deep(.actions) {
  position: sticky;
  bottom: 0;
  z-index: 1;
  margin-inline: -12px;
  padding: 8px 12px;
  border-top: 1px solid var(--line);
  background: var(--raised);
}
/* Keeps what takes the focus from under those buttons. */
.attack :deep(:is(input, select, button, summary):not(.actions *)) {
  scroll-margin-bottom: 110px;
}
.pair {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
  align-items: end;
  gap: var(--space-3);
}
.arrow {
  margin-bottom: 7px;
}
.stance {
  grid-column: 1 / -1;
  align-items: end;
}
.stance .check {
  min-height: 30px;
}
@container attack (width >= 560px) {
  .pair {
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr) minmax(0, 1.25fr);
  }
  .stance {
    grid-column: auto;
  }
}
</style>
