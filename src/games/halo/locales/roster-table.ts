import type { MessageTable } from '@/locales/table'

/** Characters in a spreadsheet. */
export const rosterTableMessages = {
  'halo.column.armorBonus': ['Bonus d’armure', 'Armour bonus'],
  'halo.column.shieldBonus': ['Bonus de bouclier', 'Shield bonus'],
  'halo.column.weaponBonus': ['Bonus d’arme', 'Weapon bonus'],
  'halo.column.weaponCategory': ['Catégorie d’arme', 'Weapon category'],
  'halo.column.attachments': ['Accessoires', 'Attachments'],
  'halo.column.numbered': ['{label} {number}', '{label} {number}'],

  'halo.import.customItem': ['objet créé sur mesure, sans poids', 'made as a weightless custom item'],
  'halo.import.bonusForScore': [
    '« {found} » ressemble à un bonus et non à une valeur ; écrivez la valeur, par exemple {score}',
    '“{found}” looks like a bonus, not a score; write the score, such as {score}',
  ],
  'halo.import.lowScores': [
    'ces valeurs sont si basses qu’elles ressemblent à des bonus ; une valeur de 40 donne +4',
    'these scores are so low that they look like bonuses; a score of 40 gives +4',
  ],
  'halo.import.wrongBonus': [
    '« {found} » se contredit : une valeur de {score} donne +{bonus}',
    '“{found}” contradicts itself: a score of {score} gives +{bonus}',
  ],
  'halo.import.overMaximum': ['{now} dépasse le maximum de {max}', '{now} is more than the maximum of {max}'],
  'halo.column.max': ['{pool} max', '{pool} max'],
  'halo.column.now': ['{pool} restants', '{pool} left'],
  'halo.import.grade': [
    '« {name} » est pris pour un niveau de PNJ, dont les effets s’appliquent',
    '“{name}” is taken as an NPC grade, whose effects apply',
  ],
  'halo.import.customSkill': ['créée comme compétence d’Intelligence', 'made as an Intelligence skill'],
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
