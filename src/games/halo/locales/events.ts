import type { MessageTable } from '@/locales/table'

/** What the steps of play say in the log. */
export const eventMessages = {
  'halo.obstacle.noneLeft': ['Il n’en reste plus', 'There is none left'],
  'halo.obstacle.mode': ['Cette arme n’a pas ce mode de tir', 'The weapon lacks this fire mode'],
  'halo.obstacle.overheated': ['En surchauffe', 'Overheated'],
  'halo.obstacle.rounds': [
    'Il faut {needed, plural, one {# munition} other {# munitions}}, il en reste {left}',
    'It takes {needed, plural, one {# round} other {# rounds}}, with {left} left',
  ],
  'halo.obstacle.charge': [
    'Il faut {needed} de charge, il en reste {left}',
    'It takes {needed} charge, with {left} left',
  ],
  'halo.obstacle.noCalibre': [
    'L’arme n’a pas de calibre : aucun chargeur ne lui correspond',
    'The weapon has no calibre, so no magazine fits it',
  ],
  'halo.obstacle.noMagazine': [
    'Aucun chargeur de ce calibre ({calibre})',
    'No magazine of this calibre ({calibre})',
  ],
  'halo.obstacle.noFullerMagazine': [
    'Aucun chargeur n’est plus plein que celui de l’arme',
    'No magazine is fuller than the one loaded',
  ],
  'halo.obstacle.noFate': ['Plus de point de destin', 'No fate point is left'],

  'halo.die.secondTest': ['Second test de l’attaquant', 'The attacker’s second test'],
  'halo.die.knockOut': ['Endurance, pour ne pas être assommé', 'Endurance, against a knock-out'],
  'halo.die.podRisk': ['Risque d’avarie', 'Risk of a fault'],
  'halo.die.podFault': ['Nature de l’avarie', 'Which fault'],
  'halo.bodyFactor.armored': ['Blindé', 'Armoured'],
  'halo.bodyFactor.heavyArmor': ['Armure lourde contre le feu', 'Heavy armour against fire'],
  'halo.bodyFactor.mechanical': ['Énergie contre une machine', 'Energy against a machine'],

  'halo.event.shield': [
    'Bouclier : {amount}{factor, plural, =1 {} other { × #}}, −{absorbed} PB, reste {points}{left, plural, =0 {} other { ; # en excédent}}',
    'Shield: {amount}{factor, plural, =1 {} other { × #}}, −{absorbed} SP, {points} left{left, plural, =0 {} other {; # left over}}',
  ],
  'halo.event.shieldBack': ['Bouclier rechargé : {full} PB', 'Shield recharged: {full} SP'],
  'halo.event.secondTest.true': [
    'Second test : {face} {bonus, number, ::sign-always} = {total, number} contre CA {target}, le coup passe',
    'Second test: {face} {bonus, number, ::sign-always} = {total, number} against AC {target}, it gets through',
  ],
  'halo.event.secondTest.false': [
    'Second test : {face} {bonus, number, ::sign-always} = {total, number} contre CA {target}, le coup ne passe pas',
    'Second test: {face} {bonus, number, ::sign-always} = {total, number} against AC {target}, it is stopped',
  ],
  'halo.event.bodyFactor': [
    '{cause} : {amount} × {factor, number} = {result}',
    '{cause}: {amount} × {factor, number} = {result}',
  ],
  'halo.event.soak': [
    'Encaissement : {amount} − {value}, soit {dealt}',
    'Soak: {amount} − {value} gives {dealt}',
  ],
  'halo.event.touchSoak': [
    'Encaissement au contact, sans l’armure : {amount} − {value}, soit {dealt}',
    'Soak by touch, without armour: {amount} − {value} gives {dealt}',
  ],
  'halo.event.unhurt': ['Aucun PV perdu', 'No HP lost'],
  'halo.event.lost': ['−{dealt} PV, reste {left}', '−{dealt} HP, {left} left'],
  'halo.event.bleedOpened': ['Hémorragie ({count} sur 3)', 'A bleed opens ({count} of 3)'],
  'halo.event.cauterized': ['Une hémorragie est cautérisée', 'One bleed is cauterised'],
  'halo.event.onFire': ['Prend feu', 'Catches fire'],
  'halo.event.knockOut.resisted': [
    'Endurance : {face} {bonus, number, ::sign-always} = {total, number} contre {target}, reste conscient',
    'Endurance: {face} {bonus, number, ::sign-always} = {total, number} against {target}, stays conscious',
  ],
  'halo.event.knockOut.out': [
    'Endurance : {face} {bonus, number, ::sign-always} = {total, number} contre {target}, assommé',
    'Endurance: {face} {bonus, number, ::sign-always} = {total, number} against {target}, knocked out',
  ],
  'halo.event.down.blunt': [
    'Hors de combat : ce coup contondant ne tue pas',
    'Out of action: this blunt blow does not kill',
  ],
  'halo.event.down.spared': ['Hors de combat (mission en {level})', 'Out of action (mission level: {level})'],
  'halo.event.down.dead': ['Mort', 'Dead'],
  'halo.event.armorHolds': [
    'Réduction d’armure, D20 = {face}, pas sous {chance} : l’armure tient',
    'Armour reduction, D20 = {face}, not under {chance}: the armour holds',
  ],
  'halo.event.armorWorn': [
    'Réduction d’armure, D20 = {face}, sous {chance} : {name} passe de {before} à {after}',
    'Armour reduction, D20 = {face}, under {chance}: {name} goes from {before} to {after}',
  ],
  'halo.event.conditionHurts': ['{name} : −{lost} PV, reste {left}', '{name}: −{lost} HP, {left} left'],
  'halo.event.conditionEnds': ['Fin de l’état « {name} »', '“{name}” wears off'],
  'halo.event.consumed': ['{name} : reste {left}', '{name}: {left} left'],

  'halo.event.onHit': ['Si le coup porte : {value} ({types})', 'On a hit: {value} ({types})'],
  'halo.event.thrown': ['Il en reste {left}', '{left} left to throw'],
  'halo.event.roundsSpent': [
    '−{spent, plural, one {# munition} other {# munitions}}, reste {left}',
    '−{spent, plural, one {# round} other {# rounds}}, {left} left',
  ],
  'halo.event.chargeSpent': ['Charge −{spent}, reste {left}', 'Charge −{spent}, {left} left'],
  'halo.event.heated': ['Résistance {left}/{full}', 'Resistance {left}/{full}'],
  'halo.event.overheated': [
    'Surchauffe : pas de tir pendant {rounds} rounds',
    'Overheated: no fire for {rounds} rounds',
  ],
  'halo.event.cooled': [
    '{name} refroidit : résistance {left}/{full}',
    '{name} cools: resistance {left}/{full}',
  ],
  'halo.event.ready': ['{name} peut de nouveau tirer', '{name} can fire again'],
  'halo.event.refilled': ['Remise à {full}', 'Filled to {full}'],
  'halo.event.reloaded': [
    '{rounds} dans l’arme{kept, plural, =0 {} other { ; le chargeur retiré en garde #}}',
    '{rounds} loaded{kept, plural, =0 {} other {; the magazine taken out keeps #}}',
  ],

  'halo.event.opponent': [
    '{name} : {face} {bonus, number, ::sign-always} = {total, number}',
    '{name}: {face} {bonus, number, ::sign-always} = {total, number}',
  ],
  'halo.event.tieBreak': [
    'Égalité : caractéristique {own} contre {other}',
    'A tie: score {own} against {other}',
  ],
  'halo.event.fate.boost': ['Point de destin : +{bonus}', 'Fate point: +{bonus}'],
  'halo.event.fate.reroll': ['Point de destin : le {face} est relancé', 'Fate point: the {face} is rerolled'],
  'halo.event.fate.cancel': ['Point de destin : tout ceci est annulé', 'Fate point: all this is cancelled'],
  'halo.event.support.true': [
    'Soutien accordé. Le matériel reçu sera à rendre en fin de mission.',
    'Support granted. Equipment received goes back when the mission ends.',
  ],
  'halo.event.support.false': [
    'Soutien refusé. Le MJ dira quand redemander.',
    'Support refused. The GM says when to ask again.',
  ],
  'halo.event.podLands': [
    '{metres, plural, =0 {La nacelle se pose sur l’objectif} other {La nacelle se pose à # m de l’objectif}}',
    '{metres, plural, =0 {The pod lands on target} other {The pod lands # m off target}}',
  ],
  'halo.event.podSound': [
    'D20 = {face}, au-dessus de {limit} : aucune avarie',
    'D20 = {face}, above {limit}: no fault',
  ],
  'halo.event.podFaulty': [
    'D20 = {face}, {limit} ou moins : avarie',
    'D20 = {face}, {limit} or less: a fault',
  ],
  'halo.event.pod.offCourse': [
    'D20 = {face} : la nacelle dérive de {amount} m de plus',
    'D20 = {face}: the pod drifts {amount} m further',
  ],
  'halo.event.pod.jammed': [
    'D20 = {face} : trappe bloquée {amount, plural, one {# round} other {# rounds}}',
    'D20 = {face}: the hatch jams for {amount, plural, one {# round} other {# rounds}}',
  ],
  'halo.event.pod.hardLanding': [
    'D20 = {face} : atterrissage brutal, {amount} dégâts',
    'D20 = {face}: a hard landing, {amount} damage',
  ],
  'halo.event.pod.crash': [
    'D20 = {face} : la nacelle s’écrase, {amount} dégâts',
    'D20 = {face}: the pod crashes, {amount} damage',
  ],
} satisfies MessageTable
