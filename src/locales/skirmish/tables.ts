import type { MessageTable } from '@/locales/table'

/** The rule options, the rule tables, and each of their figures. */
export const tableMessages = {
  'skirmish.option.woundsByDamage': [
    'Le malus dépend de la pire blessure (option 1)',
    'The penalty follows the worst wound (option 1)',
  ],
  'skirmish.option.woundsByDamage.usual': [
    'Sinon, chaque blessure donne le même malus (option 2).',
    'Otherwise each wound gives the same penalty (option 2).',
  ],

  'skirmish.table.movement': ['Déplacement (cm)', 'Movement (cm)'],
  'skirmish.table.armor': ['Armures', 'Body armour'],
  'skirmish.table.wound': ['Malus et vitesse des blessés', 'Wound penalties and speed'],

  'skirmish.table.movement.crawl': ['Ramper, ordre de mouvement', 'Crawl, move order'],
  'skirmish.table.movement.crawlFiring': ['Ramper, ordre de mouvement et tir', 'Crawl, move and fire order'],
  'skirmish.table.movement.walk': ['Marcher, ordre de mouvement', 'Walk, move order'],
  'skirmish.table.movement.walkFiring': ['Marcher, ordre de mouvement et tir', 'Walk, move and fire order'],
  'skirmish.table.movement.run': ['Courir, ordre de mouvement', 'Run, move order'],
  'skirmish.table.movement.runFiring': ['Courir, ordre de mouvement et tir', 'Run, move and fire order'],
  'skirmish.table.movement.sprint': ['Sprinter, ordre de mouvement', 'Sprint, move order'],
  'skirmish.table.movement.sprintFiring': [
    'Sprinter, ordre de mouvement et tir',
    'Sprint, move and fire order',
  ],
  'skirmish.table.armor.i': ['CA I', 'AC I'],
  'skirmish.table.armor.ii': ['CA II', 'AC II'],
  'skirmish.table.armor.iii': ['CA III', 'AC III'],
  'skirmish.table.armor.iv': ['CA IV', 'AC IV'],
  'skirmish.table.armor.v': ['CA V', 'AC V'],
  'skirmish.table.wound.each': ['Option 2 : T et C, par blessure', 'Option 2: T and C, per wound'],
  'skirmish.table.wound.noSprintCount': [
    'Option 2 : blessures qui interdisent le sprint',
    'Option 2: wounds that bar sprinting',
  ],
  'skirmish.table.wound.noRunCount': [
    'Option 2 : blessures qui interdisent la course',
    'Option 2: wounds that bar running',
  ],
  'skirmish.table.wound.damage1': ['Option 1 : T et C pour 1 dégât', 'Option 1: T and C at damage 1'],
  'skirmish.table.wound.damage2': ['Option 1 : T et C pour 2 dégâts', 'Option 1: T and C at damage 2'],
  'skirmish.table.wound.damage3': ['Option 1 : T et C pour 3 dégâts', 'Option 1: T and C at damage 3'],
  'skirmish.table.wound.damage4': ['Option 1 : T et C pour 4 dégâts', 'Option 1: T and C at damage 4'],
  'skirmish.table.wound.damage5': ['Option 1 : T et C pour 5 dégâts', 'Option 1: T and C at damage 5'],
  'skirmish.table.wound.damage6': ['Option 1 : T et C pour 6 dégâts', 'Option 1: T and C at damage 6'],
  'skirmish.table.wound.damage7': ['Option 1 : T et C pour 7 dégâts', 'Option 1: T and C at damage 7'],
  'skirmish.table.wound.zeroFrom': [
    'Option 1 : dégâts qui mettent T et C à 0',
    'Option 1: damage that sets T and C to 0',
  ],
  'skirmish.table.wound.noSprintFrom': [
    'Option 1 : dégâts qui interdisent le sprint',
    'Option 1: damage that bars sprinting',
  ],
  'skirmish.table.wound.noRunFrom': [
    'Option 1 : dégâts qui interdisent la course',
    'Option 1: damage that bars running',
  ],
} satisfies MessageTable
