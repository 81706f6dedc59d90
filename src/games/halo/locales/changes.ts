import type { MessageTable } from '@/locales/table'

/** The parts of a sheet that only a list of changes names. */
export const changeMessages = {
  'halo.change.hitPointsLost': ['PV perdus', 'HP lost'],
  'halo.change.shieldPointsLost': ['PB perdus', 'SP lost'],
  'halo.change.fatePointsSpent': ['Points de destin dépensés', 'Fate points spent'],
  'halo.change.unplacedHandicaps': ['Seuils franchis, à localiser', 'Thresholds crossed, yet to be placed'],
  'halo.change.quantity': ['Quantité', 'Quantity'],
  'halo.change.mountedOn': ['Monté sur', 'Mounted on'],
  'halo.change.used': ['Unités utilisées', 'Units used'],
  'halo.change.opened': ['Chargeurs entamés', 'Opened magazines'],
  'halo.change.spent': ['Munitions dépensées', 'Ammo spent'],
  'halo.change.heat': ['Résistance perdue', 'Resistance lost'],
  'halo.change.lockedTurns': ['Tours de surchauffe', 'Turns overheated'],
  'halo.change.firedThisTurn': ['A tiré ce tour', 'Fired this turn'],
  'halo.change.roundsLeft': ['Rounds restants', 'Rounds left'],
  'halo.change.part': ['Zone', 'Body part'],
  'halo.change.severity': ['Gravité', 'Severity'],
  'halo.change.threshold': ['Seuil', 'Threshold'],
  'halo.change.debt': [
    'Le solde tomberait à {left, number} XP. Décochez des achats, ou gardez ce qui les a payés.',
    'This would leave {left, number} XP. Untick some purchases, or keep what paid for them.',
  ],
  'halo.change.xp': ['{amount, number, ::sign-always} XP', '{amount, number, ::sign-always} XP'],
} satisfies MessageTable
