import type { MessageTable } from '@/locales/table'

export const logMessages = {
  'skirmish.result.miss': ['Manqué', 'Miss'],
  'skirmish.result.strays': ['Dévie', 'Strays'],
  'skirmish.result.onPoint': ['Sur le point visé', 'On the point'],
  'skirmish.result.stopped': ['Sans blessure', 'No wound'],
  'skirmish.result.wounded': ['Blessé', 'Wounded'],
  'skirmish.result.shocked': ['Choqué', 'In shock'],
  'skirmish.result.unconscious': ['Inconscient', 'Unconscious'],
  'skirmish.result.dead': ['Mort', 'Dead'],

  'skirmish.die.attack': ['Attaque : {weapon}', 'Attack: {weapon}'],
  'skirmish.die.location': ['Localisation : {name}', 'Hit location: {name}'],
  'skirmish.die.shock': ['Test de choc : {name}', 'Shock test: {name}'],
  'skirmish.die.vehicle': ['Dommages : {name}', 'Damage roll: {name}'],
  'skirmish.die.crew': ['Dégâts : {name}', 'Damage: {name}'],
  'skirmish.die.weapon': ['Arme de caisse touchée', 'Which hull weapon'],
  'skirmish.die.lateral': ['Déviation latérale', 'Sideways deviation'],
  'skirmish.die.depth': ['Déviation en profondeur', 'Deviation in depth'],

  'skirmish.log.attack': ['{weapon} sur {name}', '{weapon} at {name}'],
  'skirmish.log.attackOnPoint': ['{weapon} sur un point', '{weapon} at a point'],
  // Stored logs hold it.
  'skirmish.log.overruled': ['La table passe outre. {unmet}.', 'Overruled. {unmet}.'],
  'skirmish.log.spent': [
    'Munitions : −{cost}, reste {left}/{capacity}',
    'Ammunition: −{cost}, {left}/{capacity} left',
  ],
  'skirmish.log.term': ['{label} {amount, number, ::sign-always}', '{label} {amount, number, ::sign-always}'],
  'skirmish.log.rolled': ['Jet', 'Roll'],
  'skirmish.log.damage': ['Dégâts {value} ({terms})', 'Damage {value} ({terms})'],
  'skirmish.log.struck': ['Impact sur {name}', '{name} is hit'],
  'skirmish.log.shockTest': ['Test de choc : {name}', 'Shock test: {name}'],
  'skirmish.log.shocked': [
    'Choqué pour ce tour et {turns, plural, one {le suivant} other {les # suivants}}',
    'In shock for this turn and the next{turns, plural, one {} other { #}}',
  ],
  'skirmish.log.surrenders': ['{name}, en fuite, se rend', '{name}, who was fleeing, surrenders'],
  'skirmish.log.cannotFlee': [
    'Devrait fuir, mais est au contact ou incapable de bouger.',
    'Should flee, but is in contact or cannot move.',
  ],
  'skirmish.log.falls': ['Tombe à terre', 'Knocked down'],
  'skirmish.log.recovers': ['{name} sort de l’état de choc', '{name} is out of shock'],
  'skirmish.log.vehicleRoll': [
    'Jet de dommages {total, number} ({dice}D6 : {faces}, {terms})',
    'Damage roll {total, number} ({dice}D6: {faces}, {terms})',
  ],
  'skirmish.log.armorLost': [
    'Blindage ({facing}) : −{lost}, reste {left}',
    'Armour ({facing}): −{lost}, {left} left',
  ],
  'skirmish.log.explodes': ['{name} explose', '{name} explodes'],
  'skirmish.log.blast': [
    '{damage} dégâts alentour, −{falloff} par cm',
    '{damage} damage around it, −{falloff} per cm',
  ],
  'skirmish.log.crewLost': ['L’équipage est tué', 'The crew is killed'],
  'skirmish.log.burns': ['{name} brûle', '{name} is burning'],
  'skirmish.log.abandoned': ['{name} : l’équipage évacue', '{name}: the crew bails out'],
  'skirmish.log.bailOut': [
    'Hors de combat. Son équipage brûlera au prochain tour s’il ne l’abandonne pas.',
    'Out of action. Its crew will burn next turn unless they abandon it.',
  ],
  'skirmish.log.fireRoll': [
    'Jet d’incendie : {face} (explosion sur {value} ou moins)',
    'Fire roll: {face} (explodes on {value} or less)',
  ],
  'skirmish.log.paced': ['{pace} : {cm, number} cm', '{pace}: {cm, number} cm'],
  'skirmish.log.drove': ['Roule à {cm, number} cm par tour', 'Going at {cm, number} cm a turn'],
  'skirmish.log.braked': ['S’arrête en {cm, number} cm', 'Stops within {cm, number} cm'],
  'skirmish.log.stress': [
    '{count, plural, one {# stress à affecter} other {# stress à affecter}}',
    '{count, plural, one {# point of stress} other {# points of stress}}',
  ],
  'skirmish.log.calm': [
    '{count, plural, =0 {Aucun stress récupéré} one {Récupère jusqu’à # stress} other {Récupère jusqu’à # stress}}',
    '{count, plural, =0 {No stress recovered} one {Up to # point of stress recovered} other {Up to # points of stress recovered}}',
  ],
} satisfies MessageTable
