import type { MessageTable } from '@/locales/table'

export const abilityMessages = {
  'halo.field.abilities': ['Capacités', 'Abilities'],
  'halo.ability.named': ['{name} : {line}', '{name}: {line}'],
  'halo.ability.lineWhen': ['{line} ({when})', '{line} ({when})'],
  'halo.ability.lasts': [
    '{rounds, plural, one {# round} other {# rounds}}',
    '{rounds, plural, one {# round} other {# rounds}}',
  ],
  'halo.ability.when': ['{when}', '{when}'],
  'halo.ability.when.wounded': ['une fois blessé', 'once wounded'],
  'halo.ability.when.inMelee': ['au corps à corps', 'in melee'],
  'halo.ability.when.targetUnaware': ['cible prise au dépourvu', 'target unaware'],
  'halo.ability.when.category': ['arme : {of}', 'weapon: {of}'],
  'halo.ability.when.damageType': ['dégâts : {of}', 'damage: {of}'],

  'halo.ability.per.turn': ['par tour', 'per turn'],
  'halo.ability.per.fight': ['par combat', 'per fight'],
  'halo.ability.per.rest': ['par repos', 'per rest'],
  'halo.ability.per.mission': ['par mission', 'per mission'],
  'halo.ability.cost.free': ['sans action', 'for free'],
  'halo.ability.cost.misc': ['en action diverse', 'as a miscellaneous action'],
  'halo.ability.cost.attack': ['à la place d’une attaque', 'in place of an attack'],
  'halo.ability.cost.prolonged': ['en action prolongée', 'as a prolonged action'],
  'halo.ability.cost.reaction': ['en réaction', 'as a reaction'],
  'halo.ability.action.line': [
    '{uses, plural, one {Une fois} other {# fois}} {per}, {cost}{count, plural, =0 {} other {, {gains}}}',
    '{uses, plural, one {Once} =2 {Twice} other {# times}} {per}, {cost}{count, plural, =0 {} other {, {gains}}}',
  ],
  'halo.ability.action.heals': ['regagne {heals, number} PV', 'regain {heals, number} HP'],
  'halo.ability.action.recharges': ['regagne {recharges, number} PB', 'regain {recharges, number} SP'],
  'halo.ability.action.gains': ['prend l’état {name}', 'gain {name}'],
  'halo.ability.reroll.failure.line': ['{subject} : relance un échec', '{subject}: reroll a failure'],
  'halo.ability.reroll.better.line': [
    '{subject} : le meilleur de deux dés',
    '{subject}: the better of two dice',
  ],
  'halo.ability.extra.action.line': [
    '{count, plural, one {Une action} other {# actions}} de plus par tour',
    '{count, plural, one {One more action} other {# more actions}} each turn',
  ],
  'halo.ability.extra.reaction.line': [
    '{count, plural, one {Une réaction} other {# réactions}} de plus par round',
    '{count, plural, one {One more reaction} other {# more reactions}} each round',
  ],
  'halo.ability.inflict.hit.line': ['Une touche inflige l’état {name}', 'A hit inflicts {name}'],
  'halo.ability.inflict.wound.line': ['Une blessure inflige l’état {name}', 'A wound inflicts {name}'],
  'halo.ability.inflict.unless': [
    '{line}, sauf test réussi ({test}, DD {difficulty, number})',
    '{line}, unless resisted ({test}, DC {difficulty, number})',
  ],
  'halo.ability.resistant.damage': ['Demi-dégâts : {name}', 'Half damage: {name}'],
  'halo.ability.immune.damage': ['Aucun dégât : {name}', 'No damage: {name}'],
  'halo.ability.resistant.condition': [
    'Résiste à l’état {name} (+{bonus, number} au test)',
    'Resists {name} (+{bonus, number} to the test)',
  ],
  'halo.ability.immune.condition': ['Insensible à l’état {name}', 'Immune to {name}'],

  'halo.ability.die.failure': ['{name} : relance un échec', '{name}: reroll a failure'],
  'halo.ability.die.better': ['{name} : le meilleur de deux dés', '{name}: the better of two dice'],
  'halo.ability.secondDie': ['{purpose} (second dé)', '{purpose} (second die)'],
  'halo.ability.dice': [
    '{cause} ({first, number}, puis {other, number})',
    '{cause} ({first, number}, then {other, number})',
  ],
  'halo.ability.resistDie': ['{test} contre l’état {name}', '{test} against {name}'],
  'halo.ability.resisted.true': [
    '{purpose} : {face, number} {bonus, number, ::sign-always} = {total, number} contre {target, number}, résiste',
    '{purpose}: {face, number} {bonus, number, ::sign-always} = {total, number} against {target, number}, resisted',
  ],
  'halo.ability.resisted.false': [
    '{purpose} : {face, number} {bonus, number, ::sign-always} = {total, number} contre {target, number}, échec',
    '{purpose}: {face, number} {bonus, number, ::sign-always} = {total, number} against {target, number}, failed',
  ],
  'halo.ability.immune': ['{cause} : insensible à l’état {name}', '{cause}: immune to {name}'],
  'halo.ability.why.immune': ['{name} : insensible à ces dégâts', '{name}: immune to this damage'],
  'halo.ability.inflicted': ['{cause} inflige l’état {name}', '{cause} inflicts {name}'],
  'halo.ability.used': [
    '{left, plural, =0 {Aucune utilisation restante} one {# utilisation restante sur {uses, number}} other {# utilisations restantes sur {uses, number}}}',
    '{left, number} of {uses, plural, one {# use} other {# uses}} left',
  ],
  'halo.ability.recharged': [
    '+{gained, number} PB, soit {points, number}',
    '+{gained, number} SP, making {points, number}',
  ],
  'halo.ability.gained': ['Prend l’état {name}', 'Gains {name}'],
  'halo.ability.regained': ['De nouveau disponible : {names}', 'Available again: {names}'],
  'halo.ability.noneLeft': ['Indisponible avant {until}', 'No use left until {until}'],
  'halo.ability.until.turn': ['le prochain tour', 'the next turn'],
  'halo.ability.until.fight': ['la fin du combat', 'the fight ends'],
  'halo.ability.until.rest': ['un repos', 'a rest'],
  'halo.ability.until.mission': ['la fin de la mission', 'the mission ends'],
  'halo.ability.only': ['Seulement {when}', 'Only {when}'],
  'halo.ability.usesSpent': ['Utilisations dépensées', 'Uses spent'],
  'halo.ability.usesLeft': ['Utilisations restantes : {name}', 'Uses left: {name}'],
  'halo.ability.endOfFight': ['Fin du combat', 'End of the fight'],

  'halo.problem.noTarget': [
    'une action en plus n’a pas de cible à prendre au dépourvu',
    'an extra action has no target to catch unaware',
  ],
  'halo.problem.resistsOne': [
    'une résistance nomme soit un type de dégâts, soit un état',
    'a resistance names either a damage type or a condition',
  ],
} satisfies MessageTable
