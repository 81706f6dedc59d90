<script setup lang="ts">
import { computed, ref } from 'vue'
import { lineKeysOf } from '@/core/character/persona'
import { columnText, type ColumnValue } from '@/core/game/game'
import { makeNpc } from '@/games/halo/rules/npcs/generate'
import { headcount, type Member } from '@/games/halo/rules/npcs/templates'
import { COLUMNS } from '@/games/halo/rules/outline'
import { glance, statBlock } from '@/games/halo/rules/stat-block'
import PersonaLines from '@/ui/features/cast/PersonaLines.vue'
import CheckField from '@/ui/kit/CheckField.vue'
import StatLines from '@/ui/kit/StatLines.vue'
import { say, t } from '@/ui/kit/i18n'
import { useWorkshop } from './workshop'

const SHOWN = 12
const KEYS = ['hitPoints', 'shieldPoints', 'normal', 'weapon']

const props = defineProps<{ members: readonly Member[] }>()
const workshop = useWorkshop()
const unfolded = ref<number | null>(null)

const rows = computed(() => {
  const { members } = props
  const { options, posting } = workshop
  // Nobody depends on those who come later, so the first few can be made alone.
  const first = members.map(({ template, count }, at) => ({
    template,
    count: Math.max(0, Math.min(count, SHOWN - headcount(members.slice(0, at)))),
  }))
  return workshop.conscriptsOf(first).map((conscript) => {
    const { name, sheet } = makeNpc(conscript, options, posting)
    const subject = { sheet, rules: posting.rules }
    return { conscript, name, subject, figures: glance(subject).figures }
  })
})
const columns = computed(() =>
  COLUMNS.filter(
    ({ key }) => KEYS.includes(key) && rows.value.some(({ figures }) => figures[key] !== undefined),
  ),
)
const unseen = computed(() => headcount(props.members) - rows.value.length)

const batchKeys = (): string[] =>
  workshop.conscriptsOf(props.members).map(({ persona }) => lineKeysOf(persona))

/** A new NPC's reserves are full, so the maximum says it all. */
const shown = (figure: ColumnValue = '—'): string =>
  say(columnText(Array.isArray(figure) ? figure[1] : figure))
</script>

<template>
  <CheckField v-model="workshop.withPersonas" :label="t('persona.generate')" />
  <table class="table" :aria-label="t('halo.npcs.preview')">
    <thead>
      <tr>
        <th class="label">{{ t('halo.field.name') }}</th>
        <th
          v-for="{ key, kind, short } in columns"
          :key="key"
          class="label"
          :class="{ narrow: kind !== 'text' }"
        >
          {{ say(short) }}
        </th>
      </tr>
    </thead>
    <tbody>
      <template v-for="({ conscript, name, subject, figures }, index) in rows" :key="index">
        <tr>
          <td>
            <button
              class="link strong anywhere"
              :aria-expanded="unfolded === index"
              @click="unfolded = unfolded === index ? null : index"
            >
              {{ name }}
            </button>
            <p v-if="unfolded !== index" class="muted small">{{ conscript.persona.look }}</p>
          </td>
          <td v-for="{ key, kind } in columns" :key="key" :class="kind === 'text' ? 'muted small' : 'narrow'">
            {{ shown(figures[key]) }}
          </td>
        </tr>
        <tr v-if="unfolded === index">
          <td :colspan="columns.length + 1">
            <div class="stack">
              <PersonaLines
                v-if="workshop.withPersonas"
                :persona="conscript.persona"
                :sheet="subject.sheet"
                :unsaved-keys="batchKeys"
                @change="(line, text) => workshop.retouch(conscript, { [line]: text })"
              /><StatLines :lines="statBlock(subject).lines" />
            </div>
          </td>
        </tr>
      </template>
    </tbody>
  </table>
  <p v-if="unseen > 0" class="muted small">{{ t('halo.npcs.more', { count: unseen }) }}</p>
</template>

<style scoped>
table {
  font-size: var(--text-3);
  font-variant-numeric: tabular-nums;
}
</style>
