import type { MessageTable } from '@/locales/table'

/** The words in which a table holds effects, abilities, prerequisites and kits. Users' tables depend on them. */
export const notationMessages = {
  'halo.notation.if': ['si', 'if'],
  'halo.notation.on': ['sur', 'on'],
  'halo.notation.any': ['ou', 'or'],
  'halo.notation.all': ['et', 'and'],
  'halo.notation.anyOf': ['Un parmi', 'Any of'],
  'halo.notation.allOf': ['Tous parmi', 'All of'],
  'halo.notation.action': ['Action', 'Action'],
  'halo.notation.cost.free': ['gratuite', 'free'],
  'halo.notation.cost.misc': ['action diverse', 'miscellaneous action'],
  'halo.notation.cost.attack': ['attaque', 'attack'],
  'halo.notation.cost.prolonged': ['action prolongée', 'prolonged action'],
  'halo.notation.cost.reaction': ['réaction', 'reaction'],
  'halo.notation.reroll.failure': ['Relance', 'Reroll'],
  'halo.notation.reroll.better': ['Meilleur de deux', 'Better of two'],
  'halo.notation.extra.action': ['Action en plus', 'Extra action'],
  'halo.notation.extra.reaction': ['Réaction en plus', 'Extra reaction'],
  'halo.notation.inflict.hit': ['Touche', 'On hit'],
  'halo.notation.inflict.wound': ['Blessure', 'On wound'],
  'halo.notation.resistant': ['Résistance', 'Resistance'],
  'halo.notation.immune': ['Immunité', 'Immunity'],
  'halo.notation.when.wounded': ['blessé', 'wounded'],
  'halo.notation.when.inMelee': ['au corps à corps', 'in melee'],
  'halo.notation.when.targetUnaware': ['cible surprise', 'target unaware'],
  'halo.notation.requiredScores': ['Caractéristiques requises', 'Required characteristics'],
  'halo.notation.requiredSkills': ['Compétences requises', 'Required skills'],
  'halo.notation.requiredTalents': ['Talents requis', 'Required talents'],

  'halo.notation.slip': [
    '« {found} » n’est pas compris ; il faut {expected}',
    '“{found}” is not understood; expected {expected}',
  ],
  'halo.notation.noSubject': [
    '« {found} » n’est ni une compétence du catalogue, ni une caractéristique, ni l’un de ces chiffres : {figures}',
    '“{found}” is not a skill of the library, a characteristic or one of these figures: {figures}',
  ],
  'halo.notation.expected.effect': [
    'un chiffre de la fiche et un modificateur signé, comme « Initiative +2 », avec un point-virgule entre deux effets',
    'a figure and a signed amount, such as “Initiative +2”, with a semicolon between two effects',
  ],
  'halo.notation.expected.when': [
    '« blessé », « au corps à corps », « cible surprise », une catégorie d’arme ou un type de dégâts',
    '“wounded”, “in melee”, “target unaware”, a weapon category or a damage type',
  ],
  'halo.notation.expected.oneOfEach': [
    'au plus une catégorie d’arme et un type de dégâts',
    'at most one weapon category and one damage type',
  ],
  'halo.notation.expected.among': ['un choix parmi : {allowed}', 'one of: {allowed}'],
  'halo.notation.expected.period': [
    'un nombre d’usages, puis : {periods}',
    'a number of uses, then: {periods}',
  ],
  'halo.notation.expected.action': [
    'un gain comme « +10 PV » ou « +10 PB », un état du catalogue, ou un coût : {costs}',
    'a gain such as “+10 HP” or “+10 SP”, a condition of the library, or a cost: {costs}',
  ],
  'halo.notation.expected.test': [
    'une caractéristique et une difficulté, comme « Endurance 20 »',
    'a characteristic and a difficulty, such as “Endurance 20”',
  ],
  'halo.notation.expected.resisted': [
    'un type de dégâts ou un état du catalogue',
    'a damage type or a condition of the library',
  ],
  'halo.notation.expected.score': [
    'une caractéristique et sa valeur, comme « Agilité 45 »',
    'a characteristic and its score, such as “Agility 45”',
  ],
  'halo.notation.expected.once': ['chaque caractéristique une seule fois', 'each characteristic only once'],
  'halo.notation.expected.prerequisite': [
    'une valeur comme « Agilité 45 », une compétence et son niveau, ou un talent, une race, une carrière ou un grade du catalogue ou de cet import',
    'a score such as “Agility 45”, a skill and its level, or a talent, species, career or rank of the library or of this import',
  ],
  'halo.notation.tooDeep': [
    'les « et » et les « ou » s’emboîtent sur {limit} niveaux au plus',
    '“and” and “or” can be nested {limit} deep at most',
  ],
  'halo.notation.twoKinds': [
    '« {found} » est lu comme « {taken} ({found}) » ; sinon, écrivez « {other} ({found}) »',
    '“{found}” is read as “{taken} ({found})”; otherwise write “{other} ({found})”',
  ],
  'halo.notation.onlyText': [
    '« {found} » devient une règle en toutes lettres, que l’application affiche sans l’appliquer',
    '“{found}” becomes a text-only rule, which the app shows but does not apply',
  ],
  'halo.notation.keptAsText': [
    '« {found} » devient une règle en toutes lettres : {cause}',
    '“{found}” becomes a text-only rule: {cause}',
  ],
} satisfies MessageTable
