<script setup lang="ts">
import { computed } from 'vue'
import type { LogEntry } from '@/rules/core/log'
import { msg } from '@/rules/core/message'
import type { Character } from '@/rules/core/records'
import { FATE_BONUS, offerObstacles, offersOn, takeOffer, type Offer } from '@/rules/halo/play/fate'
import { fatePoints } from '@/rules/halo/pools'
import type { Rules } from '@/rules/halo/ruleset'
import type { Sheet } from '@/rules/halo/sheet'
import { openCharacter, type OpenCharacter } from '@/ui/character/context'
import { useSheet } from '@/ui/halo/use-sheet'
import { t } from '@/ui/i18n'
import { useCampaign } from '@/ui/stores/campaign'
import { useDice } from '@/ui/stores/dice'
import { useLog } from '@/ui/stores/log'
import { useWorkspace } from '@/ui/stores/workspace'

/** Fate is spent on the spot: older entries of the same character stop offering it. */
const ENTRIES_WITH_OFFERS = 3

const props = defineProps<{ entry: LogEntry }>()

const workspace = useWorkspace()
const campaign = useCampaign()
const log = useLog()
const dice = useDice()
const { characterId } = props.entry
const { subject, change, unlessBarred } = useSheet(openCharacter(characterId) as OpenCharacter<Sheet>)

const isRecent = computed(() =>
  log.entries
    .filter((entry) => entry.characterId === characterId && entry.followUp)
    .slice(0, ENTRIES_WITH_OFFERS)
    .some(({ id }) => id === props.entry.id),
)

const offers = computed(() => {
  const character = workspace.data.get('character', characterId) as Character<Sheet> | undefined
  if (!character || !isRecent.value) return []
  const hasFate =
    fatePoints({ sheet: character.sheet, rules: campaign.current.ruleset as Rules }).max.value > 0
  return offersOn(props.entry, character.sheet).filter((offer) => hasFate || offer === 'cauterize')
})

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
  <div v-if="offers.length > 0" class="offers row wrap">
    <button
      v-for="offer in offers"
      :key="offer"
      class="button compact"
      :class="{ fate: offer !== 'cauterize' }"
      :aria-label="t(`halo.offer.${offer}.label`, { bonus: FATE_BONUS })"
      :title="t(`halo.offer.${offer}.label`, { bonus: FATE_BONUS })"
      @click="take(offer)"
    >
      {{ t(`halo.offer.${offer}`, { bonus: FATE_BONUS }) }}
    </button>
  </div>
</template>

<style scoped>
.offers {
  gap: 4px;
  margin-top: 4px;
}
.fate::before {
  content: '';
  width: 7px;
  height: 7px;
  background: var(--accent);
  rotate: 45deg;
}
</style>
