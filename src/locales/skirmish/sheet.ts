import type { MessageTable } from '@/locales/table'

/** A figure’s numbers, and its sheet. */
export const sheetMessages = {
  'skirmish.sheet.pair': ['{name} {value}', '{name} {value}'],
  'skirmish.sheet.cm': ['{value, number} cm', '{value, number} cm'],
  'skirmish.sheet.points': [
    '{value, plural, one {# pt} other {# pts}}',
    '{value, plural, one {# pt} other {# pts}}',
  ],
  'skirmish.sheet.scores': ['Caractéristiques', 'Scores'],
  'skirmish.sheet.wounds': ['Blessures', 'Wounds'],
  'skirmish.sheet.woundCount': [
    '{count, plural, one {# blessure} other {# blessures}}',
    '{count, plural, one {# wound} other {# wounds}}',
  ],
  'skirmish.sheet.worstWound': [
    'Pire blessure : {damage, plural, one {# dégât} other {# dégâts}}',
    'Worst wound: damage {damage}',
  ],
  'skirmish.sheet.floor': ['Jamais moins de 0', 'Never below 0'],
  'skirmish.sheet.armor': ['Armure', 'Armour'],
  'skirmish.sheet.plating': ['Blindage', 'Armour'],
  'skirmish.sheet.armorLost': ['Blindage perdu', 'Armour lost'],
  'skirmish.sheet.halved': [
    '{count, plural, one {Divisée par 2} other {Divisée # fois par 2}}',
    '{count, plural, one {Halved} other {Halved # times}}',
  ],
  'skirmish.sheet.propulsion': ['Propulsion', 'Propulsion'],
  'skirmish.sheet.destroyed': ['Détruit', 'Destroyed'],
  'skirmish.sheet.slowed': ['Ralenti', 'Slowed'],
  'skirmish.sheet.cost': ['Coût', 'Cost'],
  'skirmish.sheet.state': ['État', 'State'],
  'skirmish.sheet.mainWeapon': ['Arme principale', 'Main weapon'],
  'skirmish.sheet.crewFit': ['Équipage {fit}/{seats}', 'Crew {fit}/{seats}'],
  'skirmish.sheet.damage': ['dégâts {value}', 'damage {value}'],
  'skirmish.sheet.longRange': ['longue > {value} cm', 'long > {value} cm'],
  'skirmish.sheet.maxRange': ['max. {value} cm', 'max {value} cm'],
  'skirmish.sheet.blast': ['rayon {value} cm', 'blast {value} cm'],
  'skirmish.sheet.weaponLine': ['{name} ({details})', '{name} ({details})'],
  'skirmish.sheet.magazineLine': [
    '{left}/{capacity} + {spares, plural, one {# chargeur} other {# chargeurs}}',
    '{left}/{capacity} + {spares, plural, one {# magazine} other {# magazines}}',
  ],
  'skirmish.sheet.roundsLine': ['{left}/{capacity}', '{left}/{capacity}'],
  'skirmish.sheet.recovered': ['Récupérée', 'Picked up'],
} satisfies MessageTable
