import type { MessageTable } from '@/locales/table'

/** Characters in a spreadsheet. */
export const rosterTableMessages = {
  'halo.column.armorBonus': ['Bonus d’armure', 'Armour bonus'],
  'halo.column.shieldBonus': ['Bonus de bouclier', 'Shield bonus'],
  'halo.column.weaponBonus': ['Bonus d’arme', 'Weapon bonus'],
  'halo.column.weaponCategory': ['Catégorie d’arme', 'Weapon category'],
  'halo.column.attachments': ['Accessoires', 'Attachments'],
  'halo.column.numbered': ['{label} {number}', '{label} {number}'],

  'halo.import.custom': [
    '« {name} » n’est pas au catalogue : entrée créée sur mesure',
    '“{name}” is not in the catalogue: made as a custom entry',
  ],
  'halo.import.customItem': [
    '« {name} » n’est pas au catalogue : objet créé sur mesure, sans poids',
    '“{name}” is not in the catalogue: made as a weightless custom item',
  ],
  'halo.import.grade': [
    '« {name} » est pris pour un niveau de PNJ, dont les effets s’appliquent',
    '“{name}” is taken as an NPC grade, whose effects apply',
  ],
  'halo.import.customSkill': [
    '« {name} » n’est pas au catalogue : créée comme compétence d’Intelligence',
    '“{name}” is not in the catalogue: made as an Intelligence skill',
  ],
  'halo.import.baseScores': [
    'rien pour {fields} : valeur de base de la race, ou 30',
    'nothing for {fields}: the species’ base score is used, or 30',
  ],
  'halo.import.badSkill': [
    '« {found} » n’est pas une compétence ; écrivez par exemple « Escalade 2 »',
    '“{found}” is not a skill; write, for example, “Climbing 2”',
  ],
  'halo.import.skillTwice': ['« {name} » figure deux fois', '“{name}” is listed twice'],
  'halo.import.notAName': [
    '« {found} » est un nombre, mais cette colonne attend un nom ; un bonus a sa propre colonne',
    '“{found}” is a number, but this column takes a name; a bonus has a column of its own',
  ],
  'halo.import.meleeDamage': [
    'sans effet au corps à corps, où les dégâts sont le bonus de Force fois le multiplicateur',
    'no effect in melee, where damage is the Strength bonus times the multiplier',
  ],

  'halo.lost.state': [
    'Blessures, fatigue, états, munitions et points dépensés',
    'Wounds, fatigue, conditions, spent ammunition and points',
  ],
  'halo.lost.ledger': ['Registre d’XP', 'XP ledger'],
  'halo.lost.adjustments': ['Ajustements de la table', 'The table’s adjustments'],
  'halo.lost.stowed': ['Objets remisés et protections non portées', 'Stowed items and protection not worn'],
  'halo.lost.places': ['Place des objets, prêts et paquetages', 'Where items are, loans and loadouts'],
  'halo.lost.leadArm': ['Main directrice', 'Lead hand'],
  'halo.lost.breaches': ['Entorses aux règles de création', 'Breaches of the creation rules'],
  'halo.lost.figures': ['Détails propres à « {name} »', 'Custom details of “{name}”'],
} satisfies MessageTable
