<script setup lang="ts">
import { computed } from 'vue'
import type { LogEntry } from '@/core/dice/log'
import { msg } from '@/core/i18n/message'
import {
  ENTRIES_WITH_OFFERS,
  FATE_BONUS,
  offerObstacles,
  offersTo,
  takeOffer,
  type Offer,
} from '@/games/halo/rules/play/fate'
import { openCharacter } from '@/ui/features/character/context'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { useDice } from '@/ui/features/dice/dice'
import { useLog } from '@/ui/features/dice/log'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import OfferButtons from './OfferButtons.vue'

const props = defineProps<{ entry: LogEntry }>()

const workspace = useWorkspace()
const log = useLog()
const dice = useDice()
const { characterId } = props.entry
const { subject, findCharacter, change, unlessBarred } = useSheet(openCharacter(characterId))

const isRecent = computed(() =>
  log.entries
    .filter((entry) => entry.characterId === characterId && entry.followUp)
    .slice(0, ENTRIES_WITH_OFFERS)
    .some(({ id }) => id === props.entry.id),
)

const offers = computed(() =>
  findCharacter(characterId) && isRecent.value ? offersTo(subject.value, props.entry) : [],
)

function take(offer: Offer): void {
  unlessBarred(offerObstacles(subject.value, offer), async () => {
    const played = await dice.play(takeOffer(subject.value, props.entry, offer))
    if (!played) return
    const { sheet, report } = played.result
    const roll = report.roll && offer === 'reroll' ? { ...report.roll, typed: played.typed } : report.roll
    change(msg(`halo.offer.${offer}.label`, { bonus: FATE_BONUS }), sheet, {
      put: [log.including({ ...props.entry, ...report, roll })],
    })
  })
}

if (isRecent.value) void workspace.data.load([characterId])
</script>

<template>
  <OfferButtons :offers="offers" @take="take" />
</template>
