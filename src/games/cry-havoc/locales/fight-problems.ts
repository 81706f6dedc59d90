import type { MessageTable } from '@/locales/table'

/** Why an action cannot be done at all. */
export const fightProblemMessages = {
  'cry-havoc.fight.problem.chooseBoth': [
    'Choisissez qui attaque (épée) et qui est visé (mire).',
    'Choose who attacks (sword) and who is attacked (sights).',
  ],
  'cry-havoc.fight.problem.chooseShot': [
    'Choisissez un seul tireur (épée) et une seule cible (mire).',
    'Choose one shooter (sword) and one target (sights).',
  ],
  'cry-havoc.fight.problem.chooseVolley': [
    'Choisissez les tireurs avec leur gradé (épée), puis les cibles (mire).',
    'Choose the shooters with their leader (sword), then the targets (sights).',
  ],
  'cry-havoc.fight.problem.chooseActor': ['Choisissez qui agit (épée).', 'Choose who acts (sword).'],
  'cry-havoc.fight.problem.chooseEnemies': [
    'Choisissez comme cibles les ennemis à son contact.',
    'Choose the enemies in contact as targets.',
  ],
  'cry-havoc.fight.problem.chooseShaken': [
    'Choisissez comme cibles les alliés en panique ou en déroute à rallier.',
    'Choose the panicked or routed allies to rally as targets.',
  ],
  'cry-havoc.fight.problem.chooseSecondRank': [
    'Choisissez le second rang comme cibles.',
    'Choose the second rank as targets.',
  ],
  'cry-havoc.fight.problem.choosePrisoners': [
    'Choisissez les prisonniers comme cibles.',
    'Choose the prisoners as targets.',
  ],
  'cry-havoc.fight.problem.oneActor': ['Une seule figurine agit ici.', 'Only one figure acts here.'],
  'cry-havoc.fight.problem.oneTarget': ['Choisissez une seule cible (mire).', 'Choose one target (sights).'],
  'cry-havoc.fight.problem.oneAtATime': [
    '{tactic} : une seule cible par jet.',
    '{tactic}: one target for each roll.',
  ],
  'cry-havoc.fight.problem.absent': ['{name} n’est plus en jeu.', '{name} is no longer in play.'],
  'cry-havoc.fight.problem.bothSides': [
    'Une figurine ne peut pas s’attaquer elle-même.',
    'A figure cannot attack itself.',
  ],
  'cry-havoc.fight.problem.noMount': ['{name} n’est pas à cheval.', '{name} is not mounted.'],
  'cry-havoc.fight.problem.noDefence': [
    'Une DEF de {value} ne donne aucun rapport : il faut au moins 1.',
    'A DEF of {value} gives no odds: it must be at least 1.',
  ],
  'cry-havoc.fight.problem.noAttack': [
    'Une ATT de {value} ne permet pas d’attaquer.',
    'An ATT of {value} cannot attack.',
  ],
  'cry-havoc.fight.problem.noMissile': [
    '{name} n’a pas cette arme à distance.',
    '{name} has no such missile weapon.',
  ],
  'cry-havoc.fight.problem.notOnTable': [
    'Le résultat {code} n’existe pas contre cette cible.',
    'The result {code} does not exist against this target.',
  ],
  'cry-havoc.fight.problem.noBow': [
    '{name} n’a ni arc, ni arbalète, ni fronde.',
    '{name} has no bow, crossbow or sling.',
  ],
  'cry-havoc.fight.problem.tooManyHits': [
    'Pas plus de touches que de tireurs ({count}).',
    'No more hits than shooters ({count}).',
  ],
  'cry-havoc.fight.problem.noZone': [
    'Aucun de ces ennemis n’exerce de zone de contrôle.',
    'None of these enemies has a zone of control.',
  ],
  'cry-havoc.fight.problem.duelUnderWay': ['Un duel est déjà en cours.', 'A duel is already under way.'],
  'cry-havoc.fight.problem.notDuelling': ['{name} n’est pas en duel.', '{name} is not in a duel.'],
  'cry-havoc.fight.problem.noFormation': [
    'Aucune de ces figurines n’est en formation.',
    'None of these figures is in a formation.',
  ],
  'cry-havoc.fight.problem.standing': [
    'Ces figurines sont déjà debout.',
    'These figures are already standing.',
  ],
  'cry-havoc.fight.problem.noDroppedPike': [
    'Aucune de ces figurines n’a lâché sa pique.',
    'None of these figures has dropped a pike.',
  ],
  'cry-havoc.fight.problem.noLoader': [
    'Aucune de ces figurines n’a de servant, ni n’en sert.',
    'None of these figures has or is a loader.',
  ],
  'cry-havoc.fight.problem.alreadyHeld': ['{name} est déjà prisonnier.', '{name} is already a prisoner.'],
  'cry-havoc.fight.problem.notHeld': ['{name} n’est pas prisonnier.', '{name} is not a prisoner.'],
  'cry-havoc.fight.problem.notImmobilised': [
    'Aucune de ces figurines n’est immobilisée.',
    'None of these figures is immobilised.',
  ],
  'cry-havoc.fight.problem.noAnimal': [
    '{name} n’a ni monture ni animal en jeu.',
    '{name} has no mount or animal in play.',
  ],
} satisfies MessageTable
