<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { Fight } from '@/core/fight/fight'
import { msg } from '@/core/i18n/message'
import type { RecordOf } from '@/core/records/records'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import { dotted, t } from '@/ui/kit/i18n'
import { fightName, useFights } from './fights'
import PhaseTag from './PhaseTag.vue'

defineProps<{ fights: readonly RecordOf<'fight'>[] }>()
const { menuFor } = useFights()

const strengths = ({ sides, fighters }: Fight): string =>
  dotted(
    sides.map(({ id, name }) =>
      msg('fight.strength', { name, count: fighters.filter(({ sideId }) => sideId === id).length }),
    ),
  )
</script>

<template>
  <ul class="lines">
    <li v-for="{ id, data } in fights" :key="id" class="row">
      <div class="grow">
        <RouterLink class="name link strong truncate" :to="{ name: 'fight', params: { id } }">
          {{ fightName(data) }}
        </RouterLink>
        <p class="muted small truncate">{{ strengths(data) }}</p>
      </div>
      <PhaseTag :fight="data" />
      <ActionMenu
        :label="t('common.actionsFor', { name: fightName(data) })"
        :actions="() => menuFor(id, data)"
      />
    </li>
  </ul>
</template>

<style scoped>
.name {
  display: block;
  font-size: var(--text-5);
}
.name:not(:hover) {
  color: var(--text);
  text-decoration: none;
}
</style>
