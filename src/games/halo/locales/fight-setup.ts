import type { MessageTable } from '@/locales/table'

/** Before a fight and after it. */
export const fightSetupMessages = {
  'halo.recruit.title': ['Ajouter des figurines', 'Add figures'],
  'halo.recruit.templates': ['Modèles et escouades types', 'Templates and ready squads'],
  'halo.recruit.standIn': ['Figurant', 'Stand-in'],
  'halo.recruit.search': ['Chercher un modèle ou une escouade', 'Search templates and squads'],
  'halo.recruit.hint': [
    'Prenez une escouade type, ou comptez les modèles un à un. Les copies n’existent que dans ce combat.',
    'Take a ready squad, or count templates one by one. The copies exist in this fight only.',
  ],
  'halo.recruit.ownGrade': ['Comme le modèle', 'As the template'],
  'halo.recruit.count': ['Nombre', 'Count'],
  'halo.recruit.noWeapon': ['À mains nues', 'Unarmed'],
  'halo.recruit.standInDetail': [
    'Un nom, une CA et des PV suffisent. Le figurant a 30 dans chaque caractéristique, et l’armure moyenne qui complète sa CA.',
    'A name, an armour class and HP are enough. A stand-in has 30 in each characteristic, and the medium armour that makes up its armour class.',
  ],

  'halo.review.experience': ['Expérience', 'Experience'],
  'halo.review.xp': ['XP', 'XP'],
  'halo.review.each': ['XP par personnage joueur', 'XP for each player’s character'],
  'halo.review.experienceOf': ['XP pour {name}', 'XP for {name}'],
  'halo.review.experienceDetail': [
    'Le livre ne chiffre pas les XP d’un combat. Mettez 0 si vous ne les donnez qu’en fin de mission.',
    'The book gives no XP figure for a fight. Enter 0 if you only award them at the end of a mission.',
  ],
  'halo.review.proposed': ['XP proposés', 'Proposed XP'],
  'halo.review.missionAward': ['Gain d’une mission', 'A mission’s award'],
  'halo.review.share': ['Un combat en vaut 1/{count}', 'A fight is worth 1/{count} of it'],
  'halo.review.overcome': [
    'Ennemis vaincus : {overcome} sur {count}',
    'Enemies overcome: {overcome} of {count}',
  ],
} satisfies MessageTable
