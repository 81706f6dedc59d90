import type { MessageTable } from '@/locales/table'

const lines = (...paragraphs: string[]): string => paragraphs.join('\n')

/** The rules, in our own words. */
export const referenceMessages = {
  'halo.topic.characteristics': ['Caractéristiques', 'Characteristics'],
  'halo.topic.characteristics.text': [
    lines(
      'Huit valeurs de 0 à 100 décrivent un personnage. C’est leur bonus qui sert aux dés : le chiffre des dizaines, donc +4 pour 47, et +10 pour 100.',
      'Agilité — Initiative, déplacement, acrobaties.',
      'Charisme — Convaincre, tromper, commander.',
      'Dextérité — Tirer, piloter, esquiver.',
      'Endurance — Encaisser, tenir la fatigue, porter.',
      'Force — Frapper, lancer, grimper.',
      'Intelligence — Savoir, réparer, pirater.',
      'Perception — Voir, entendre, fouiller.',
      'Volonté — Garder son sang-froid.',
    ),
    lines(
      'Eight scores from 0 to 100 describe a character. The dice use their bonus: the tens digit, so +4 for 47, and +10 for 100.',
      'Agility — Initiative, movement, acrobatics.',
      'Charisma — Persuading, deceiving, commanding.',
      'Dexterity — Shooting, piloting, dodging.',
      'Endurance — Soaking damage, bearing fatigue, carrying.',
      'Strength — Striking, throwing, climbing.',
      'Intelligence — Knowing, repairing, hacking.',
      'Perception — Seeing, hearing, searching.',
      'Willpower — Keeping your nerve.',
    ),
  ],
  'halo.topic.tests': ['Tests', 'Tests'],
  'halo.topic.tests.text': [
    lines(
      'Lancez un D20, ajoutez le bonus de la caractéristique et les modificateurs. Un total qui atteint le degré de difficulté (DD) réussit. Ni le 1 ni le 20 n’ont d’effet particulier.',
      'Les DD vont de cinq en cinq : élémentaire 0, facile 5, moyenne 10, délicate 15, difficile 20, formidable 25, héroïque 30, surhumaine 35, presque impossible 40.',
      'Matricule compte de lui-même les handicaps, la fatigue, les états et l’équipement.',
    ),
    lines(
      'Roll a D20 and add the characteristic’s bonus and any modifiers. A total that reaches the difficulty class (DC) succeeds. Neither a 1 nor a 20 does anything special.',
      'DCs go up in fives: trivial 0, easy 5, average 10, tricky 15, hard 20, formidable 25, heroic 30, superhuman 35, nearly impossible 40.',
      'Matricule counts handicaps, fatigue, conditions and equipment by itself.',
    ),
  ],
  'halo.topic.opposed': ['Tests opposés', 'Opposed tests'],
  'halo.topic.opposed.text': [
    lines(
      'Quand quelqu’un vous résiste, chacun fait son test, pas forcément sur la même caractéristique, et le meilleur total gagne.',
      'À totaux égaux, la plus haute valeur de caractéristique départage. Si elles sont égales aussi, le MJ décide.',
    ),
    lines(
      'When someone resists you, each side makes its test, not necessarily on the same characteristic, and the better total wins.',
      'Equal totals go to the higher characteristic score. If those are equal too, the GM decides.',
    ),
  ],
  'halo.topic.skills': ['Compétences', 'Skills'],
  'halo.topic.skills.text': [
    lines(
      'Un test de compétence est un test de sa caractéristique, plus son niveau : novice +1, qualifié +2, confirmé +3, maître +4.',
      'De base — Se tente sans formation, à −2.',
      'Avancée — Ne se tente pas sans formation.',
    ),
    lines(
      'A skill test is a test of its characteristic, plus its level: novice +1, skilled +2, seasoned +3, master +4.',
      'Basic — Can be tried untrained, at −2.',
      'Advanced — Cannot be tried untrained.',
    ),
  ],
  'halo.topic.armorClass': ['Classe d’armure', 'Armour class'],
  'halo.topic.armorClass.text': [
    lines(
      'La CA est le total à atteindre pour vous blesser : vos couches d’armure, votre bonus de Dextérité, un bouclier à main et, contre les tirs, le couvert. La fiche l’indique hors couvert.',
      'Dextérité — La protection la plus lourde décide : × 3 sans rien, × 2 en légère, × 1 en moyenne, ÷ 2 arrondi au-dessus en lourde.',
      'Au contact — L’armure ne compte pas.',
      'Par surprise — Ni la Dextérité ni le bouclier à main ne comptent.',
      'Couvert — Très léger +1, léger +3, moyen +5, lourd +7, très lourd +10.',
      'Armure légère — Aide aussi à la discrétion.',
      'Armure lourde — Divise les déplacements par deux, protège du feu et des Headshots, et arrête les dégâts perforants comme les autres.',
    ),
    lines(
      'AC is the total needed to hurt you: your layers of armour, your Dexterity bonus, a hand-held shield and, against shots, cover. The sheet gives it without cover.',
      'Dexterity — The heaviest protection decides: × 3 with none, × 2 in light, × 1 in medium, ÷ 2 rounded up in heavy.',
      'Touch — Armour does not count.',
      'Unaware — Neither Dexterity nor the hand-held shield counts.',
      'Cover — Very light +1, light +3, medium +5, heavy +7, very heavy +10.',
      'Light armour — Also helps stealth.',
      'Heavy armour — Halves movement, protects from fire and Headshots, and stops piercing damage like any other.',
    ),
  ],
  'halo.topic.hitPoints': ['Points de vie et seuils', 'Hit points and thresholds'],
  'halo.topic.hitPoints.text': [
    lines(
      'La race fixe les PV, qui forment une seule réserve. Un coup qui franchit plusieurs seuils donne le handicap de chacun.',
      'Sous 75 % — Un handicap léger.',
      'Sous 50 % — Un second handicap léger.',
      'Sous 25 % — Un handicap lourd.',
      'À 0 — Hors de combat, ou mort.',
      'Quand des soins font repasser un seuil, la fiche propose de retirer son handicap.',
    ),
    lines(
      'The species sets the HP, which are a single pool. A blow that crosses several thresholds gives each one’s handicap.',
      'Under 75% — A light handicap.',
      'Under 50% — A second light handicap.',
      'Under 25% — A heavy handicap.',
      'At 0 — Out of action, or dead.',
      'When healing crosses back over a threshold, the sheet offers to clear its handicap.',
    ),
  ],
  'halo.topic.handicaps': ['Handicaps', 'Handicaps'],
  'halo.topic.handicaps.text': [
    lines(
      'Un handicap frappe la zone visée, ou celle que désigne un D20. Les malus s’additionnent.',
      'Tête (1–2) — Léger : −1 à tous les tests. Lourd : −3.',
      'Bras (gauche 3–5, droit 6–9) — Léger : −1 quand ce bras sert. Lourd : il est inutilisable.',
      'Torse (10–14) — Léger : limites de charge divisées par deux. Lourd : une action de moins par tour, ni course ni charge.',
      'Jambe (gauche 15–17, droite 18–20) — Léger : ni course ni charge. Lourd : elle est inutilisable ; par règle maison, vitesse lente seulement, et on rampe avec les deux.',
    ),
    lines(
      'A handicap falls on the part aimed at, or the one a D20 picks. Penalties add up.',
      'Head (1–2) — Light: −1 on every test. Heavy: −3.',
      'Arm (left 3–5, right 6–9) — Light: −1 when that arm is used. Heavy: it is useless.',
      'Torso (10–14) — Light: load limits halved. Heavy: one action fewer each turn, no running or charging.',
      'Leg (left 15–17, right 18–20) — Light: no running or charging. Heavy: it is useless; by house rule, slow speed only, and crawling with both.',
    ),
  ],
  'halo.topic.bleeding': ['Hémorragies', 'Bleeding'],
  'halo.topic.bleeding.text': [
    lines(
      'Perdre d’un coup 5 PV balistiques ou 10 PV tranchants ouvre une hémorragie, trois au plus.',
      'Chacune coûte 1 PV par round, ou par tranche de cinq minutes hors combat. En cas d’effort, le MJ fixe un prix plus élevé.',
      'Des soins l’arrêtent. Si le MJ le veut, une brûlure énergétique ou incendiaire aussi.',
    ),
    lines(
      'Losing 5 HP to one ballistic blow, or 10 to a slashing one, opens a bleed, up to three.',
      'Each costs 1 HP a round, or every five minutes outside a fight. Under exertion the GM sets a higher price.',
      'Treatment stops it. If the GM agrees, so does an energy or fire burn.',
    ),
  ],
  'halo.topic.energyShield': ['Bouclier énergétique', 'Energy shield'],
  'halo.topic.energyShield.text': [
    lines(
      'Ses PB partent avant les PV, contre tous les tirs et, au corps à corps, contre les seuls dégâts énergétiques. Une attaque qu’il peut arrêter vise la CA au contact.',
      'L’énergie et le feu lui coûtent le double.',
      'S’il cède, l’attaquant refait son test contre la CA normale. En cas de réussite l’excédent passe, ramené à sa valeur d’avant doublement.',
      'Il se recharge entièrement à la fin du combat.',
    ),
    lines(
      'Its SP go before HP, against every shot and, in melee, against energy damage only. An attack that it can stop is made against touch AC.',
      'Energy and fire cost it double.',
      'If it gives way, the attacker tests again, against normal AC. On a success the excess goes through, at its value before doubling.',
      'It recharges fully when the fight ends.',
    ),
  ],
  'halo.topic.death': ['Hors de combat et mort', 'Out of action and death'],
  'halo.topic.death.text': [
    lines(
      'À 0 PV, un PNJ meurt. Un personnage de joueur est seulement hors de combat en Facile et en Normal ; en Héroïque et en Légendaire il meurt, sauf à annuler le coup par un point de destin.',
      'Un coup purement contondant ne tue personne, à moins d’ôter 10 PV ou plus à la tête.',
    ),
    lines(
      'At 0 HP an NPC dies. A player’s character is only out of action on Easy and Normal; on Heroic and Legendary they die, unless a fate point cancels the blow.',
      'A purely blunt blow kills nobody, unless it takes 10 HP or more at the head.',
    ),
  ],
  'halo.topic.fate': ['Points de destin', 'Fate points'],
  'halo.topic.fate.text': [
    lines(
      'La race en donne quelques-uns, qui reviennent à la fin de l’aventure. Le journal des dés propose leurs trois usages sur l’entrée concernée.',
      '+5 — Sur un jet, une seule fois.',
      'Relancer — Un test raté.',
      'Annuler — Tout un événement qui vous a blessé ou tué.',
    ),
    lines(
      'The species gives a few, which come back when the adventure ends. The dice log offers their three uses on the entry they apply to.',
      '+5 — On a roll, once only.',
      'Reroll — A failed test.',
      'Cancel — A whole event that hurt or killed you.',
    ),
  ],
  'halo.topic.fatigue': ['Fatigue et repos', 'Fatigue and rest'],
  'halo.topic.fatigue.text': [
    lines(
      'L’effort accumule de la fatigue. Deux seuils, qui montent avec le bonus d’Endurance, rendent affaibli puis épuisé dès qu’ils sont atteints. Le malus pèse sur tous les tests, attaques et initiative comprises, mais pas sur la CA.',
      'S’économiser en élimine un peu chaque heure, le repos complet davantage, et une nuit de sommeil tout.',
    ),
    lines(
      'Effort builds up fatigue. Two limits, which rise with the Endurance bonus, make you weakened and then exhausted as soon as they are reached. The penalty weighs on every test, attacks and initiative included, but not on AC.',
      'Easing off clears a little each hour, full rest clears more, and a night’s sleep clears it all.',
    ),
  ],
  'halo.topic.movement': ['Déplacement', 'Movement'],
  'halo.topic.movement.text': [
    lines(
      'Le livre prévoit trois vitesses liées à l’Agilité, sans en donner les distances dans notre extrait. Ici, un mouvement complet vaut le bonus d’Agilité, plus une base, multiplié par le facteur de la vitesse.',
      'Une armure lourde le divise par deux. On ne court pas avec une jambe blessée, un handicap lourd au torse, une arme lourde en main (sauf Colosse), une arme fixe ou une surcharge.',
    ),
    lines(
      'The book has three speeds tied to Agility, but our extract gives no distances. Here a full move is the Agility bonus, plus a base, times the speed’s factor.',
      'Heavy armour halves it. Nobody runs with a wounded leg, a heavy torso handicap, a heavy weapon in hand (except a Colossus), a fixed weapon or an overload.',
    ),
  ],
  'halo.topic.load': ['Charge', 'Load'],
  'halo.topic.load.text': [
    lines(
      'L’Endurance limite ce qu’on porte, soulève et pousse ; les chiffres sont maison. Ce qui est rangé ne pèse rien et ne sert à rien.',
      'Au-delà de la limite de port, on ne court plus et les tests d’Agilité et de Force subissent un malus.',
    ),
    lines(
      'Endurance limits what you carry, lift and push; the figures are house. What is stowed weighs nothing and does nothing.',
      'Over the carrying limit you cannot run, and Agility and Strength tests take a penalty.',
    ),
  ],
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
  'halo.topic.damage': ['Dégâts et encaissement', 'Damage and soak'],
  'halo.topic.damage.text': [
    lines(
      'Un tir inflige les dégâts de l’arme ; au corps à corps, c’est le bonus de Force fois le multiplicateur de l’arme. Ils traversent ensuite quatre étapes.',
      '1. Bouclier — Les PB absorbent ce qu’ils peuvent.',
      '2. Cible — Sa nature double, divise ou annule le reste, selon le type.',
      '3. Encaissement — Un tir perd l’armure et le bonus d’Endurance ; au contact, l’Endurance seule.',
      '4. Blessure — Les PV perdus décident des seuils et des hémorragies.',
    ),
    lines(
      'A shot does the weapon’s damage; in melee it is the Strength bonus times the weapon’s multiplier. It then goes through four steps.',
      '1. Shield — SP absorb what they can.',
      '2. Target — Its nature doubles, halves or cancels the rest, by type.',
      '3. Soak — A shot loses the armour and the Endurance bonus; by touch, Endurance alone.',
      '4. Wound — The HP lost decide thresholds and bleeding.',
    ),
  ],
  'halo.topic.damageTypes': ['Types de dégâts', 'Damage types'],
  'halo.topic.damageTypes.text': [
    lines(
      'Avec plusieurs types, le plus favorable à l’attaquant compte, et rien n’est doublé deux fois.',
      'Balistique — Fait saigner dès 5 PV. Moitié contre un Blindé.',
      'Contondant — Dès 5 PV à la tête, test d’Endurance pour ne pas être assommé.',
      'Énergétique — Le bonus de l’arme et ses dégâts doublent contre les boucliers énergétiques et les machines.',
      'Explosif — Ignore Blindé. Touché ou non, sous un couvert de moins de 5, un D20 inférieur à la probabilité de l’arme abîme l’armure.',
      'Incendiaire — Attaque au contact, double contre les boucliers, met le feu. Sans effet sur un Blindé ou une armure lourde.',
      'Perforant — Attaque au contact, sauf contre une armure lourde.',
      'Tranchant — Fait saigner dès 10 PV. Sans effet sur un Blindé.',
    ),
    lines(
      'With several types, the one most favourable to the attacker counts, and nothing is doubled twice.',
      'Ballistic — Bleeds from 5 HP. Halved against the Armoured.',
      'Blunt — From 5 HP at the head, an Endurance test against a knock-out.',
      'Energy — The weapon’s bonus and its damage double against energy shields and machines.',
      'Explosive — Ignores Armoured. Hit or miss, in cover under 5, a D20 below the weapon’s chance wears the armour down.',
      'Incendiary — A touch attack, doubled against shields, and sets fire. No effect on the Armoured or on heavy armour.',
      'Piercing — A touch attack, except against heavy armour.',
      'Slashing — Bleeds from 10 HP. No effect on the Armoured.',
    ),
  ],
  'halo.topic.conditions': ['États', 'Conditions'],
  'halo.topic.conditions.text': [
    lines(
      'Le livre nomme quelques états (à terre, saisi, assommé, en feu) sans les chiffrer : leurs effets sont maison, et se modifient dans le catalogue.',
      'Un état s’applique de lui-même aux tests. S’il a une durée, « Fin du round » la décompte.',
    ),
    lines(
      'The book names a few states (prone, grabbed, knocked out, on fire) without figures: their effects are house, and can be changed in the library.',
      'A condition applies to tests by itself. If it has a duration, “End of round” counts it down.',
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
  'halo.topic.creation': ['Création', 'Creation'],
  'halo.topic.creation.text': [
    lines(
      'Les règles de création sont dans les codex, que Matricule n’a pas : tout ce budget est maison.',
      'La race donne les caractéristiques de base, les PV et les points de destin ; la carrière, des compétences, un talent et un paquetage. Le reste se répartit librement.',
      'Dépasser un budget est permis, et signalé sur la fiche.',
    ),
    lines(
      'The creation rules are in the codexes, which Matricule does not have: this whole budget is house.',
      'The species gives base characteristics, HP and fate points; the career gives skills, a talent and a kit. The rest is yours to spend.',
      'Going over a budget is allowed, and noted on the sheet.',
    ),
  ],
  'halo.topic.advancement': ['Expérience', 'Experience'],
  'halo.topic.advancement.text': [
    lines(
      'Une mission se joue en Facile, Normal, Héroïque ou Légendaire, et rapporte d’autant plus d’XP qu’elle est difficile. L’XP achète des caractéristiques, des niveaux de compétence, des talents et des grades.',
      'Les gains et les coûts sont maison. Tout achat peut être remboursé.',
    ),
    lines(
      'A mission is played on Easy, Normal, Heroic or Legendary, and the harder it is the more XP it gives. XP buys characteristics, skill levels, talents and ranks.',
      'Awards and costs are house. Any purchase can be refunded.',
    ),
  ],
  'halo.topic.npcs': ['PNJ', 'NPCs'],
  'halo.topic.npcs.text': [
    lines(
      'Notre extrait ne donne aucun profil de PNJ : modèles, niveaux et variation sont maison.',
      'Le niveau modifie l’Agilité, la Dextérité, la Force, la Perception, la Volonté et les PV. Il figure parmi les talents, et retire les points de destin, que le livre destine aux personnages des joueurs.',
      'Ni le niveau ni la variation ne changent le bonus d’Endurance.',
    ),
    lines(
      'Our extract gives no NPC profile: templates, grades and variation are house.',
      'A grade changes Agility, Dexterity, Strength, Perception, Willpower and HP. It is listed among the talents, and takes away fate points, which the book means for the players’ characters.',
      'Neither grade nor variation changes the Endurance bonus.',
    ),
  ],
  'halo.topic.vehicles': ['Véhicules et machines', 'Vehicles and machines'],
  'halo.topic.vehicles.text': [
    lines(
      'Un véhicule est un personnage dont la race a des places. Il est mécanique et Blindé, et ses caractéristiques valent pour son équipage.',
      'Par règle maison, une machine ne subit ni hémorragie, ni handicap, ni fatigue, et ne peut être assommée. À 0 PV, elle est détruite.',
    ),
    lines(
      'A vehicle is a character whose species has seats. It is mechanical and Armoured, and its characteristics stand for its crew.',
      'By house rule, a machine takes no bleeding, handicap or fatigue, and cannot be knocked out. At 0 HP it is destroyed.',
    ),
  ],
} satisfies MessageTable
