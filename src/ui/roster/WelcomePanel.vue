<script setup lang="ts">
import { FilePlus2, FolderOpen, Sheet, Users, WandSparkles } from '@lucide/vue'
import icon from '@resources/icons/matricule.svg'
import { useRouter } from 'vue-router'
import { useCharacterActions } from '@/ui/character/actions'
import { useFiles } from '@/ui/character/files'
import { t, tBuilt } from '@/ui/i18n'
import { useCampaign } from '@/ui/stores/campaign'

const actions = useCharacterActions()
const files = useFiles()
const campaign = useCampaign()
const router = useRouter()

const OFFERS = [
  { id: 'guided', icon: WandSparkles, run: actions.createGuided },
  { id: 'party', icon: Users, run: actions.addReadyMade },
  { id: 'blank', icon: FilePlus2, run: actions.createBlank },
  { id: 'import', icon: FolderOpen, run: files.chooseAndImport },
  { id: 'table', icon: Sheet, run: () => router.push({ name: 'import' }) },
] as const
</script>

<template>
  <section class="welcome">
    <img :src="icon" alt="" width="84" height="84" />
    <h1>Matricule</h1>
    <p class="label">{{ tBuilt(`${campaign.current.game}.title`) }}</p>
    <p class="lead muted">{{ t('welcome.lead') }}</p>
    <div class="offers">
      <button v-for="offer in OFFERS" :key="offer.id" @click="offer.run()">
        <component :is="offer.icon" />
        <span class="numeral">{{ t(`welcome.${offer.id}`) }}</span>
        <span class="muted">{{ t(`welcome.${offer.id}Detail`) }}</span>
      </button>
    </div>
  </section>
</template>

<style scoped>
.welcome {
  display: grid;
  justify-items: center;
  gap: 6px;
  padding-top: 6vh;
  text-align: center;
}
h1 {
  font: 600 48px/1 var(--display);
  letter-spacing: 0.14em;
  text-transform: uppercase;
}
.lead {
  max-width: 480px;
  margin-block: 10px 22px;
  font-size: 16px;
}
.offers {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(270px, 100%), 1fr));
  gap: var(--gap);
  width: min(100%, 680px);
}
button {
  display: grid;
  grid-template-columns: auto 1fr;
  align-content: start;
  gap: 4px 14px;
  padding: 18px;
  border: 1px solid var(--line);
  background: var(--panel);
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
