import { lines, type MessageTable } from '@/locales/table'

export const combatTopics = {
  'halo.topic.initiative': ['Initiative', 'Initiative'],
  'halo.topic.initiative.text': [
    lines(
      'Au début du combat, chacun fait un test d’Agilité, qui fixe l’ordre pour tous les rounds. À égalité, la meilleure Agilité passe d’abord, puis le MJ tranche.',
      'Un combattant surpris perd son premier tour. Ceux qui sont au corps à corps jouent avant les autres.',
    ),
    lines(
      'When a fight starts, everyone makes an Agility test, which sets the order for every round. Ties go to the better Agility, then to the GM.',
      'A surprised fighter loses their first turn. Those locked in melee act before the rest.',
    ),
  ],
  'halo.topic.actions': ['Le tour de jeu', 'The turn'],
  'halo.topic.actions.text': [
    lines(
      'Un round dure environ cinq secondes.',
      'Mouvement — Un seul. Au-delà de la moitié de la distance, tout le reste se fait en bougeant.',
      'Attaque — Une ; deux en renonçant au mouvement, ou au corps à corps.',
      'Action diverse — Une, plus une par mouvement ou attaque abandonné.',
      'Action prolongée — À la place de l’attaque, après un demi-mouvement au plus.',
      'Réaction — Une par round, pendant le tour d’un autre.',
    ),
    lines(
      'A round lasts about five seconds.',
      'Move — One. Past half the distance, everything else is done on the move.',
      'Attack — One; two by giving up the move, or in melee.',
      'Miscellaneous — One, plus one for each move or attack given up.',
      'Prolonged — In place of the attack, after half a move at most.',
      'Reaction — One a round, during someone else’s turn.',
    ),
  ],
  'halo.topic.attacks': ['Attaques', 'Attacks'],
  'halo.topic.attacks.text': [
    lines(
      'Une attaque est un test contre la CA de la cible, auquel s’ajoute le bonus de l’arme.',
      'Tir — Dextérité. Il faut atteindre la CA.',
      'Lancer — Force. Pour le reste, c’est un tir.',
      'Corps à corps — Force. Il faut dépasser la CA. Le défenseur encore debout répond une fois.',
      'Fuir la mêlée — En début de tour, si vous n’êtes ni à terre ni saisi : battez en Agilité chaque adversaire debout, et partez à vitesse rapide.',
      'Grenade collante — Elle adhère quand le lancer dépasse la CA de 10 ou plus, et tue. Un lekgolo y laisse 30 PV ; un bouclier ultra encore actif prend tout.',
    ),
    lines(
      'An attack is a test against the target’s AC, with the weapon’s bonus added.',
      'Shot — Dexterity. It must reach the AC.',
      'Throw — Strength. Otherwise it is a shot.',
      'Melee — Strength. It must beat the AC. A defender who is still up answers once.',
      'Leaving melee — As your turn starts, unless prone or grabbed: beat every standing opponent at Agility, and leave at fast speed.',
      'Sticky grenade — It sticks when the throw beats the AC by 10 or more, and kills. A lekgolo loses 30 HP instead; an ultra shield that is still up takes it all.',
    ),
  ],
  'halo.topic.weapons': ['Catégories d’armes', 'Weapon categories'],
  'halo.topic.weapons.text': [
    lines(
      'Corps à corps — Multiplie le bonus de Force par 2, ou par 3 pour les plus redoutables.',
      'Arme de poing — Une main ; tire sans malus au corps à corps.',
      'Fusil — Deux mains ; −4 au corps à corps.',
      'Arme de jet — Se lance avec la Force.',
      'Arme lourde — Deux mains ; interdit de courir, sauf à un Colosse.',
      'Arme fixe — Deux mains ; s’installe avant de tirer, sur un demi-cercle. Un Colosse peut tirer en la portant, à vitesse lente ; personne ne court avec.',
      'Fusil de précision — Deux mains ; −2 sous sa portée minimale.',
    ),
    lines(
      'Melee — Multiplies the Strength bonus by 2, or by 3 for the deadliest.',
      'Handgun — One hand; fires in melee at no penalty.',
      'Rifle — Two hands; −4 in melee.',
      'Thrown — Uses Strength.',
      'Heavy — Two hands; no running, except for a Colossus.',
      'Fixed — Two hands; is set up before firing, over a half circle. A Colossus can fire it on the move, at slow speed; nobody runs with it.',
      'Sniper rifle — Two hands; −2 under its minimum range.',
    ),
  ],
  'halo.topic.ammunition': ['Modes de tir et munitions', 'Fire modes and ammunition'],
  'halo.topic.ammunition.text': [
    lines(
      'Une arme à tir unique ne fait que cela. Au coup par coup, une action donne deux tirs uniques ou une salve. Une semi-automatique ne tire que par salves ; une automatique, par salves, rafales ou suppression.',
      'Tir unique — 1 munition, ou 1 de charge.',
      'Salve — 5 munitions sauf mention contraire, ou 2 de charge et 1 de résistance.',
      'Rafale — 10 munitions, ou 3 de charge et 2 de résistance.',
      'Suppression — 20 munitions, ou 4 de charge et 3 de résistance.',
      'À 0 de résistance, l’arme surchauffe et se tait deux rounds. Chaque tour sans tirer lui en rend 2. S’il manque quelques munitions, le MJ peut accepter le tir.',
    ),
    lines(
      'A single-shot weapon does only that. A repeating one gives two single shots or a salvo for an action. A semi-automatic fires salvos only; an automatic fires salvos, bursts or suppression.',
      'Single shot — 1 round, or 1 charge.',
      'Salvo — 5 rounds unless stated, or 2 charge and 1 resistance.',
      'Burst — 10 rounds, or 3 charge and 2 resistance.',
      'Suppression — 20 rounds, or 4 charge and 3 resistance.',
      'At 0 resistance the weapon overheats and is silent for two rounds. Each turn unused gives 2 back. If a few rounds are missing, the GM may allow the shot.',
    ),
  ],
  'halo.topic.enemyWeapons': ['Armes ennemies', 'Enemy weapons'],
  'halo.topic.enemyWeapons.text': [
    lines(
      'Avec une arme d’une autre technologie que celle de votre faction, vous tirez sans votre bonus de Dextérité.',
      'Pour le retrouver, il faut deux compétences : la formation aux armes ennemies et celle de la catégorie de l’arme.',
    ),
    lines(
      'With a weapon of another technology than your faction’s, you shoot without your Dexterity bonus.',
      'Getting it back takes two skills: enemy weapons training, and training in the weapon’s category.',
    ),
  ],
  'halo.topic.command': ['Commandement et soutien', 'Command and support'],
  'halo.topic.command.text': [
    lines(
      'Un test de Commandement ajoute le bonus du grade au Charisme. Avec une liaison radio, il sert à obtenir un soutien ; après un refus, il faut attendre.',
      'Deux circonstances aident et cinq gênent. Le livre en laisse la valeur au MJ : celles ci-dessous ne sont que des suggestions.',
      'Le matériel reçu est un prêt. Marquez-le ainsi, et la fin de mission le rendra.',
    ),
    lines(
      'A command test adds the rank’s bonus to Charisma. With a radio link, it is how support is obtained; after a refusal you must wait.',
      'Two circumstances help and five hinder. The book leaves their worth to the GM: the figures below are only suggestions.',
      'Equipment received is a loan. Mark it so, and the end of the mission hands it back.',
    ),
  ],
  'halo.topic.dropPod': ['Astro-largage', 'Drop pods'],
  'halo.topic.dropPod.text': [
    lines(
      'Un test d’Astro-largage décide du point d’impact ; par règle maison, chaque point manqué éloigne la nacelle.',
      'Seule une nacelle de l’UNSC risque ensuite une avarie. La table des avaries manque à notre extrait : celle-ci est maison, et un héros n’en subit que la moitié.',
    ),
    lines(
      'A drop test decides the landing point; by house rule, each point short carries the pod further off.',
      'Only a UNSC pod then risks a fault. The fault table is missing from our extract: this one is house, and a hero suffers only half.',
    ),
  ],
  'halo.topic.map': ['Sur la carte', 'On the map'],
  'halo.topic.map.text': [
    lines(
      'Sur une carte, les positions décident de ce que le MJ coche d’ordinaire. Les distances sont des valeurs maison.',
      'Couvert — Il ne vaut que contre les tirs venus de l’autre côté (I.3.1), et seulement pour qui se tient tout près.',
      'Portée — La fin de la portée d’une arme est sa longue portée. Un mur ou une porte fermée arrête la vue.',
      'Corps à corps — Deux ennemis au contact, conscients l’un de l’autre, sont engagés (I.4.6).',
      'Explosion — Elle prend quiconque est dans son rayon, sauf derrière un mur. Si elle ne touche personne, elle retombe plus loin.',
    ),
    lines(
      'On a map, positions decide what the GM would otherwise tick. The distances are house figures.',
      'Cover — It counts only against shots from the other side (I.3.1), and only for whoever stands close to it.',
      'Range — The far part of a weapon’s range is its long range. A wall or a closed door stops sight.',
      'Melee — Two enemies in contact who are aware of each other are engaged (I.4.6).',
      'Blast — It catches whoever is in its radius, unless a wall is between. If it hits nobody, it lands further off.',
    ),
  ],
  'halo.topic.vehicles': ['Véhicules et machines', 'Vehicles and machines'],
  'halo.topic.vehicles.text': [
    lines(
      'Un véhicule est un personnage dont la race a des places. Il est mécanique et Blindé, et donne un couvert de 10 à ses occupants (I.3.1), moins s’il est ouvert.',
      'Règles maison : monter, changer de place ou descendre est une action diverse. Le conducteur le déplace, et le tireur sert ses armes avec ses propres valeurs. Sans eux, il a un équipage type, ou reste garé. Une épave blesse ses occupants et les éjecte.',
      'Par règle maison, une machine ne subit ni hémorragie, ni handicap, ni fatigue, et ne peut être assommée. À 0 PV, elle est détruite.',
    ),
    lines(
      'A vehicle is a character whose species has seats. It is mechanical and Armoured, and gives its occupants a cover of 10 (I.3.1), or less if it is open.',
      'House rules: boarding, changing seat or getting out is a miscellaneous action. The driver moves it, and the gunner fires its weapons with the gunner’s own figures. Without them it has a stock crew, or is parked. A wreck hurts its occupants and throws them out.',
      'By house rule, a machine takes no bleeding, handicap or fatigue, and cannot be knocked out. At 0 HP it is destroyed.',
    ),
  ],
} satisfies MessageTable
