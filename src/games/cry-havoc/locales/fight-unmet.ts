import type { MessageTable } from '@/locales/table'

/** What the rules forbid, and the user can overrule. */
export const fightUnmetMessages = {
  'cry-havoc.fight.unmet.needs': ['Il faut à {name} : {needs}.', '{name} needs: {needs}.'],
  'cry-havoc.fight.unmet.post': ['Effectif incomplet : {post}.', 'Too few figures: {post}.'],
  'cry-havoc.fight.unmet.inactive': [
    'Hors d’état d’agir (assommé, en fuite ou prisonnier) : {names}.',
    'Unable to act (stunned, fleeing or a prisoner): {names}.',
  ],
  'cry-havoc.fight.unmet.outOfTurn': [
    'Ce n’est pas le tour de son camp : {names}.',
    'It is another side’s turn: {names}.',
  ],
  'cry-havoc.fight.unmet.hasAttacked': [
    'A déjà attaqué ce tour : {names}.',
    'Has already attacked this turn: {names}.',
  ],
  'cry-havoc.fight.unmet.hasShot': ['A déjà tiré ce tour : {names}.', 'Has already shot this turn: {names}.'],
  'cry-havoc.fight.unmet.echoWaiting': ['ECHO n’a pas encore joué {names}', 'ECHO has yet to play {names}'],
  'cry-havoc.fight.unmet.others': ['{count} autres', '{count} others'],
  'cry-havoc.fight.unmet.ally': ['Du même camp : {names}.', 'On the same side: {names}.'],
  'cry-havoc.fight.unmet.enemy': ['D’un autre camp : {names}.', 'On another side: {names}.'],
  'cry-havoc.fight.unmet.prisoner': [
    'Un prisonnier ne s’attaque qu’après une tentative d’évasion : {names}.',
    'A prisoner can be attacked only after trying to escape: {names}.',
  ],
  'cry-havoc.fight.unmet.pinned': [
    'Ne peut s’en prendre qu’à l’oiseau qui s’acharne : {names}.',
    'Can only fight the bird that is on it: {names}.',
  ],
  'cry-havoc.fight.unmet.fleeing': ['En fuite : {names}.', 'Fleeing: {names}.'],
  'cry-havoc.fight.unmet.swarm': [
    'Seuls le feu, la fumée ou la magie chassent une nuée : {names}.',
    'Only fire, smoke or magic drives off a swarm: {names}.',
  ],
  'cry-havoc.fight.unmet.support': [
    'Seul un agenouillé, ou le maître d’un compagnon, est soutenu en défense : {names}.',
    'Only a kneeling figure, or a companion’s master, is supported in defence: {names}.',
  ],
  'cry-havoc.fight.unmet.outsideDuel': [
    'Le jeu est interrompu par un duel, dont ne font pas partie : {names}.',
    'Play has stopped for a duel, which does not include: {names}.',
  ],
  'cry-havoc.fight.unmet.foul': ['Pas de coup déloyal en duel.', 'No foul blow in a duel.'],
  'cry-havoc.fight.unmet.duelShot': [
    'Pas de tir pendant un duel : {names}.',
    'No shooting during a duel: {names}.',
  ],
  'cry-havoc.fight.unmet.harassing': [
    'Hors d’atteinte au corps à corps après un harcèlement : {names}.',
    'Out of reach of melee after harassing: {names}.',
  ],
  'cry-havoc.fight.unmet.notBird': [
    'Réservé aux oiseaux de fauconnerie : {names}.',
    'For falconry birds only: {names}.',
  ],
  'cry-havoc.fight.unmet.notClimbed': [
    'Doit avoir passé le tour précédent à s’élever contre cette cible : {names}.',
    'Must have spent the previous turn climbing against this target: {names}.',
  ],
  'cry-havoc.fight.unmet.climbing': [
    'Passe ce tour à s’élever : {names}.',
    'Is spending this turn climbing: {names}.',
  ],
  'cry-havoc.fight.unmet.away': [
    'Doit revenir à son maître avant un autre piqué : {names}.',
    'Must return to its master before another dive: {names}.',
  ],
  'cry-havoc.fight.unmet.masterless': [
    'Pas de combat combiné sans le veneur : {names}.',
    'No combined attack without the hunt master: {names}.',
  ],
  'cry-havoc.fight.unmet.noCharge': [
    'Une charge féroce demande une charge, un enfoncement ou un déséquilibre.',
    'A ferocious charge needs a charge, a push or an unbalancing attack.',
  ],
  'cry-havoc.fight.unmet.cannotMove': [
    'Doit être debout et libre de bouger : {names}.',
    'Must be standing and free to move: {names}.',
  ],
  'cry-havoc.fight.unmet.cannotRise': [
    'Assommé ou immobilisé : {names}.',
    'Stunned or immobilised: {names}.',
  ],
  'cry-havoc.fight.unmet.unloaded': [
    'Arbalète déchargée : {names}. Elle se recharge au début de son tour, debout ou avec un servant.',
    'Crossbow not loaded: {names}. It reloads as its turn begins, standing or with a loader.',
  ],
  'cry-havoc.fight.unmet.alreadyShot': [
    'Même avec un servant, un seul tir offensif et un seul tir défensif par tour : {names}.',
    'Even with a loader, only one offensive and one defensive shot a turn: {names}.',
  ],
  'cry-havoc.fight.unmet.kneelingThrow': [
    'Pas d’arme de jet à genoux : {names}.',
    'No throwing while kneeling: {names}.',
  ],
  'cry-havoc.fight.unmet.rallying': [
    'Pas de tir offensif pendant un ralliement : {names}.',
    'No offensive shot while rallying: {names}.',
  ],
  'cry-havoc.fight.unmet.rallied': [
    'A déjà tenté un ralliement ce tour : {names}.',
    'Has already tried to rally this turn: {names}.',
  ],
  'cry-havoc.fight.unmet.aimedWeapon': [
    'Le tir ajusté se fait à l’arbalète.',
    'An aimed shot is made with the crossbow.',
  ],
  'cry-havoc.fight.unmet.indirectShort': [
    'Pas de tir indirect à portée courte.',
    'No indirect fire at short range.',
  ],
  'cry-havoc.fight.unmet.thrownBehind': [
    'Pas de tir direct à l’arme de jet derrière un allié.',
    'No direct throw from behind an ally.',
  ],
  'cry-havoc.fight.unmet.offAxis': [
    'Un tir direct à travers un rang suit l’axe du front, par un bord de case.',
    'A direct shot through a rank follows the front’s axis, by a hex’s edge.',
  ],
  'cry-havoc.fight.unmet.outOfView': [
    'Un cavalier ne tire que dans son champ de vision.',
    'A rider shoots only within its field of view.',
  ],
  'cry-havoc.fight.unmet.priority': [
    'Sans être Élite ni dirigé par un gradé, on tire sur la cible la plus menaçante.',
    'Unless Elite or directed by a leader, a shooter takes the most threatening target.',
  ],
  'cry-havoc.fight.unmet.smallTarget': [
    'Une volée vise au moins 3 cases.',
    'A volley is aimed at 3 hexes or more.',
  ],
  'cry-havoc.fight.unmet.prone': ['À terre : {names}.', 'Prone: {names}.'],
  'cry-havoc.fight.unmet.pikeLost': ['N’a plus sa pique : {names}.', 'No longer holds a pike: {names}.'],
  'cry-havoc.fight.unmet.shortFront': [
    'Il faut {count} figurines au premier rang.',
    'The front rank needs {count} figures.',
  ],
  'cry-havoc.fight.unmet.notOutnumbered': [
    'La retraite en bon ordre demande un surnombre.',
    'An orderly retreat needs the group to be outnumbered.',
  ],
  'cry-havoc.fight.unmet.loading': [
    'Sert déjà un autre tireur : {names}.',
    'Already loads for another: {names}.',
  ],
  'cry-havoc.fight.unmet.surrenderOdds': [
    'Il faut un rapport de {needed}/1 ; il est de {attack} contre {defence}.',
    'It takes odds of {needed}/1; they are {attack} against {defence}.',
  ],
  'cry-havoc.fight.unmet.allyAdjacent': [
    'On ne se rend pas avec un allié adjacent.',
    'Nobody surrenders with an ally adjacent.',
  ],
  'cry-havoc.fight.unmet.canFallBack': [
    'On ne se rend pas si l’on peut reculer.',
    'Nobody surrenders who can fall back.',
  ],
  'cry-havoc.fight.unmet.notStunned': [
    'Ni assommé ni rendu : {names}.',
    'Neither stunned nor surrendered: {names}.',
  ],
  'cry-havoc.fight.unmet.allyNear': [
    'Pas de capture avec un allié aussi proche.',
    'No capture with an ally that near.',
  ],
  'cry-havoc.fight.unmet.notPerson': [
    'Un animal ne garde personne : {names}.',
    'An animal guards nobody: {names}.',
  ],
  'cry-havoc.fight.unmet.notAnimal': ['Réservé aux animaux : {names}.', 'For animals only: {names}.'],
  'cry-havoc.fight.unmet.guards': [
    'Il faut {count, plural, one {# garde} other {# gardes}}, ou le double d’irréguliers.',
    'It takes {count, plural, one {# guard} other {# guards}}, or twice as many irregulars.',
  ],
  'cry-havoc.fight.unmet.watched': [
    'Le garde est adjacent, libre de tout combat, et pas assez blessé.',
    'The guard is adjacent, in no fight, and not wounded enough.',
  ],
  'cry-havoc.fight.unmet.bound': ['N’est pas libre : {names}.', 'Is not free: {names}.'],
  'cry-havoc.fight.unmet.notEscaped': [
    'Ne s’est pas encore évadé : {names}.',
    'Has not escaped yet: {names}.',
  ],
  'cry-havoc.fight.unmet.sameTurn': ['Ce tour a déjà été compté.', 'This turn has already been counted.'],
  'cry-havoc.fight.unmet.attacked': [
    'On ne se libère pas en étant attaqué.',
    'Nobody gets free while under attack.',
  ],
} satisfies MessageTable
