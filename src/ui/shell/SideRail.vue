<script setup lang="ts">
import { BookOpen, Bot, Flag, HeartPulse, Library, Settings, Swords, Users, Vault } from '@lucide/vue'
import { RouterLink, useRoute } from 'vue-router'
import icon from '@resources/icons/matricule.svg'
import { t } from '@/ui/i18n'

const DESTINATIONS = [
  { name: 'roster', icon: Users, within: ['character', 'create', 'import'] },
  { name: 'party', icon: HeartPulse, within: [] },
  { name: 'npcs', icon: Bot, within: [] },
  { name: 'fights', icon: Swords, within: ['fight'] },
  { name: 'campaign', icon: Flag, within: [] },
  { name: 'library', icon: Library, within: [] },
  { name: 'rules', icon: BookOpen, within: [] },
  { name: 'safety', icon: Vault, within: [] },
  { name: 'settings', icon: Settings, within: [] },
] as const

const route = useRoute()
const isHere = ({ name, within }: (typeof DESTINATIONS)[number]): boolean =>
  [name, ...within].some((screen) => screen === route.name)
</script>

<template>
  <nav :aria-label="t('shell.navigation')">
    <img :src="icon" alt="Matricule" width="40" height="40" />
    <RouterLink
      v-for="destination in DESTINATIONS"
      :key="destination.name"
      :to="{ name: destination.name }"
      class="label"
      :class="{ here: isHere(destination) }"
    >
      <component :is="destination.icon" />
      {{ t(`command.${destination.name}`) }}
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
  gap: 5px;
  padding: 11px 2px 11px 0;
  border-left: 2px solid transparent;
  font-size: 12px;
  letter-spacing: 0.06em;
  text-decoration: none;
  outline-offset: -2px;
}
a:last-child {
  margin-top: auto;
}
a:hover {
  color: var(--text);
}
a.here {
  border-color: var(--accent);
  background: var(--hover);
  color: var(--accent);
}
a > svg.lucide {
  width: 20px;
  height: 20px;
}
</style>
