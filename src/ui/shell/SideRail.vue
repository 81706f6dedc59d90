<script setup lang="ts">
import { BookOpen, CircleHelp, Flag, Layers, Library, Settings, Swords, Users, Vault } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import icon from '@resources/icons/matricule.svg'
import { msg } from '@/core/i18n/message'
import { say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'

/** The destination that stays lit on a screen that has none of its own. */
const WITHIN: Record<string, string> = {
  character: 'roster',
  create: 'roster',
  import: 'roster',
  fight: 'fights',
}

const route = useRoute()
const campaign = useCampaign()
const here = computed(() =>
  route.name === 'echo' && campaign.screens.echoInFights
    ? 'fights'
    : (WITHIN[String(route.name)] ?? route.name),
)
const destinations = computed(() => [
  { name: 'roster', label: msg('command.roster'), icon: Users },
  ...Object.entries(campaign.screens.pages).map(([name, page]) => ({ name, ...page })),
  { name: 'fights', label: msg('command.fights'), icon: Swords },
  ...(campaign.screens.echoInFights ? [] : [{ name: 'echo', label: msg('command.echo'), icon: Layers }]),
  { name: 'campaign', label: msg('command.campaign'), icon: Flag },
  { name: 'library', label: msg('command.library'), icon: Library },
  { name: 'rules', label: msg('command.rules'), icon: BookOpen },
  { name: 'safety', label: msg('command.safety'), icon: Vault },
  { name: 'help', label: msg('menu.help'), icon: CircleHelp },
  { name: 'settings', label: msg('command.settings'), icon: Settings },
])
</script>

<template>
  <nav :aria-label="t('shell.navigation')">
    <img :src="icon" alt="Matricule" width="40" height="40" />
    <RouterLink
      v-for="destination in destinations"
      :key="destination.name"
      :to="{ name: destination.name }"
      class="tab pick label"
      :class="{ here: destination.name === here }"
    >
      <component :is="destination.icon" />
      {{ say(destination.label) }}
    </RouterLink>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex: none;
  flex-direction: column;
  width: 84px;
  padding-block: 10px 6px;
  overflow-y: auto;
  border-right: 1px solid var(--line);
  background: var(--rail);
}
img {
  align-self: center;
  margin-bottom: 12px;
}
a {
  display: grid;
  justify-items: center;
  gap: var(--space-2);
  padding: clamp(5px, 1.25vh, 11px) 2px clamp(5px, 1.25vh, 11px) 0;
  letter-spacing: 0.06em;
  text-decoration: none;
}
a:nth-last-child(2) {
  margin-top: auto;
}
a.here {
  background: var(--hover);
}
a > svg.lucide {
  width: 20px;
  height: 20px;
}
</style>
