import type { MessageTable } from '@/locales/table'

export const orderMessages = {
  'echo.orders': ['Ordres', 'Orders'],
  'echo.orders.line': ['Ligne à jouer', 'Line to play'],
  'echo.orders.for': ['Ordres de', 'Orders for'],
  'echo.orders.withIt': ['Avec lui : {names}.', 'With it: {names}.'],
  'echo.orders.sweep': ['Faire agir {name} avec le groupe', 'Have {name} act with the group'],
  'echo.orders.sweepAll': ['Tous', 'All'],
  'echo.orders.nobodyLeft': ['Tous ses amis ont déjà agi.', 'All of its friends have already acted.'],
  'echo.orders.can': ['{name} peut : {ability}', '{name} can: {ability}'],
  'echo.orders.able': ['Possible', 'Able'],
  'echo.ability.move': ['se déplacer', 'move'],
  'echo.ability.run': ['courir', 'run'],
  'echo.ability.charge': ['charger', 'charge'],
  'echo.ability.climb': ['changer de niveau', 'change level'],
  'echo.ability.melee': ['combattre au corps à corps', 'fight in melee'],
  'echo.ability.support': ['soutenir un ami', 'support a friend'],
  'echo.ability.ranged': ['agir à distance', 'act at range'],
  'echo.note.skipped': ['Il ne le peut pas : l’action est ignorée.', 'It cannot: the action is skipped.'],
  'echo.note.instead': [
    'Remplace « {name} », qu’il ne peut pas faire.',
    'Replaces “{name}”, which it cannot do.',
  ],
  'echo.note.intoContact': [
    'Jusqu’au contact {quarry, select, hero {du héros adverse} other {de l’adversaire}} le plus proche. Remplace « {name} », car il ne peut pas charger.',
    'Into contact with the nearest {quarry, select, hero {opposing hero} other {opponent}}. Replaces “{name}”, as it cannot charge.',
  ],
  'echo.note.noHero': [
    'Remplace « {name} », faute de héros adverse.',
    'Replaces “{name}”, as there is no opposing hero.',
  ],
  'echo.note.noFriend': ['Remplace « {name} », car il est seul.', 'Replaces “{name}”, as it is alone.'],
  'echo.note.objective': ['Objectif : {objective}', 'Objective: {objective}'],
  'echo.note.nearestOpponent': [
    'Faute d’objectif désigné, c’est l’adversaire le plus proche.',
    'With no objective named, it is the nearest opponent.',
  ],

  'echo.option.way': ['{weapon} ({way})', '{weapon} ({way})'],
  'echo.option.target': ['Cible', 'Target'],
  'echo.option.caught': ['Adversaires dans une aire d’effet', 'Opponents in an area of effect'],
  'echo.option.distance': ['Distance ({scale})', 'Distance ({scale})'],
  'echo.option.range': ['Portée', 'Range'],
  'echo.option.open': ['Résoudre : {option}', 'Resolve: {option}'],
  'echo.option.all': ['Classement des {count} options', 'Ranking of the {count} options'],
  'echo.option.name': ['Option', 'Option'],
  'echo.option.none': [
    'Rien de ce qu’il peut faire n’aurait d’effet sur {name}.',
    'Nothing that it can do would have any effect on {name}.',
  ],
  'echo.option.later': [
    'À résoudre dans sa phase : ses ordres reviendront quand vous le choisirez.',
    'Resolved in its own phase: these orders come back when you pick the figure.',
  ],
  'echo.option.unmeasured': [
    'Donnez la distance : sans elle, tout est compté à bout portant.',
    'Give the distance: without it, everything counts as point-blank.',
  ],
  'echo.option.noTarget': ['Il n’y a personne à viser.', 'There is nobody to aim at.'],
  'echo.option.noPatient': [
    'Aucun ami n’a besoin de son aide : l’action est ignorée.',
    'No friend needs its help: the action is skipped.',
  ],
  'echo.option.byHand': [
    'Prenez son option la plus forte : le plus de cibles, puis le plus de dégâts ou d’aide, puis la plus fiable, puis le plus d’effets.',
    'Take its strongest option: the most targets, then the most harm or help, then the most reliable, then the most effects.',
  ],
  'echo.criterion.targets': ['Cibles', 'Targets'],
  'echo.criterion.size': ['Ampleur', 'Size'],
  'echo.criterion.reliability': ['Fiabilité', 'Reliability'],
  'echo.criterion.effects': ['Effets', 'Effects'],
  'echo.reason.only': ['C’est sa seule option.', 'It is its only option.'],
  'echo.reason.targets': ['Atteint plus de cibles que {other}.', 'Reaches more targets than {other}.'],
  'echo.reason.size': [
    'Autant de cibles que {other}, avec un effet plus fort.',
    'As many targets as {other}, to greater effect.',
  ],
  'echo.reason.reliability': [
    'Aussi fort que {other}, et plus fiable.',
    'As strong as {other}, and more reliable.',
  ],
  'echo.reason.effects': [
    'Aussi fort et aussi fiable que {other}, avec un effet en plus.',
    'As strong and as reliable as {other}, with an extra effect.',
  ],
  'echo.reason.tie': [
    'À égalité avec {other} : la première l’emporte.',
    'Tied with {other}: the first is taken.',
  ],
} satisfies MessageTable
