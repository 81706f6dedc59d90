import { registerGame } from '@/games/register'

registerGame({
  id: 'skirmish',
  title: ['Escarmouche D20', 'D20 Skirmish'],
  kind: ['Escouades et blindés', 'Squads and armour'],
  credits: [
    'D’après une feuille de référence qui ne nomme ni son jeu ni son auteur : « Escarmouche D20 » est notre titre.',
    'After a reference sheet that names neither its game nor its author: “D20 Skirmish” is our title.',
  ],

  relabelled: {
    'shock.fall': ['book:Choc', 'book:Chute'],
    'vehicle.pivotSpeed': ['book:Véhicules', 'book:Séquence'],
    'deviation.grenade': ['book:Déviation', 'book:Écart'],
    'deviation.shell': ['book:Déviation', 'book:Écart'],
    'deviation.mortar1': ['book:Déviation', 'book:Écart'],
    'deviation.mortar2': ['book:Déviation', 'book:Écart'],
    'deviation.mortar3': ['book:Déviation', 'book:Écart'],
    'deviation.mortar4': ['book:Déviation', 'book:Écart'],
  },

  outline: async () => (await import('./rules/outline')).outline,
  outlineMessages: async () => (await import('./locales/outline')).outlineMessages,
  screens: async () => (await import('./ui/screens')).screens,

  rules: async () => (await import('./rules/game')).skirmish,
  messages: async () => (await import('./locales')).skirmishMessages,
  ui: async () => (await import('./ui')).skirmishUi,
  table: async () => (await import('./formats')).skirmishTable,
  printer: async () => (await import('./print')).skirmishPrinter,
  simulator: async () => (await import('./rules/fight/simulator')).skirmishSimulator,
})
