import type { MessageTable } from '@/locales/table'

/** What only the players can check on their table. */
export const fightReminderMessages = {
  'cry-havoc.fight.note.stun': [
    'Se déclare avant le jet. Blessures et morts deviennent D6 tours assommé ; un DA reste un DA.',
    'Declared before the roll. Wounds and kills become D6 turns stunned; a DA stays a DA.',
  ],
  'cry-havoc.fight.note.unbalance': [
    'Coûte au moins 2 PM. Tout ce qui n’est pas un recul met à terre, attaquant compris.',
    'Costs at least 2 MP. Anything but falling back knocks prone, the attacker included.',
  ],
  'cry-havoc.fight.note.push': [
    'L’attaquant doit s’être déplacé d’au moins une case.',
    'The attacker must have moved at least one hex.',
  ],
  'cry-havoc.fight.note.jump': [
    'Depuis le niveau juste au-dessus. Résolvez l’attaque d’abord, puis marquez une éventuelle blessure du saut.',
    'From the level just above. Resolve the attack first, then mark any wound from the jump.',
  ],
  'cry-havoc.fight.note.passing': [
    'Pendant le mouvement, contre chaque ennemi adjacent au chemin : un jet par cible.',
    'During movement, against each enemy beside the path: one roll for each target.',
  ],
  'cry-havoc.fight.note.hamstring': [
    'Depuis l’une des trois cases arrière de la monture, après une approche hors de vue du cavalier.',
    'From one of the mount’s three rear hexes, after an approach out of the rider’s sight.',
  ],
  'cry-havoc.fight.note.reach': [
    'La cible est un niveau plus haut ou plus bas, sans mur.',
    'The target is one level up or down, with no wall.',
  ],
  'cry-havoc.fight.note.overAlly': [
    'Le soutien frappe par-dessus l’allié placé entre lui et l’ennemi.',
    'The support strikes over the ally between it and the enemy.',
  ],
  'cry-havoc.fight.note.dive': [
    'L’oiseau passe un tour entier à s’élever ; placez-le sur sa cible au tour suivant.',
    'The bird spends a whole turn climbing; place it on its target the next turn.',
  ],
  'cry-havoc.fight.note.harass': [
    'Placez l’oiseau sur sa cible, qui peut toujours tirer ou combattre quelqu’un d’autre.',
    'Place the bird on its target, who can still shoot or fight someone else.',
  ],
  'cry-havoc.fight.note.allOut': [
    'L’oiseau reste sur sa cible, qui ne peut que se défendre et l’attaquer.',
    'The bird stays on its target, who can only defend and attack it.',
  ],
  'cry-havoc.fight.note.voice': [
    'La voix de {name} porte à {hexes} cases.',
    'The voice of {name} carries {hexes} hexes.',
  ],
  'cry-havoc.fight.note.pack': [
    'La meute reste à {hexes} cases de {name}.',
    'The pack stays within {hexes} hexes of {name}.',
  ],
  'cry-havoc.fight.note.companion': [
    'Le compagnon n’agit intelligemment qu’en vue de {name}.',
    'A companion acts sensibly only in sight of {name}.',
  ],
  'cry-havoc.fight.note.companionDefends': [
    'Ajoutez {name} en soutien s’il est adjacent à son maître, même engagé ailleurs.',
    'Add {name} as support if it is next to its master, even when engaged elsewhere.',
  ],
  'cry-havoc.fight.note.swarm': [
    'Une nuée attaque à chaque tour la case désignée, et effraie les autres animaux : leurs maîtres testent leur moral.',
    'A swarm attacks the chosen hex every turn, and frightens other animals: their masters test morale.',
  ],
  'cry-havoc.fight.note.countering': [
    'L’ATT des défenseurs en réception dépasse celle de la charge : les rôles sont inversés.',
    'The braced defenders’ ATT beats the charge’s: the roles are reversed.',
  ],
  'cry-havoc.fight.note.braced': [
    'La réception ne vaut que contre une charge : cochez Charge si c’en est une.',
    'Bracing counts only against a charge: tick Charge if this is one.',
  ],
  'cry-havoc.fight.note.charge': [
    'Charge, cri de guerre, statut D et peur peuvent chacun valoir un test de moral : le pire dé compte. Si la cible panique, la charge continue tout droit jusqu’au bout de ses PM.',
    'A charge, a war cry, status D and fear can each call for a morale test: the worst die counts. If the target panics, the charge runs straight on until its MP are spent.',
  ],
  'cry-havoc.fight.note.kneeling': [
    'Ajoutez en soutien les alliés adjacents qui ne sont pas engagés.',
    'Add as support the adjacent allies who are not engaged.',
  ],
  'cry-havoc.fight.note.kneel': [
    'Coûte 2 PM. Les alliés adjacents non engagés soutiennent sa défense, et l’on tire par-dessus lui.',
    'Costs 2 MP. Adjacent allies who are not engaged support its defence, and shots pass over it.',
  ],
  'cry-havoc.fight.note.prone': [
    'Une figurine à terre n’a pas de zone de contrôle ; traverser sa case coûte 1 PM de plus.',
    'A prone figure has no zone of control; crossing its hex costs 1 more MP.',
  ],
  'cry-havoc.fight.note.shieldWall': [
    'Tous adjacents. Le mur protège de ce qui passe par son front.',
    'All adjacent. The wall protects against what comes through its front.',
  ],
  'cry-havoc.fight.note.breaksWall': [
    'Tirer, combattre ou bouger rompt tout le mur, sauf depuis une extrémité.',
    'Shooting, fighting or moving breaks the whole wall, except from an end.',
  ],
  'cry-havoc.fight.note.spearWall': [
    'Sur deux rangs ; le second attaque à travers le mur. Chaque case coûte 1 PM de plus.',
    'In two ranks; the second attacks through the wall. Each hex costs 1 more MP.',
  ],
  'cry-havoc.fight.note.pikes': [
    'En formation serrée. Une pique combat à une case de son porteur, et coûte 2 PM en plus du terrain.',
    'In close order. A pike fights one hex away from its bearer, and costs 2 MP on top of the terrain.',
  ],
  'cry-havoc.fight.note.loosePike': [
    'Hors formation, une pique ne donne aucun bonus.',
    'Out of formation, a pike gives no bonus.',
  ],
  'cry-havoc.fight.note.counterCharge': [
    'Les piétons sont déjà adjacents les uns aux autres, et peuvent être agenouillés.',
    'The foot soldiers are already adjacent to one another, and may be kneeling.',
  ],
  'cry-havoc.fight.note.retreat': [
    'Faites d’abord le recul, le désengagement ou l’avance ; le test dit si la formation tient.',
    'First fall back, disengage or advance; the test says whether the formation holds.',
  ],
  'cry-havoc.fight.note.priority': [
    'Réguliers et irréguliers tirent sur l’ennemi le plus proche, ou qui se rapproche le plus.',
    'Regulars and irregulars shoot at the nearest enemy, or the one closing fastest.',
  ],
  'cry-havoc.fight.note.view': [
    'Un cavalier tire dans son champ de vision sans pivoter, même par-dessus un allié adjacent.',
    'A rider shoots within its field of view without turning, even over an adjacent ally.',
  ],
  'cry-havoc.fight.note.aimed': [
    'À la seconde phase de tir, sur une cible vue depuis la première.',
    'In the second shooting phase, at a target seen since the first.',
  ],
  'cry-havoc.fight.note.ranks': [
    'Le tireur est adjacent à la ligne alliée ; le trait ne traverse jamais une case occupée.',
    'The shooter is next to the friendly line; the shot never crosses an occupied hex.',
  ],
  'cry-havoc.fight.note.overKneeling': [
    'On tire normalement par-dessus un allié agenouillé.',
    'A shot passes normally over a kneeling ally.',
  ],
  'cry-havoc.fight.note.loader': [
    'Adjacents depuis le début du tour, sans bouger ni combattre : un tir offensif et un tir défensif.',
    'Adjacent since the turn began, neither moving nor fighting: one offensive and one defensive shot.',
  ],
  'cry-havoc.fight.note.volley': [
    'Tireurs et gradé sont adjacents ; chaque cible touche au moins deux figurines. Portée et type de tir valent pour tout le tour.',
    'Shooters and leader are adjacent; each target touches at least two figures. Range and kind of fire hold for the whole turn.',
  ],
  'cry-havoc.fight.note.defensiveVolley': [
    'En tir défensif, déclarez la volée avant le mouvement et résolvez-la après ; sans formation à viser, elle est perdue.',
    'In defensive fire, declare the volley before movement and resolve it after; with no formation left to aim at, it is lost.',
  ],
  'cry-havoc.fight.note.panicInMelee': [
    'Faites tous les tests, puis les déplacements. Qui fuit une mêlée subit des attaques d’opportunité.',
    'Make every test, then the moves. Whoever flees a melee takes opportunity attacks.',
  ],
  'cry-havoc.fight.note.opportunity': [
    'Une attaque par ennemi au contact. En panique ou en déroute, être stoppé vaut une blessure.',
    'One attack for each enemy in contact. In a panic or a rout, being stopped is a wound.',
  ],
  'cry-havoc.fight.note.noZone': [
    'Assommés, paniqués, déroutés, à terre et prisonniers n’ont pas de zone de contrôle : ils ne comptent pas.',
    'The stunned, panicked, routed, prone and prisoners have no zone of control: they do not count.',
  ],
  'cry-havoc.fight.note.commander': [
    'Décochez ceux qui ne voient pas le commandant.',
    'Untick those who cannot see the commander.',
  ],
  'cry-havoc.fight.note.staff': [
    'Musicien et porte-étendard sont dans le RCD du gradé, et aucun n’est engagé.',
    'Musician and standard bearer are within the leader’s radius, and none is engaged.',
  ],
  'cry-havoc.fight.note.rally': [
    'Le gradé y dépense tout son MVT, sans tir offensif. Seuls les alliés à {hexes} cases sont ralliés.',
    'The leader spends all its MVT on it, with no offensive shot. Only allies within {hexes} hexes are rallied.',
  ],
  'cry-havoc.fight.note.duel': [
    'Avant toute autre phase. Un contre un, sans tir, terrain ni coup déloyal. Un prisonnier ou une rançon peut être mis en jeu.',
    'Before any other phase. One on one, with no shooting, terrain or foul blow. A prisoner or a ransom may be staked.',
  ],
  'cry-havoc.fight.note.surrender': [
    'Sans allié adjacent, et sans recul complet possible.',
    'With no ally adjacent, and no room to fall back in full.',
  ],
  'cry-havoc.fight.note.capture': [
    'Aucun allié de {name} à moins de {hexes} cases.',
    'No ally of {name} is nearer than {hexes} hexes.',
  ],
  'cry-havoc.fight.note.guard': [
    'Un garde reste adjacent à son prisonnier, et ne tient aucun animal par la bride.',
    'A guard stays next to its prisoner, and leads no animal by the bridle.',
  ],
  'cry-havoc.fight.note.guardEngaged': [
    'Un garde est pris dans ce combat : son prisonnier peut s’évader et y prendre part.',
    'A guard is caught in this fight: its prisoner may escape and join in.',
  ],
  'cry-havoc.fight.note.escape': [
    'Face à un garde blessé, l’évadé doit finir hors de portée de son MVT, et adjacent à aucun ennemi.',
    'From a wounded guard, the fugitive must end beyond its MVT, and next to no enemy.',
  ],
  'cry-havoc.fight.note.untie': [
    'L’allié reste adjacent tout le tour, sans combattre ni tirer.',
    'The ally stays adjacent all turn, without fighting or shooting.',
  ],
  'cry-havoc.fight.note.net': [
    'Se défaire d’un filet prend tout le MVT.',
    'Getting out of a net takes all the figure’s MVT.',
  ],
} satisfies MessageTable
