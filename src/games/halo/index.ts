import { registerGame } from '@/games/register'

registerGame({
  id: 'halo',
  title: ['Halo : Héros & Hérétiques', 'Halo: Héros & Hérétiques'],
  kind: ['Jeu de rôle', 'Role-playing game'],
  credits: [
    'Outil de fans non officiel. Halo : Héros & Hérétiques est une création de Reclaimers Studios ; Halo, créé par Bungie, est une marque de Microsoft.',
    'An unofficial fan tool. Halo : Héros & Hérétiques is by Reclaimers Studios; Halo, created by Bungie, is a trademark of Microsoft.',
  ],

  outline: async () => (await import('./rules/outline')).outline,
  outlineMessages: async () => (await import('./locales/outline')).outlineMessages,
  screens: async () => (await import('./ui/screens')).screens,

  rules: async () => (await import('./rules/game')).halo,
  messages: async () => (await import('./locales')).haloMessages,
  ui: async () => (await import('./ui')).haloUi,
  pocket: async () => (await import('./ui/pocket')).pocketScreens,
  table: async () => (await import('./formats')).haloTable,
  printer: async () => (await import('./print')).haloPrinter,
  simulator: async () => (await import('./rules/fight/simulator/simulation')).haloSimulator,
})
