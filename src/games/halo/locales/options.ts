import type { MessageTable } from '@/locales/table'

/** The rule options: what each turns on, and what holds without it. */
export const optionMessages = {
  'halo.option.armorWearsOnWoundOnly': [
    'L’armure ne s’abîme que sur une blessure',
    'Armour wears only on a wound',
  ],
  'halo.option.armorWearsOnWoundOnly.usual': [
    'Sinon, tout tir explosif peut l’abîmer, même raté (I.4.5 contre I.3.1).',
    'Otherwise any explosive shot can wear it, even a miss (I.4.5 against I.3.1).',
  ],
  'halo.option.secondTestStaysTouch': [
    'Une attaque au contact le reste au second test',
    'A touch attack stays one for the second test',
  ],
  'halo.option.secondTestStaysTouch.usual': [
    'Sinon, le tir qui brise un bouclier affronte toujours la CA normale (I.3.3).',
    'Otherwise a shot that breaks a shield always faces normal AC (I.3.3).',
  ],
  'halo.option.meleeHitsOnTie': [
    'Au corps à corps, égaler la CA suffit',
    'In melee, equalling the AC is enough',
  ],
  'halo.option.meleeHitsOnTie.usual': [
    'Sinon, il faut la dépasser, comme l’imprime I.4.6.',
    'Otherwise it must be beaten, as I.4.6 prints it.',
  ],
  'halo.option.soakMelee': ['Les coups au corps à corps sont encaissés', 'Melee blows are soaked too'],
  'halo.option.soakMelee.usual': [
    'Sinon, seuls les tirs le sont (I.4.5).',
    'Otherwise only shots are (I.4.5).',
  ],
  'halo.option.throwWithDexterity': ['On lance avec la Dextérité', 'Throws use Dexterity'],
  'halo.option.throwWithDexterity.usual': [
    'Sinon, avec la Force (I.5.1 contre I.2.1).',
    'Otherwise they use Strength (I.5.1 against I.2.1).',
  ],
} satisfies MessageTable
