import { lines, type MessageTable } from '@/locales/table'

export const characterTopics = {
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
} satisfies MessageTable
