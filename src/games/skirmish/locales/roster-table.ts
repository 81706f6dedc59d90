import type { MessageTable } from '@/locales/table'

/** Squads in a spreadsheet. */
export const rosterTableMessages = {
  'skirmish.import.kind': ['Type', 'Type'],
  'skirmish.import.weapons': ['Armes (× chargeurs)', 'Weapons (× magazines)'],
  'skirmish.import.weaponCost': ['Coût de l’arme', 'Weapon cost'],
  'skirmish.import.noScore': [
    'ni valeur ni profil connu : {value} pour {fields}',
    'no figure and no known profile: {value} for {fields}',
  ],
  'skirmish.import.otherKind': [
    'sans objet pour un profil « {kind} » : ignoré',
    'means nothing for a “{kind}” profile: left out',
  ],
  'skirmish.import.notAName': ['« {found} » n’est pas un nom d’arme', '“{found}” is not a weapon’s name'],
  'skirmish.import.noWeapon': ['aucune arme sur cette ligne : ignoré', 'no weapon in this row: left out'],
  'skirmish.lost.state': ['Blessures, avaries et munitions dépensées', 'Wounds, damage and spent ammunition'],
  'skirmish.lost.adjustments': ['Ajustements de la table', 'The table’s adjustments'],
  'skirmish.lost.recovered': ['Armes marquées comme récupérées', 'Which weapons were picked up'],
  'skirmish.lost.figures': ['Détails propres à « {name} »', 'Custom details of “{name}”'],
} satisfies MessageTable
