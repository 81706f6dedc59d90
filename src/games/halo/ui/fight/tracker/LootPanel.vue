<script setup lang="ts">
import { computed, ref } from 'vue'
import { msg } from '@/core/i18n/message'
import { loaded } from '@/games/halo/rules/ammunition'
import { isUnfamiliar } from '@/games/halo/rules/attacks'
import { isFighting } from '@/games/halo/rules/fight/figures'
import { countOf, lootable, spoilsOf } from '@/games/halo/rules/fight/loot'
import { planLoot } from '@/games/halo/rules/fight/round-plans'
import type { HaloFighter } from '@/games/halo/rules/fight/state'
import { itemsOfKind } from '@/games/halo/rules/items'
import type { Item } from '@/games/halo/rules/sheet'
import EmptyState from '@/ui/kit/EmptyState.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { useFight } from '@/ui/features/fight/context'
import { useArena } from '@/games/halo/ui/fight/arena'
import { dotted, nameOf, say, t } from '@/ui/kit/i18n'

const { fight, act } = useFight('halo')
const arena = useArena()
const chosenId = ref<string | null>(null)

const takers = computed(() =>
  fight.value.fighters.filter((it) => isFighting(it, arena.value.rules)).sort((a, b) => +b.hero - +a.hero),
)
const taker = computed(() => takers.value.find(({ id }) => id === chosenId.value) ?? takers.value[0])
const fallen = computed(() => lootable(fight.value, arena.value.rules).sort((a, b) => +a.hero - +b.hero))

function describe({ sheet }: HaloFighter, item: Item): { name: string; detail: string } {
  const count = countOf(sheet, item)
  const weapon = itemsOfKind(sheet, 'weapon').find(({ uid }) => uid === item.uid)
  const gauge = weapon && loaded(sheet, weapon)
  const foreign =
    weapon &&
    taker.value &&
    weapon.entry.category !== 'melee' &&
    weapon.entry.category !== 'thrown' &&
    isUnfamiliar(taker.value.sheet, weapon.entry)
  return {
    name: count > 1 ? t('halo.block.counted', { name: item.entry.name, count }) : say(item.entry.name),
    detail: dotted([
      ...(gauge ? [`${gauge.left}/${gauge.full}`] : []),
      ...(foreign ? [msg('halo.tracker.enemyWeapon')] : []),
    ]),
  }
}

function take(from: HaloFighter, items: Item[]): void {
  if (!taker.value) return
  const uids = items.map(({ uid }) => uid)
  void act(planLoot(fight.value, taker.value.id, from.id, uids, arena.value))
}
</script>

<template>
  <PanelBox :title="t('halo.tracker.loot')">
    <template v-if="taker && fallen.length > 0" #actions>
      <span class="muted small">{{ t('halo.tracker.taker') }}</span>
      <SelectField
        class="taker"
        :model-value="taker.id"
        :label="t('halo.tracker.taker')"
        :choices="takers.map((it) => ({ value: it.id, text: nameOf(it) }))"
        @update:model-value="chosenId = $event"
      />
    </template>
    <EmptyState v-if="!taker || fallen.length === 0" :text="t('halo.tracker.noLoot')" />
    <ul v-else class="lines">
      <li v-for="from in fallen" :key="from.id" class="spoils row wrap" :aria-label="nameOf(from)">
        <span class="from strong truncate">{{ nameOf(from) }}</span>
        <button
          v-for="item in spoilsOf(from.sheet)"
          :key="item.uid"
          class="tag link"
          :title="t('halo.tracker.giveTo', { name: nameOf(taker) })"
          @click="take(from, [item])"
        >
          {{ describe(from, item).name }} <span class="muted">{{ describe(from, item).detail }}</span>
        </button>
        <button class="button compact quiet" @click="take(from, spoilsOf(from.sheet))">
          {{ t('halo.tracker.takeAll') }}
        </button>
      </li>
    </ul>
  </PanelBox>
</template>

<style scoped>
.taker {
  width: auto;
  max-width: 220px;
}
.spoils {
  gap: var(--space-2);
}
.from {
  max-width: 100%;
  margin-right: 6px;
}
.tag {
  min-height: 26px;
}
</style>
