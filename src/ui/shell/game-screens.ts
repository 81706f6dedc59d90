import { Bot, HeartPulse, Shield } from '@lucide/vue'
import type { Component } from 'vue'
import { msg, type Label } from '@/core/i18n/message'
import type { GameScreens } from '@/ui/features/workspace/games'

export interface Destination {
  /** Of its route. */
  name: string
  label: Label
  icon: Component
}

/** The screens that only some games have. */
export function screensOf({ bands, party, npcs }: GameScreens): Destination[] {
  return [
    ...(bands ? [{ name: 'bands', label: bands.title, icon: Shield }] : []),
    ...(party ? [{ name: 'party', label: msg('command.party'), icon: HeartPulse }] : []),
    ...(npcs ? [{ name: 'npcs', label: msg('command.npcs'), icon: Bot }] : []),
  ]
}
