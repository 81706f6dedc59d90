import type { MessageTable } from '@/locales/table'

/** The printed cards, blank sheet, fight sheet and GM screen. */
export const playAidMessages = {
  'halo.aid.cards': ['Cartes de PNJ', 'NPC cards'],
  'halo.aid.cards.hint': [
    'Six par page, à découper : défenses, attaques, cases de PV et règles spéciales.',
    'Six to a page, to cut out: defences, attacks, HP boxes and special rules.',
  ],
  'halo.aid.sequel': ['Suite · {part} sur {parts}', 'Continued · {part} of {parts}'],
  'halo.aid.special': ['Spécial', 'Special'],
  'halo.aid.attacks': ['Attaques', 'Attacks'],
  'halo.aid.attack': ['Att.', 'Att.'],
  'halo.aid.damage': ['Dég.', 'Dmg'],
  'halo.aid.soaks': ['Encaiss. / contact', 'Soak / on touch'],
  'halo.aid.initiative': ['Init.', 'Init.'],
  'halo.aid.speeds': ['Vitesses (m)', 'Speeds (m)'],
  'halo.aid.threshold.light': ['léger', 'light'],
  'halo.aid.threshold.heavy': ['lourd', 'heavy'],
  'halo.aid.threshold.down': ['tombe', 'down'],
  'halo.aid.mode.single': ['unique', 'single'],
  'halo.aid.mode.salvo': ['salve', 'salvo'],
  'halo.aid.mode.burst': ['rafale', 'burst'],
  'halo.aid.mode.suppression': ['suppr.', 'suppr.'],
  'halo.aid.loaded.rounds': [
    '{count, plural, one {# coup} other {# coups}}',
    '{count, plural, one {# round} other {# rounds}}',
  ],
  'halo.aid.loaded.charge': ['charge {count, number}', 'charge {count, number}'],

  'halo.aid.blank': ['Fiche vierge', 'Blank sheet'],
  'halo.aid.blank.hint': [
    'À remplir au crayon, avec les compétences de la campagne.',
    'To fill in by pencil, with the campaign’s skills.',
  ],
  'halo.aid.name': ['Nom', 'Name'],
  'halo.aid.maximum': ['{name} max.', 'Max {name}'],
  'halo.aid.under': [
    '{percent, plural, =0 {À 0 PV} other {Sous # %}}',
    '{percent, plural, =0 {At 0 HP} other {Under #%}}',
  ],
  'halo.aid.advanced': [
    '† avancée : ne se tente pas sans formation',
    '† advanced: cannot be tried untrained',
  ],
  'halo.aid.effect': ['Effet', 'Effect'],
  'halo.aid.category': ['Catégorie', 'Category'],

  'halo.aid.fight': ['Feuille de combat', 'Fight sheet'],
  'halo.aid.fight.hint': [
    'L’ordre du tour et les cases de chacun, sur une page. Seule la copie du MJ montre les combattants cachés.',
    'The turn order and everyone’s tracks, on one page. Only the GM’s copy shows hidden fighters.',
  ],
  'halo.aid.fight.key': [
    '○ allié · ● adversaire · cadre épais : c’est son tour · CA hors couvert : normale, au contact, par surprise · Enc. : encaissement · ×2 : une case vaut 2 points',
    '○ friend · ● foe · heavy frame: whose turn it is · AC without cover: normal, touch, unaware · ×2: a box is worth 2 points',
  ],
  'halo.aid.fight.notes': ['Renforts et notes', 'Reinforcements and notes'],
  'halo.aid.gmCopy': ['Copie du MJ', 'GM’s copy'],
  'halo.aid.openCopy': ['Combattants en vue', 'Fighters in sight'],
  'halo.aid.round': ['Round', 'Round'],
  'halo.aid.fighter': ['Combattant', 'Fighter'],
  'halo.aid.touch': ['Cont.', 'Tch'],
  'halo.aid.unawareClass': ['Surp.', 'Unaw.'],
  'halo.aid.soak': ['Enc.', 'Soak'],
  'halo.aid.attackAndDamage': ['Attaque · dégâts', 'Attack · damage'],
  'halo.aid.tracks': ['PB, PV et seuils', 'SP, HP and thresholds'],
  'halo.aid.bleeds': ['Hém.', 'Bleed'],
  'halo.aid.unaware': ['Ne voit rien venir', 'Unaware'],
  'halo.aid.cover': ['Couvert +{bonus}', 'Cover +{bonus}'],
  'halo.aid.melee': ['Mêlée {number}', 'Melee {number}'],

  'halo.aid.screen': ['Écran du MJ', 'GM screen'],
  'halo.aid.screen.hint': [
    'Les tables de règles, avec les chiffres, les packs et les options de la campagne.',
    'The rules tables, with the campaign’s figures, packs and options.',
  ],
  'halo.aid.screen.combat': ['Combat', 'Combat'],
  'halo.aid.screen.wounds': ['Dégâts et blessures', 'Damage and wounds'],
  'halo.aid.screen.field': ['Tests et terrain', 'Tests and the field'],
  'halo.aid.screen.armory': ['Armurerie', 'Armoury'],
  'halo.aid.screen.empty': [
    'L’écran du MJ n’a plus aucun volet : gardez au moins une section.',
    'The GM screen has no panel left: keep at least one section.',
  ],
  'halo.aid.shot': ['Tir', 'Shot'],
  'halo.aid.shot.rule': ['D20 + Dextérité + arme ≥ CA.', 'D20 + Dexterity + weapon ≥ AC.'],
  'halo.aid.throw': ['Lancer', 'Throw'],
  'halo.aid.throw.rule': [
    'D20 + {on, select, true {Dextérité} other {Force}} + arme ≥ CA.',
    'D20 + {on, select, true {Dexterity} other {Strength}} + weapon ≥ AC.',
  ],
  'halo.aid.blow': ['Corps à corps', 'Melee'],
  'halo.aid.blow.rule': [
    'D20 + Force + arme {on, select, true {≥} other {>}} CA. Le défenseur encore debout répond une fois.',
    'D20 + Strength + weapon {on, select, true {≥} other {>}} AC. A defender who is still up answers once.',
  ],
  'halo.aid.flight': ['Fuir la mêlée', 'Leaving melee'],
  'halo.aid.flight.rule': [
    'En début de tour, ni à terre ni saisi : battre en Agilité chaque adversaire debout.',
    'As the turn starts, unless prone or grabbed: beat every standing opponent at Agility.',
  ],
  'halo.aid.sticky.rule': [
    'Adhère si le lancer dépasse la CA de 10 ou plus, et tue. Un lekgolo y laisse 30 PV ; un bouclier ultra actif prend tout.',
    'Sticks if the throw beats the AC by 10 or more, and kills. A lekgolo loses 30 HP instead; an ultra shield that is up takes it all.',
  ],
  'halo.aid.shield': ['Bouclier', 'Shield'],
  'halo.aid.shield.rule': [
    'Les PB partent d’abord, contre les tirs et les coups énergétiques, qui visent alors la CA au contact. L’énergie et le feu comptent double.',
    'SP go first, against shots and energy blows, which are then made against touch AC. Energy and fire count double.',
  ],
  'halo.aid.broken': ['S’il cède', 'If it gives way'],
  'halo.aid.broken.rule': [
    'Second test contre la CA normale{on, select, true {, ou au contact pour une attaque au contact} other {}}. S’il réussit, l’excédent passe, sans doublement.',
    'A second test against normal AC{on, select, true {, or touch AC for a touch attack} other {}}. On a success the excess goes through, undoubled.',
  ],
  'halo.aid.soak.rule': [
    '{on, select, true {Tirs et coups au corps à corps perdent} other {Seuls les tirs perdent}} l’armure et le bonus d’Endurance ; au contact, l’Endurance seule.',
    '{on, select, true {Shots and melee blows} other {Only shots}} lose the armour and the Endurance bonus; by touch, Endurance alone.',
  ],
  'halo.aid.wearOnWound': [
    'Ignore Blindé. Sur une blessure, sous un couvert de moins de 5, un D20 inférieur à la probabilité de l’arme abîme l’armure.',
    'Ignores Armoured. On a wound, in cover under 5, a D20 below the weapon’s chance wears the armour down.',
  ],
  'halo.aid.location': ['Localisation (D20)', 'Hit location (D20)'],
  'halo.aid.handicaps': ['Léger : {light}. Lourd : {heavy}.', 'Light: {light}. Heavy: {heavy}.'],
  'halo.aid.rounds': [
    '{rounds, plural, one {# round} other {# rounds}}',
    '{rounds, plural, one {# round} other {# rounds}}',
  ],
  'halo.aid.untrained': [
    'Sans formation : −2, ou impossible pour une compétence avancée (†).',
    'Untrained: −2, or not at all for an advanced skill (†).',
  ],
  'halo.aid.range': ['Portée', 'Range'],
  'halo.aid.ammunition': ['Mun.', 'Ammo'],
  'halo.aid.multiplier': [
    '×2 : fois le bonus de Force · portées en mètres',
    '×2: times the Strength bonus · ranges in metres',
  ],
} satisfies MessageTable
