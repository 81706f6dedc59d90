<script setup lang="ts">
import { FilePlus2, FolderOpen, Sheet, Swords, Users, Vault, WandSparkles } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import icon from '@resources/icons/matricule.svg'
import { useRouter } from 'vue-router'
import GameChoice from '@/ui/features/campaign/GameChoice.vue'
import { useCharacterActions } from '@/ui/features/character/actions'
import { useOpening } from '@/ui/features/import/opening'
import { t, tBuilt } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import type { WelcomeOffer } from '@/ui/features/workspace/games'
import { useSafety } from '@/ui/features/vault/safety'

const actions = useCharacterActions()
const opening = useOpening()
const campaign = useCampaign()
const router = useRouter()

const FOR_CHARACTERS = [
  { id: 'guided', icon: WandSparkles, run: () => actions.create.run() },
  { id: 'party', icon: Users, run: () => actions.readyMade.run() },
  { id: 'blank', icon: FilePlus2, run: actions.createBlank },
]
/** Until a game that has just been chosen is open. */
const opened = shallowRef<Promise<void>>()

async function playAlone(): Promise<void> {
  const [{ useFights }] = await Promise.all([import('@/ui/features/fight/fights'), opened.value])
  await useFights().playAlone()
}

const FOR_ALL = [
  { id: 'solo', icon: Swords, run: playAlone },
  { id: 'import', icon: FolderOpen, run: () => opening.choose() },
  { id: 'table', icon: Sheet, run: () => router.push({ name: 'import' }) },
  { id: 'backup', icon: Vault, run: useSafety().restoreFromFile },
]

const offers = computed((): WelcomeOffer[] => [...(campaign.screens.welcome ?? FOR_CHARACTERS), ...FOR_ALL])

let chosen = ''

async function openGame(gameId: string): Promise<void> {
  chosen = gameId
  const { useCampaigns } = await import('@/ui/features/cast/campaigns')
  // A second import can come back before the first.
  if (chosen === gameId) await useCampaigns().openGame(gameId)
}
</script>

<template>
  <section class="welcome">
    <img :src="icon" alt="" width="84" height="84" />
    <h1>Matricule</h1>
    <p class="lead muted">{{ t('welcome.lead') }}</p>
    <GameChoice
      class="choice"
      :model-value="campaign.current.game"
      @update:model-value="opened = openGame($event)"
    />
    <div class="offers">
      <button v-for="offer in offers" :key="offer.id" class="surface" @click="offer.run(router)">
        <component :is="offer.icon" />
        <span class="numeral">{{ tBuilt(`welcome.${offer.id}`) }}</span>
        <span class="muted">{{ tBuilt(`welcome.${offer.id}Detail`) }}</span>
      </button>
    </div>
  </section>
</template>

<style scoped>
.welcome {
  display: grid;
  justify-items: center;
  gap: var(--space-3);
  padding-top: max(0px, 20vh - 135px);
  text-align: center;
}
h1 {
  font: 600 var(--text-10)/1 var(--display);
  letter-spacing: 0.14em;
  text-transform: uppercase;
}
.lead {
  max-width: 480px;
  margin-block: 4px 12px;
}
.choice {
  width: min(100%, 680px);
  margin-bottom: 10px;
}
.offers {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(270px, 100%), 1fr));
  gap: var(--space-5);
  width: min(100%, 680px);
}
button {
  display: grid;
  grid-template-columns: auto 1fr;
  align-content: start;
  gap: var(--space-2) var(--space-5);
  padding: 14px 18px;
  text-align: start;
}
button:last-child:nth-child(odd) {
  grid-column: 1 / -1;
}
button:hover {
  border-color: var(--accent);
  background: var(--raised);
}
button > svg.lucide {
  grid-row: span 2;
  width: 26px;
  height: 26px;
  color: var(--accent);
}
</style>
