import type { MessageTable } from '@/locales/table'

/** What a talent asks for, and its editor. */
export const prerequisiteMessages = {
  'halo.prerequisite.any.joined': ['{first} ou {second}', '{first} or {second}'],
  'halo.prerequisite.all.joined': ['{first} et {second}', '{first} and {second}'],
  'halo.prerequisite.any.word': ['ou', 'or'],
  'halo.prerequisite.all.word': ['et', 'and'],
  'halo.prerequisite.nested': ['({label})', '({label})'],
  'halo.prerequisite.level': ['{name} niveau {level}', '{name} level {level}'],
  'halo.prerequisite.rankOrAbove': ['{name} au moins', 'at least {name}'],
  'halo.prerequisite.instead': ['(vous : {held})', '(you: {held})'],

  'halo.prerequisite.kind': ['Type de prérequis', 'Kind of prerequisite'],
  'halo.prerequisite.kind.score': ['Caractéristique', 'Characteristic'],
  'halo.prerequisite.kind.skill': ['Compétence', 'Skill'],
  'halo.prerequisite.kind.talent': ['Talent', 'Talent'],
  'halo.prerequisite.kind.species': ['Race', 'Species'],
  'halo.prerequisite.kind.career': ['Carrière', 'Career'],
  'halo.prerequisite.kind.rank': ['Grade', 'Rank'],
  'halo.prerequisite.kind.any': ['Au moins un parmi…', 'Any of…'],
  'halo.prerequisite.kind.all': ['Tous parmi…', 'All of…'],
  'halo.prerequisite.min': ['Au moins', 'At least'],
  'halo.prerequisite.add': ['Ajouter un prérequis', 'Add a prerequisite'],
  'halo.prerequisite.addToGroup': ['Ajouter au groupe', 'Add to the group'],
  'halo.prerequisite.remove': ['Retirer le prérequis : {name}', 'Remove the prerequisite {name}'],
  'halo.prerequisite.reading': ['Il faut : {all}', 'Requires {all}'],
} satisfies MessageTable
