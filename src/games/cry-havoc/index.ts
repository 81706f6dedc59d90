import { registerGame } from '@/games/register'

registerGame({
  id: 'cry-havoc',
  title: ['Cry Havoc', 'Cry Havoc'],
  kind: ['Bandes médiévales', 'Medieval bands'],
  credits: [
    'Outil de fans non officiel, d’après le chapitre de règles optionnelles « 2.2 Moral & Combat » pour Cry Havoc.',
    'An unofficial fan tool, after the chapter of optional rules “2.2 Moral & Combat” for Cry Havoc.',
  ],

  relabelled: {
    'melee.jumpOnRider': ['book:Attaque en sautant', 'house'],
    'columns.encircled': ['book:Coupe-jarret', 'house'],
    'columns.outnumbered': ['book:Coupe-jarret', 'house'],
    'columns.kneeling': ['book:Agenouillé', 'house'],
    'columns.spearWall': ['book:Mur de Lances', 'house'],
    'shot.broigne': ['book:Volée de Flèches', 'house'],
    'composite-bow.heavyDamage': ['book:Volée de Flèches', 'house'],
  },

  outline: async () => (await import('./rules/outline')).outline,
  outlineMessages: async () => (await import('./locales/outline')).outlineMessages,
  screens: async () => (await import('./ui/screens')).screens,

  rules: async () => (await import('./rules/game')).cryHavoc,
  messages: async () => (await import('./locales')).cryHavocMessages,
  ui: async () => (await import('./ui')).cryHavocUi,
  table: async () => (await import('./formats')).cryHavocTable,
  printer: async () => (await import('./print')).cryHavocPrinter,
  simulator: async () => (await import('./rules/fight/simulator')).havocSimulator,
})
