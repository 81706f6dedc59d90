import { lines, type MessageTable } from '@/locales/table'

export const healthTopics = {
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
} satisfies MessageTable
