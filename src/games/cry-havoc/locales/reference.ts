import { lines, type MessageTable } from '@/locales/table'

/** The rules, in our own words. */
export const referenceMessages = {
  'cry-havoc.topic.profiles': ['Profils', 'Profiles'],
  'cry-havoc.topic.profiles.text': [
    lines(
      'Un pion donne ATT, DEF et MVT, indemne et blessé, à pied et monté. Son statut est une lettre suivie de son moral.',
      'Statuts — R régulier, I irrégulier, D ; pour les gradés, L leader ou sergent, C capitaine, G général. Le sens des lettres et du nombre est déduit.',
      'Élite — À partir de R6, D8, I10, L10, C12 ou G15. Plusieurs tactiques le demandent.',
      'Coût — ATT + DEF, ce qui redonne celui des six oiseaux imprimés ; c’est une formule maison pour les personnes. Un veneur ajoute le coût de chaque animal.',
    ),
    lines(
      'A counter gives ATT, DEF and MVT, healthy and wounded, on foot and mounted. Its status is a letter followed by its morale.',
      'Statuses — R regular, I irregular, D; for grades, L leader or sergeant, C captain, G general. What the letters and the number mean is inferred.',
      'Elite — From R6, D8, I10, L10, C12 or G15. Several tactics need it.',
      'Cost — ATT + DEF, which gives that of the six printed fliers; for people it is a house formula. A hunt master adds the cost of each animal.',
    ),
  ],
  'cry-havoc.topic.melee': ['Mêlée', 'Melee'],
  'cry-havoc.topic.melee.text': [
    lines(
      'Divisez le total des ATT par le total des DEF, en arrondissant en faveur du défenseur : c’est la colonne, de 1/4 à 12/1. Décalez-la, lancez un D10, ajoutez ses modificateurs et lisez le résultat. Un jet bas favorise l’attaquant.',
      'Colonnes — Une pour l’encerclement, une pour le surnombre. Les décalages s’arrêtent aux bords de la table.',
      'Dé — Ce qui aide le défenseur s’ajoute : +1 pour son armure, +1 si un attaquant est fatigué.',
      'Charge — Double l’ATT.',
      'À plusieurs — Tout un camp recule ensemble ; une blessure frappe une seule figurine, que vous désignez, et c’est son armure qui compte.',
      'Second coup — Blesser ou assommer une figurine déjà blessée ou assommée la tue.',
    ),
    lines(
      'Divide the total ATT by the total DEF, rounding in the defender’s favour: that is the column, from 1/4 to 12/1. Shift it, roll a D10, add its modifiers and read the result. A low roll favours the attacker.',
      'Columns — One for encirclement, one for outnumbering. Shifts stop at the ends of the table.',
      'Die — What helps the defender is added: +1 for its armour, +1 if an attacker is tired.',
      'Charge — Doubles ATT.',
      'Several figures — A whole side falls back together; a wound falls on one figure, which you name, and it is that one’s armour that counts.',
      'A second blow — Wounding or stunning a figure that is already wounded or stunned kills it.',
    ),
  ],
  'cry-havoc.topic.results': ['Tables de résultats', 'Result tables'],
  'cry-havoc.topic.results.text': [
    lines(
      'Le texte emploie les codes de résultat sans les définir : leur sens est déduit. Une seule case est imprimée : à 6/1 contre un cavalier, un 3 tue la monture et assomme son cavalier.',
      'Vous pouvez aussi garder votre feuille : l’application donne la colonne et le modificateur, et applique le résultat que vous y lisez.',
    ),
    lines(
      'The text uses result codes without defining them: their meanings are inferred. Only one cell is printed: at 6/1 against a rider, a 3 kills the mount and stuns its rider.',
      'You can also keep your own sheet: the app gives the column and the modifier, and applies the result that you read there.',
    ),
  ],
  'cry-havoc.topic.tactics': ['Tactiques', 'Tactics'],
  'cry-havoc.topic.tactics.text': [
    lines(
      'Agenouillé — 2 PM. Couverture +1, une colonne de moins en attaque. Les alliés adjacents non engagés ajoutent leur DEF, et attaquent s’ils ont un hast ou une pique. Forcé de reculer, il tombe.',
      'Assommer — Blessures et morts deviennent D6 tours assommé. L’armure compte double.',
      'Attaque en sautant — Depuis le niveau au-dessus : ATT doublée, une colonne pour la hauteur, une pour la surprise, +1 au dé contre un cavalier. Aucune autre attaque spéciale en même temps.',
      'Charge féroce — Un Élite qui charge, enfonce ou déséquilibre gagne une colonne, et en perd une en défense jusqu’à son prochain tour.',
      'Charge en passant — Un cavalier frappe les ennemis qui bordent son chemin, à une colonne de moins par attaque prévue. Un AR ou un AB l’arrête.',
      'Coupe-jarret — Par-derrière et sans être vu : ATT doublée contre la DEF de la seule monture, qui prend les blessures. Interdit aux Honorables.',
      'Déséquilibre — 2 PM. Les reculs restent ; tout autre résultat met à terre. L’armure ne compte pas.',
      'Enfoncement — Après une case de mouvement. DA et DB font reculer, DF et DX mettent à terre. L’armure ne compte pas.',
      'Armes d’hast — Frappent un niveau plus haut ou plus bas à une colonne de moins, sans risque. Une colonne de plus contre un ennemi en terrain difficile. Un Élite ajoute son ATT par-dessus un allié, sans faire de surnombre.',
      'Duel — Un Élite sans arme à distance défie : un contre un, sans tir ni terrain. Le camp vainqueur gagne +1 de moral ; celui qui refuse perd le suicide glorieux.',
    ),
    lines(
      'Kneeling — 2 MP. Cover +1, one column less when attacking. Adjacent allies who are not engaged add their DEF, and attack if they have a polearm or a pike. Forced back, it falls.',
      'Stunning attack — Wounds and kills become D6 turns stunned. Armour counts double.',
      'Jumping attack — From the level above: ATT doubled, one column for height, one for surprise, +1 on the die against a rider. No other special attack with it.',
      'Ferocious charge — An Elite who charges, pushes or unbalances gains a column, and loses one in defence until its next turn.',
      'Passing charge — A rider strikes the enemies along its path, at one column less for each attack declared. An AR or an AB stops it.',
      'Hamstring — From behind and unseen: ATT doubled against the DEF of the mount alone, which takes the wounds. Not for the Honourable.',
      'Unbalancing — 2 MP. Falling back stands; any other result knocks prone. Armour does not count.',
      'Pushing — After moving one hex. DA and DB drive back, DF and DX knock prone. Armour does not count.',
      'Polearms — Strike one level up or down at one column less, with no risk. One more column against an enemy on difficult ground. An Elite adds its ATT over an ally, without outnumbering.',
      'Duel — An Elite with no missile weapon challenges: one on one, with no shooting or terrain. The winning side gains +1 morale; one that refuses loses glorious suicide.',
    ),
  ],
  'cry-havoc.topic.formations': ['Formations', 'Formations'],
  'cry-havoc.topic.formations.text': [
    lines(
      'Mur de boucliers — Trois réguliers à targe : couverture +3 et une colonne en défense, de front. Tirer, combattre ou bouger le rompt, sauf depuis une extrémité s’il en reste trois.',
      'Piques de guerre — Cinq porteurs. Chacun ajoute à son ATT et à sa DEF 5 contre des piétons, 10 contre un cavalier, 15 contre une charge. Un résultat contre la pique la détruit ; pris hors de sa zone, le porteur la lâche.',
      'Contre-charge — Si leur gradé réussit un test de moral, des piétons à hast doublent leur DEF contre la charge, et attaquent à sa place si leur ATT est supérieure. Ils n’avancent pas.',
      'Mur de lances — Des Élites sous un gradé : un mur de boucliers devant, des hasts ou des piques derrière, qui attaquent à travers à une colonne de moins.',
      'Retraite en bon ordre — Face au surnombre, des réguliers menés par un gradé, ou des Élites, bougent en formation ; un test de moral raté la dissout.',
      'Bonus de rang — Le texte le nomme sans le chiffrer : une colonne, valeur maison.',
    ),
    lines(
      'Shield wall — Three regulars with targes: cover +3 and one column in defence, from the front. Shooting, fighting or moving breaks it, except from an end while three remain.',
      'War pikes — Five bearers. Each adds to its ATT and DEF 5 against foot, 10 against a rider, 15 against a charge. A result against the pike destroys it; caught outside its zone, the bearer drops it.',
      'Counter-charge — If their leader passes a morale test, foot with polearms double their DEF against the charge, and attack in its place if their ATT is higher. They do not advance.',
      'Spear wall — Elites under a leader: a shield wall in front, polearms or pikes behind, who attack through it at one column less.',
      'Orderly retreat — When outnumbered, regulars under a leader, or Elites, move in formation; a failed morale test dissolves it.',
      'Rank bonus — The text names it and gives no figure: one column, a house figure.',
    ),
  ],
  'cry-havoc.topic.shooting': ['Tir', 'Shooting'],
  'cry-havoc.topic.shooting.text': [
    lines(
      'Lancez un D10 et ajoutez portée, couverture, armure et habileté ; un jet bas touche. La table est maison.',
      'Habileté — De −3 à +3 par tireur, pour un total nul dans chaque catégorie.',
      'Armes de jet — Leur porteur lance les pierres à −1. Pas de tir direct derrière un allié, ni à genoux.',
      'Cavaliers — Tirent dans leur champ de vision, même par-dessus un allié adjacent.',
      'Priorité — Réguliers et irréguliers visent la menace la plus proche, sauf si un gradé les dirige. Les Élites choisissent.',
      'Arbalète — Un tir par tour (maison) ; avec un servant immobile, un offensif et un défensif. À genoux, seul un servant recharge. Un régulier ajuste à −1 une cible suivie depuis la première phase de tir.',
      'À travers un rang — En indirect, à portée moyenne ou longue ; en direct, dans l’axe du front et par un bord de case.',
    ),
    lines(
      'Roll a D10 and add range, cover, armour and marksmanship; a low roll hits. The table is a house one.',
      'Marksmanship — From −3 to +3 for each shooter, adding up to zero in each category.',
      'Thrown weapons — Their bearer throws stones at −1. No direct throw from behind an ally, and none while kneeling.',
      'Riders — Shoot within their field of view, even over an adjacent ally.',
      'Priority — Regulars and irregulars take the nearest threat, unless a leader directs them. Elites choose.',
      'Crossbow — One shot a turn (house); with a loader who keeps still, one offensive and one defensive. Kneeling, only a loader reloads. A regular aims at −1 at a target followed since the first shooting phase.',
      'Through a rank — Indirectly, at medium or long range; directly, along the front’s axis and by a hex’s edge.',
    ),
  ],
  'cry-havoc.topic.volley': ['Volée', 'Volley'],
  'cry-havoc.topic.volley.text': [
    lines(
      'Des tireurs réguliers et leur gradé, adjacents, visent une formation serrée. Chacun lance son dé avec le bonus de la taille de la cible et celui du gradé ; l’armure et le mouvement ne comptent pas. Tout résultat à partir de DR est une touche.',
      'Chaque touche tombe au hasard sur une cible. Sa couverture, son armure et la portée, moins les bonus de l’arme, du gradé et du tireur, donnent l’effet sans autre jet.',
    ),
    lines(
      'Regular shooters and their leader, all adjacent, aim at a close formation. Each rolls with the bonus for the target’s size and the leader’s; armour and movement do not count. Any result from DR up is a hit.',
      'Each hit falls on a target at random. Its cover, its armour and the range, less the bonuses of the weapon, the leader and the shooter, give the effect with no further roll.',
    ),
  ],
  'cry-havoc.topic.states': ['États', 'States'],
  'cry-havoc.topic.states.text': [
    lines(
      'Blessé — Le pion passe sur sa face blessée.',
      'Assommé — N’agit pas, et se défend sur sa face assommée. Chaque tour de son camp en décompte un.',
      'À terre — Attaque comme un blessé. Un recul ou un DA le blesse, une blessure le tue. Se relever coûte 3 PM, 4 en mailles ou en cuirasse ; traverser sa case, 1 de plus.',
      'Fatigué — 1 PM de moins, et un malus de 1 à tous ses dés.',
      'Immobilisé — Pas de MVT, ATT et DEF d’un blessé, cible immobile. Sortir d’un filet prend tout un mouvement sans être attaqué.',
      'Zone de contrôle — Assommé, paniqué, dérouté, à terre ou prisonnier, on n’en a pas, et l’on ne porte pas d’attaque d’opportunité.',
    ),
    lines(
      'Wounded — The counter turns to its wounded face.',
      'Stunned — Does not act, and defends on its stunned face. Each turn of its side counts one off.',
      'Prone — Attacks as if wounded. Falling back or a DA wounds it, and a wound kills it. Getting up costs 3 MP, or 4 in mail or a cuirass; crossing its hex, 1 more.',
      'Tired — 1 MP less, and a penalty of 1 on all its dice.',
      'Immobilised — No MVT, wounded ATT and DEF, and a still target. Getting out of a net takes a whole move without being attacked.',
      'Zone of control — The stunned, panicked, routed, prone and prisoners have none, and make no opportunity attack.',
    ),
  ],
  'cry-havoc.topic.prisoners': ['Prisonniers', 'Prisoners'],
  'cry-havoc.topic.prisoners.text': [
    lines(
      'Reddition — Sans allié adjacent ni recul possible, à partir d’un rapport qui dépend du statut, sur un D10.',
      'Capture — Une figurine assommée, sans allié plus proche que son MVT.',
      'Gardes — Un par prisonnier ou par train, deux s’ils sont irréguliers. On n’attaque pas un prisonnier qui n’a pas tenté de fuir.',
      'Marqueur Rançon — Le prisonnier garde son MVT, et prend l’ATT et la DEF du marqueur si elles sont plus basses.',
      'Évasion — Quand le garde s’éloigne, est pris dans un combat, ou est blessé et plus faible que lui. Un garde qui recule ou fuit le libère. Un allié le délie en deux tours.',
    ),
    lines(
      'Surrender — With no ally adjacent and no room to fall back, from odds that depend on status, on a D10.',
      'Capture — A stunned figure with no ally nearer than its MVT.',
      'Guards — One for each prisoner or train, two if they are irregulars. A prisoner who has not tried to escape cannot be attacked.',
      'Ransom marker — A prisoner keeps its MVT, and takes the marker’s ATT and DEF where they are lower.',
      'Escape — When the guard moves off, is caught in a fight, or is wounded and weaker than the prisoner. A guard who falls back or flees frees it. An ally unties it in two turns.',
    ),
  ],
  'cry-havoc.topic.morale': ['Moral', 'Morale'],
  'cry-havoc.topic.morale.text': [
    lines(
      'Le texte ne décrit pas le test ; celui-ci est maison. Un D10 et ses modificateurs ne doivent pas dépasser le moral, et un 10 rate toujours. Un échec fait paniquer ; un gros échec, ou un second, met en déroute.',
      'Plusieurs tests — Charge, cri de guerre, peur : un dé par test, et seul le pire compte. Une charge dont la cible panique continue tout droit.',
      'En mêlée — Tous testent avant que quiconque bouge. Qui fuit subit une attaque d’opportunité à +1 par ennemi au contact, et y est blessé au lieu d’être stoppé.',
    ),
    lines(
      'The text does not describe the test; this one is house. A D10 and its modifiers must not exceed morale, and a 10 always fails. A failure panics; a bad one, or a second, routs.',
      'Several tests — Charge, war cry, fear: one die for each test, and only the worst counts. A charge whose target panics runs straight on.',
      'In a melee — Everyone tests before anyone moves. Whoever flees takes an opportunity attack at +1 from each enemy in contact, and is wounded instead of stopped.',
    ),
  ],
  'cry-havoc.topic.command': ['Commandement', 'Command'],
  'cry-havoc.topic.command.text': [
    lines(
      'Commandant — Le plus haut gradé. S’il est tué, pris ou mis en déroute, tous les alliés qui le voient testent leur moral.',
      'RCD — Le rayon de commandement, en cases. Ses valeurs sont maison.',
      'État-major — Un gradé, un musicien et un porte-étendard : +1 en initiative hors combat, et le RCD du grade supérieur, tant que les trois tiennent.',
      'Ralliement — Un gradé y consacre son MVT et son tir offensif. S’il réussit son test, les alliés dans son RCD se reprennent.',
    ),
    lines(
      'Commander — The highest grade. If it is killed, taken or routed, every ally who sees it tests morale.',
      'Radius — The command radius, in hexes. Its figures are house ones.',
      'Staff — A leader, a musician and a standard bearer: +1 to initiative while not engaged, and the next grade’s radius, as long as all three hold.',
      'Rally — A leader gives up its MVT and its offensive shot. If it passes its test, the allies within its radius recover.',
    ),
  ],
  'cry-havoc.topic.animals': ['Animaux', 'Animals'],
  'cry-havoc.topic.animals.text': [
    lines(
      'Compagnon — Adjacent à son maître, il lui ajoute sa DEF ; une monture lui donne une colonne en défense. Il le suit dans sa fuite, et devient frénétique à sa mort.',
      'Fauconnerie — La voix porte à deux fois le moral. Le piqué prend un tour de montée, vaut deux colonnes et ne risque rien. Le harcèlement met l’oiseau hors d’atteinte. À outrance, la cible ne peut combattre que lui.',
      'Vénerie — Le veneur commande ses seules créatures, avec le RCD du grade supérieur, où elles gagnent une colonne. S’il est assommé ou panique, elles testent leur moral ou se dispersent.',
      'Réaction — Un D10 quand le maître d’un compagnon tombe ou fuit, ou quand un veneur meurt ou déroute : 1, attaque le plus proche ; 2 à 5, fuit ; 6 à 9, attaque l’ennemi ; 10, se jette sur le coupable avec une colonne de plus.',
      'Nuée — Attaque sa cible à chaque tour ; seuls le feu, la fumée ou la magie la chassent. Les maîtres des autres animaux testent leur moral, ou les voient fuir.',
    ),
    lines(
      'Companion — Next to its master, it adds its DEF; a mount gives one column in defence. It follows a fleeing master, and goes into a frenzy at its death.',
      'Falconry — The voice carries twice the morale. A dive takes a turn of climbing, is worth two columns and risks nothing. Harassing puts the bird out of reach. In an all-out attack, the target can fight nothing else.',
      'Hunt master — Commands its creatures alone, with the next grade’s radius, in which they gain a column. If it is stunned or panics, they test morale or disperse.',
      'Reaction — A D10 when a companion’s master falls or flees, or a hunt master dies or routs: 1, attacks the nearest; 2 to 5, flees; 6 to 9, attacks the enemy; 10, goes for the culprit with one more column.',
      'Swarm — Attacks its target every turn; only fire, smoke or magic drives it off. The masters of other animals test morale, or see them bolt.',
    ),
  ],
} satisfies MessageTable
