import type { MessageTable } from '@/locales/table'

/** What the rail and the roster say before the rest of the game has loaded. */
export const outlineMessages = {
  'halo.hitPoints': ['Points de vie', 'Hit points'],
  'halo.hitPoints.short': ['PV', 'HP'],
  'halo.shieldPoints': ['Points de bouclier', 'Shield points'],
  'halo.shieldPoints.short': ['PB', 'SP'],
  'halo.mainWeapon': ['Arme', 'Weapon'],
  'halo.armorClass.normal': ['Classe d’armure', 'Armour class'],
  'halo.armorClass.normal.short': ['CA', 'AC'],
  'halo.armorClass.touch': ['Classe d’armure au contact', 'Touch armour class'],
  'halo.armorClass.touch.short': ['Contact', 'Touch'],
  'halo.armorClass.unaware': ['Classe d’armure par surprise', 'Unaware armour class'],
  'halo.armorClass.unaware.short': ['Surpris', 'Unaware'],
} satisfies MessageTable
