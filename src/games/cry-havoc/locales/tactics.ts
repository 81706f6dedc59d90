import type { MessageTable } from '@/locales/table'

/** Tactics and formations: what they need on the sheet, and on the table (`.when`). */
export const tacticMessages = {
  'cry-havoc.need.elite': ['Élite', 'Elite'],
  'cry-havoc.need.regular': ['Régulier', 'Regular'],
  'cry-havoc.need.regularOrElite': ['Régulier ou Élite', 'Regular or Elite'],
  'cry-havoc.need.leader': ['Gradé qui commande', 'Commanding grade'],
  'cry-havoc.need.onFoot': ['Piéton', 'Foot soldier'],
  'cry-havoc.need.rider': ['Cavalier ou Joute', 'Rider or Joust'],
  'cry-havoc.need.notHonourable': ['Ne pas être Honorable', 'Not being Honourable'],
  'cry-havoc.need.targe': ['Targe', 'Targe'],
  'cry-havoc.need.polearm': ['Arme d’hast', 'Polearm'],
  'cry-havoc.need.pike': ['Pique de guerre', 'War pike'],
  'cry-havoc.need.polearmOrPike': ['Arme d’hast ou pique', 'Polearm or pike'],
  'cry-havoc.need.crossbow': ['Arbalète', 'Crossbow'],
  'cry-havoc.need.thrown': ['Arme de jet', 'Thrown weapon'],
  'cry-havoc.need.missile': ['Arme à distance', 'Missile weapon'],
  'cry-havoc.need.noMissile': ['Pas d’arme à distance', 'No missile weapon'],
  'cry-havoc.need.shooter': ['Arc, arbalète ou fronde', 'Bow, crossbow or sling'],
  'cry-havoc.need.bird': ['Oiseau de fauconnerie', 'Falconry bird'],
  'cry-havoc.need.musician': ['Musicien', 'Musician'],
  'cry-havoc.need.standardBearer': ['Porte-étendard', 'Standard bearer'],

  'cry-havoc.tactic.kneel': ['Agenouillé', 'Kneeling'],
  'cry-havoc.tactic.kneel.when': [
    'Dépense 2 PM ; les alliés libres derrière lui ajoutent leur DEF.',
    'Spends 2 MP; free allies behind add their DEF.',
  ],
  'cry-havoc.tactic.stun': ['Assommer', 'Stunning attack'],
  'cry-havoc.tactic.stun.when': [
    'Se déclare avant l’attaque, pour prendre l’adversaire vivant.',
    'Declared before the attack, to take the foe alive.',
  ],
  'cry-havoc.tactic.jump': ['Attaque en sautant', 'Jumping attack'],
  'cry-havoc.tactic.jump.when': [
    'Depuis un niveau au-dessus de la cible.',
    'From one level above the target.',
  ],
  'cry-havoc.tactic.ferociousCharge': ['Charge féroce', 'Ferocious charge'],
  'cry-havoc.tactic.ferociousCharge.when': [
    'En charge, en enfoncement ou en déséquilibre.',
    'When charging, pushing or unbalancing.',
  ],
  'cry-havoc.tactic.passingCharge': ['Charge en passant', 'Passing charge'],
  'cry-havoc.tactic.passingCharge.when': [
    'En charge, contre chaque ennemi adjacent à son chemin.',
    'When charging, against each foe beside the path.',
  ],
  'cry-havoc.tactic.hamstring': ['Coupe-jarret', 'Hamstring'],
  'cry-havoc.tactic.hamstring.when': [
    'Derrière une monture, hors de vue de son cavalier.',
    'From behind a mount, out of its rider’s sight.',
  ],
  'cry-havoc.tactic.unbalance': ['Déséquilibre', 'Unbalancing'],
  'cry-havoc.tactic.unbalance.when': ['Dépense au moins 2 PM.', 'Spends at least 2 MP.'],
  'cry-havoc.tactic.push': ['Enfoncement', 'Pushing'],
  'cry-havoc.tactic.push.when': ['Après un mouvement d’au moins une case.', 'After moving at least one hex.'],
  'cry-havoc.tactic.duel': ['Duel', 'Duel'],
  'cry-havoc.tactic.duel.when': [
    'En début de tour, seul contre un, sans arme à distance.',
    'At the start of the turn, one on one, with no missile weapon.',
  ],
  'cry-havoc.tactic.polearmReach': ['Allonge d’hast', 'Polearm reach'],
  'cry-havoc.tactic.polearmReach.when': [
    'Contre une cible un niveau plus haut ou plus bas, sans mur.',
    'Against a target one level up or down, with no wall.',
  ],
  'cry-havoc.tactic.polearmOverAlly': ['Hast par-dessus un allié', 'Polearm over an ally'],
  'cry-havoc.tactic.polearmOverAlly.when': [
    'Ajoute son ATT à celle de l’allié placé devant lui.',
    'Adds its ATT to that of the ally in front.',
  ],
  'cry-havoc.tactic.trainedThrow': ['Lancer entraîné', 'Trained throw'],
  'cry-havoc.tactic.trainedThrow.when': ['Lance mieux les pierres.', 'Throws stones better.'],
  'cry-havoc.tactic.chooseTarget': ['Choix de la cible', 'Choice of target'],
  'cry-havoc.tactic.chooseTarget.when': [
    'N’est pas tenu de tirer sur la menace la plus proche.',
    'Need not shoot at the nearest threat.',
  ],
  'cry-havoc.tactic.crossbowLoader': ['Servant d’arbalète', 'Crossbow loader'],
  'cry-havoc.tactic.crossbowLoader.when': [
    'Avec un servant adjacent ; aucun des deux ne bouge ni ne combat.',
    'With an adjacent loader; neither moves nor fights.',
  ],
  'cry-havoc.tactic.aimedShot': ['Tir ajusté', 'Aimed shot'],
  'cry-havoc.tactic.aimedShot.when': [
    'À la seconde phase de tir, sur une cible vue depuis la première.',
    'In the second shooting phase, at a target seen since the first.',
  ],
  'cry-havoc.tactic.throughRanks': ['Tir à travers les rangs', 'Shooting through ranks'],
  'cry-havoc.tactic.throughRanks.when': ['Adjacent à la ligne alliée.', 'Adjacent to the friendly line.'],
  'cry-havoc.tactic.dive': ['Piqué', 'Dive'],
  'cry-havoc.tactic.dive.when': [
    'L’oiseau passe un tour à monter, puis frappe.',
    'The bird spends a turn climbing, then strikes.',
  ],
  'cry-havoc.tactic.harass': ['Harcèlement', 'Harassment'],
  'cry-havoc.tactic.harass.when': [
    'L’oiseau frappe, puis se met hors d’atteinte.',
    'The bird strikes, then gets out of reach.',
  ],
  'cry-havoc.tactic.allOut': ['Attaque à outrance', 'All-out attack'],
  'cry-havoc.tactic.allOut.when': ['L’oiseau ne lâche plus sa cible.', 'The bird stays on its target.'],
  'cry-havoc.tactic.rally': ['Ralliement', 'Rally'],
  'cry-havoc.tactic.rally.when': [
    'Y consacre tout son MVT, sans tir offensif.',
    'Spends all its MVT on it, with no offensive shot.',
  ],

  'cry-havoc.formation.shieldWall': ['Mur de boucliers', 'Shield wall'],
  'cry-havoc.formation.shieldWall.when': [
    'Côte à côte, sans bouger, tirer ni attaquer.',
    'Side by side, without moving, shooting or attacking.',
  ],
  'cry-havoc.formation.pikes': ['Piques de guerre', 'War pikes'],
  'cry-havoc.formation.pikes.when': [
    'En formation serrée, dans la zone que tiennent les piques.',
    'In close order, in the zone that the pikes control.',
  ],
  'cry-havoc.formation.counterCharge': ['Contre-charge', 'Counter-charge'],
  'cry-havoc.formation.counterCharge.when': [
    'Déjà adjacents ; le gradé réussit un test de moral.',
    'Already adjacent; the leader passes a morale test.',
  ],
  'cry-havoc.formation.spearWall': ['Mur de lances', 'Spear wall'],
  'cry-havoc.formation.spearWall.when': [
    'Sur deux rangs : les targes devant, les hasts derrière.',
    'In two ranks: targes in front, polearms behind.',
  ],
  'cry-havoc.formation.orderlyRetreat': ['Retraite en bon ordre', 'Orderly retreat'],
  'cry-havoc.formation.orderlyRetreat.when': [
    'Face au surnombre ; un test de moral garde la formation.',
    'When outnumbered; a morale test keeps the formation.',
  ],
  'cry-havoc.formation.volley': ['Volée de flèches', 'Volley'],
  'cry-havoc.formation.volley.when': [
    'Tireurs et gradé adjacents, contre une formation serrée.',
    'Shooters and leader adjacent, against a close formation.',
  ],
  'cry-havoc.formation.staff': ['État-major', 'Staff'],
  'cry-havoc.formation.staff.when': [
    'Musicien et porte-étendard dans le RCD du gradé.',
    'Musician and standard bearer within the leader’s radius.',
  ],
} satisfies MessageTable
