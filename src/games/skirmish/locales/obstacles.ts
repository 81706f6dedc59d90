import type { MessageTable } from '@/locales/table'

export const obstacleMessages = {
  'skirmish.problem.weapon': ['La figurine n’a pas cette arme.', 'The figure does not have that weapon.'],
  'skirmish.problem.noTarget': ['Choisissez une cible (le viseur).', 'Choose a target (the crosshair).'],
  'skirmish.problem.self': [
    'Une figurine ne peut pas s’attaquer elle-même.',
    'A figure cannot attack itself.',
  ],
  'skirmish.problem.dead': ['Il ne reste rien à toucher de {name}.', '{name} is already dead or destroyed.'],
  'skirmish.problem.noTurret': ['{name} n’a pas de tourelle.', '{name} has no turret.'],
  'skirmish.problem.number': [
    'Une distance ou un décompte ne peut pas être négatif, et un modificateur est entier.',
    'A distance or a count cannot be negative, and a modifier is a whole number.',
  ],
  'skirmish.problem.exclusive': [
    'Ces modificateurs s’excluent : {ticks}.',
    'These modifiers exclude each other: {ticks}.',
  ],
  'skirmish.problem.unmeasured': [
    'Donnez la distance de {name} à l’impact.',
    'Give {name}’s distance from the impact.',
  ],
  'skirmish.problem.nobody': ['Il ne reste personne dans ce groupe.', 'Nobody is left in this group.'],

  'skirmish.unmet.out': ['{name} est hors de combat', '{name} is out of action'],
  'skirmish.unmet.shocked': ['{name} est en état de choc', '{name} is in shock'],
  'skirmish.unmet.fleeing': ['{name} est en fuite', '{name} is fleeing'],
  'skirmish.unmet.engaged': [
    '{name} est au contact et ne peut pas tirer',
    '{name} is in melee and cannot shoot',
  ],
  'skirmish.unmet.phase': [
    'Ce n’est pas le moment : la phase en cours est « {phase} »',
    'Not now: this is the “{phase}” phase',
  ],
  'skirmish.unmet.underWay': [
    '{name} roule encore : il lui faut avancer ou freiner',
    '{name} is under way, and must drive on or brake',
  ],
  'skirmish.unmet.noOrder': ['{name} n’a pas d’ordre', '{name} has no order'],
  'skirmish.unmet.order': [
    'L’ordre « {order} » de {name} ne joue pas dans la phase « {phase} »',
    '{name}’s “{order}” order does not act in the “{phase}” phase',
  ],
  'skirmish.unmet.acted': [
    '{name} a déjà attaqué dans cette phase',
    '{name} has already attacked in this phase',
  ],
  'skirmish.unmet.moved': ['{name} a déjà manœuvré ce tour', '{name} has already moved this turn'],
  'skirmish.unmet.friend': ['{name} n’est pas un ennemi', '{name} is not an enemy'],
  'skirmish.unmet.vehicleMelee': [
    'Un véhicule ne combat pas au corps à corps',
    'A vehicle takes no part in melee',
  ],
  'skirmish.unmet.broken': ['{weapon} : hors d’état', '{weapon}: out of order'],
  'skirmish.unmet.empty': ['{weapon} : plus de munitions', '{weapon}: out of ammunition'],
  'skirmish.unmet.range': ['{weapon} : portée limitée à {reach} cm', '{weapon}: reaches only {reach} cm'],
  'skirmish.unmet.noBurst': ['{weapon} : pas de rafale longue', '{weapon}: fires no long burst'],
  'skirmish.unmet.oneTarget': [
    '{weapon} : le bonus de rafale ne vaut que sur une seule cible visible',
    '{weapon}: the burst bonus holds only against one target in sight',
  ],
  'skirmish.unmet.blindNeedsBurst': [
    'Le tir au jugé demande une rafale longue',
    'Blind fire takes a long burst',
  ],
  'skirmish.unmet.unseen': [
    '{name} est invisible : seul un tir au jugé peut l’atteindre',
    '{name} is out of sight: only blind fire can hit',
  ],
  'skirmish.unmet.tooFar': [
    '{name} ne peut pas dépasser {reach, number} cm',
    '{name} cannot cover more than {reach, number} cm',
  ],
  'skirmish.unmet.pace': [
    'Allure interdite à {name} : {pace} ({why})',
    'Pace barred for {name}: {pace} ({why})',
  ],
  'skirmish.unmet.reload': [
    '{name} n’a rien à recharger, ou plus de chargeur',
    '{name} has nothing to reload, or no magazine left',
  ],
  'skirmish.unmet.approach': [
    '{name} refuse de s’approcher de l’adversaire',
    '{name} will not approach the enemy',
  ],
  'skirmish.unmet.speed': [
    '{name} doit parcourir de {min, number} à {max, number} cm',
    '{name} must cover {min, number} to {max, number} cm',
  ],
  'skirmish.unmet.pivot': [
    'Seul un chenillé en état de marche pivote, et à {limit} cm au plus',
    'Only a tracked vehicle in working order pivots, at up to {limit} cm',
  ],
  'skirmish.unmet.noReason': ['Rien n’oblige ce groupe à tester', 'Nothing calls for this group to test'],
  'skirmish.unmet.tested': ['Ce groupe a déjà testé ce tour', 'This group has already tested this turn'],
  'skirmish.undone.blast': ['Une explosion attend ses victimes', 'An explosion is still to be settled'],
  'skirmish.undone.orders': [
    '{count, plural, one {# figurine n’a pas d’ordre} other {# figurines n’ont pas d’ordre}}',
    '{count, plural, one {# figure has no order} other {# figures have no order}}',
  ],
  'skirmish.undone.morale': [
    '{count, plural, one {# groupe doit tester son moral} other {# groupes doivent tester leur moral}}',
    '{count, plural, one {# group must test its morale} other {# groups must test their morale}}',
  ],
} satisfies MessageTable
