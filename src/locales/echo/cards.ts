import type { MessageTable } from '@/locales/table'

export const cardMessages = {
  'echo.face': ['Carte {number} sur {count}', 'Card {number} of {count}'],
  'echo.face.condition': ['{condition} : {demand}', '{condition}: {demand}'],
  'echo.face.differs': [
    '{condition} : {demand} sur la carte, contrairement à la situation',
    '{condition}: {demand} on the card, unlike the situation',
  ],
} satisfies MessageTable
