<script setup lang="ts">
import { computed } from 'vue'
import type { MessageKey } from '@/core/i18n/message'
import type { Source } from '@/core/explain/source'
import { mountOf } from '@/games/skirmish/rules/build'
import type { AttackSetup } from '@/games/skirmish/rules/fight/attack'
import { isThrown } from '@/games/skirmish/rules/fight/shells'
import { t } from '@/ui/kit/i18n'
import ReminderNote from '@/ui/features/miniatures/ReminderNote.vue'

const props = defineProps<{ setup: AttackSetup }>()

const reminders = computed(() => {
  const { attack, attacker, target, weapon, kind } = props.setup
  const jammed =
    weapon && mountOf(attacker.sheet, weapon) === 'turret' && attacker.sheet.state.turret === 'jammed'
  const all: [shown: unknown, MessageKey, Source][] = [
    [kind === 'melee', 'skirmish.reminder.contact', 'book:Séquence'],
    [kind !== 'melee' && target && target.status.cover !== 'none', 'skirmish.cover.heights', 'book:Zones'],
    [attack.ticks.includes('shot.group'), 'skirmish.reminder.group', 'house'],
    [
      attack.ticks.includes('shot.longBurst') && weapon?.entry.burst === 'automatic',
      'skirmish.reminder.magazineDie',
      'book:Chargeur',
    ],
    [weapon && isThrown(weapon.entry), 'skirmish.reminder.opening', 'book:Grenades'],
    [kind === 'shell' && !target, 'skirmish.reminder.point', 'house'],
    [jammed, 'skirmish.reminder.jammed', 'book:Tourelle'],
  ]
  return all.filter(([shown]) => shown)
})
</script>

<template>
  <ReminderNote v-for="[, key, source] in reminders" :key="key" :source="source">{{ t(key) }}</ReminderNote>
</template>
