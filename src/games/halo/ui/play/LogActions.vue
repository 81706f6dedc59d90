<script setup lang="ts">
import { computed } from 'vue'
import type { SheetMove } from '@/core/action/plan'
import type { LogEntry } from '@/core/dice/log'
import { ENTRIES_WITH_OFFERS, offersTo } from '@/games/halo/rules/play/fate'
import { planOffer } from '@/games/halo/rules/play/plans'
import type { Sheet } from '@/games/halo/rules/sheet'
import { openCharacter } from '@/ui/features/character/context'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { useAct } from '@/ui/features/dice/act'
import { useLog } from '@/ui/features/dice/log'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import OfferButtons from './OfferButtons.vue'

const props = defineProps<{ entry: LogEntry }>()

const workspace = useWorkspace()
const log = useLog()
const { characterId } = props.entry
const { sheet, subject, findCharacter, change } = useSheet(openCharacter(characterId))

const isRecent = computed(() =>
  log.entries
    .filter((entry) => entry.characterId === characterId && entry.followUp)
    .slice(0, ENTRIES_WITH_OFFERS)
    .some(({ id }) => id === props.entry.id),
)

const offers = computed(() =>
  findCharacter(characterId) && isRecent.value ? offersTo(subject.value, props.entry) : [],
)

// The entry is amended where it stands in the log.
const act = useAct<Sheet, SheetMove<Sheet>>({
  now: () => sheet.value,
  keep: ({ sheet: paid, reports }, { title }) =>
    change(title, paid, { put: [log.including({ ...props.entry, ...reports[0] })] }),
})

if (isRecent.value) void workspace.data.load([characterId])
</script>

<template>
  <OfferButtons :offers="offers" @take="act(planOffer(subject, entry, $event))" />
</template>
