import type { MessageTable } from '@/locales/table'

export const attackMessages = {
  'halo.attack.title': ['{weapon} → {target}', '{weapon} → {target}'],
  'halo.attack.term': ['{label} {amount, number, ::sign-always}', '{label} {amount, number, ::sign-always}'],
  'halo.attack.event.defence': [
    '{name} {value}{count, plural, =0 {} other { : {parts}}}',
    '{name} {value}{count, plural, =0 {} other {: {parts}}}',
  ],
  'halo.attack.event.damage': [
    'Dégâts {value} ({types}){count, plural, =0 {} =1 {} other { : {parts}}}',
    'Damage {value} ({types}){count, plural, =0 {} =1 {} other {: {parts}}}',
  ],
  'halo.attack.event.tie': [
    'Au corps à corps, égaler la CA ne suffit pas',
    'In melee, equalling the AC is a miss',
  ],
  'halo.attack.event.stuck': [
    'Réussi de {margin} : la grenade colle',
    'Beaten by {margin}: the grenade sticks',
  ],
  'halo.attack.obstacle.engaged': [
    'Au corps à corps, il faut viser un adversaire engagé',
    'In a melee, the target must be an engaged opponent',
  ],
  'halo.attack.aimed': ['Visée : {part}', 'Aimed: {part}'],
  'halo.attack.modifier': ['Modificateur du MJ', 'GM’s modifier'],
  'halo.attack.reroll': ['{purpose} (relance)', '{purpose} (reroll)'],
  'halo.attack.die.of': ['{purpose} ({name})', '{purpose} ({name})'],
  'halo.attack.die.secondShot': ['{purpose} (second tir)', '{purpose} (second shot)'],
  'halo.attack.die.unstick': ['Agilité, pour décoller la grenade', 'Agility, to unstick the grenade'],
  'halo.attack.ruled.miss': ['Le MJ tranche : raté', 'The GM rules a miss'],
  'halo.attack.ruled.hit': ['Le MJ tranche : touché', 'The GM rules a hit'],
  'halo.attack.ruled.stuck': ['Le MJ tranche : la grenade colle', 'The GM rules that it sticks'],
  'halo.attack.ruled.damage': [
    'Le MJ tranche : {dealt} PV au lieu de {instead}',
    'The GM rules {dealt} HP in place of {instead}',
  ],
  'halo.attack.unstick.true': [
    'Décoller : {face} {bonus, number, ::sign-always} = {total, number} contre {target}, la grenade explose à côté',
    'Unsticking: {face} {bonus, number, ::sign-always} = {total, number} against {target}, it bursts nearby',
  ],
  'halo.attack.unstick.false': [
    'Décoller : {face} {bonus, number, ::sign-always} = {total, number} contre {target}, elle reste collée',
    'Unsticking: {face} {bonus, number, ::sign-always} = {total, number} against {target}, it stays stuck',
  ],
  'halo.attack.stuck.ultra': [
    'Le bouclier ultra encaisse toute l’explosion : −{points} PB, reste 0',
    'The ultra shield takes the whole blast: −{points} SP, 0 left',
  ],
  'halo.attack.stuck.massive': [
    'Trop massif pour être tué net : {dealt} PV, sans encaissement',
    'Too massive to be killed outright: {dealt} HP, with no soak',
  ],
  'halo.attack.stuck.fatal': [
    'Rien ne protège de l’explosion : −{dealt} PV, reste 0',
    'Nothing shields from the blast: −{dealt} HP, 0 left',
  ],

  'halo.attack.why.down': ['Déjà à 0 PV', 'Already at 0 HP'],
  'halo.attack.why.outOfReach': [
    'Au mieux {best} contre CA {armorClass}',
    'At best {best} against AC {armorClass}',
  ],
  'halo.attack.why.armored': ['Blindé : ces dégâts ne lui font rien', 'Armoured: immune to this damage'],
  'halo.attack.why.fireproof': ['L’armure lourde arrête le feu', 'Heavy armour stops fire'],
  'halo.attack.why.soaked': ['{amount} dégâts, {soak} encaissés', '{amount} damage against {soak} soak'],
  'halo.attack.why.halved': [
    'Blindé : dégâts réduits à {amount}, {soak} encaissés',
    'Armoured: halved to {amount}, against {soak} soak',
  ],
  'halo.attack.why.noDamage': ['Aucun dégât', 'No damage'],
  'halo.attack.why.shield': ['Bouclier d’abord : {points} PB', 'The shield comes first: {points} SP'],
} satisfies MessageTable
