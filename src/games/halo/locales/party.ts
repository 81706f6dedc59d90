import type { MessageTable } from '@/locales/table'

export const partyMessages = {
  'halo.party.title': ['Groupe', 'Party'],
  'halo.party.shown': ['Groupe affiché', 'Group shown'],
  'halo.party.cast': ['Distribution de la mission', 'The mission’s cast'],
  'halo.party.noMission': ['Hors mission', 'No current mission'],
  'halo.party.empty.players': [
    'Aucun personnage de joueur. Créez-en un dans l’effectif, ou choisissez une escouade ci-dessus.',
    'No player characters. Create one in the roster, or choose a squad above.',
  ],
  'halo.party.empty.squad': [
    'Cette escouade n’a personne en jeu. Ajoutez-lui des membres dans la campagne.',
    'This squad has nobody in play. Give it members in the campaign.',
  ],
  'halo.party.empty.cast': [
    'Cette mission n’a personne en jeu. Complétez sa distribution dans la campagne.',
    'This mission has nobody in play. Fill its cast in the campaign.',
  ],
  'halo.party.tooMany': [
    'Seuls les {shown} premiers sur {size, number} sont affichés et concernés. Répartissez-les en escouades pour atteindre les autres.',
    'Only the first {shown} of {size, number} are shown and acted on. Split them into squads to reach the rest.',
  ],
  'halo.party.level.spares': [
    'À 0 PV, un personnage de joueur est seulement hors de combat.',
    'At 0 HP a player character is only out of action.',
  ],
  'halo.party.level.kills': [
    'À 0 PV, un personnage de joueur meurt, à moins d’un point de destin.',
    'At 0 HP a player character dies, barring a fate point.',
  ],
  'halo.party.level.fromMission': ['Fixée par la mission en cours', 'Set by the current mission'],

  'halo.party.present': ['{name} participe', '{name} takes part'],
  'halo.party.absent': ['Ne participe pas', 'Left out'],
  'halo.party.bleeds': ['Hémorr.', 'Bleeds'],
  'halo.party.unarmed': ['Sans arme', 'Unarmed'],
  'halo.party.ammunition': ['Munitions', 'Ammunition'],
  'halo.party.magazines': ['+{count} ch.', '+{count} mag.'],
  'halo.party.place': ['{handicap} : localiser', '{handicap}: roll where'],

  'halo.party.test': ['Un test pour tous', 'One test for all'],
  'halo.party.family.characteristics': ['Caractéristiques', 'Characteristics'],
  'halo.party.family.skills': ['Compétences', 'Skills'],
  'halo.party.family.other': ['Autres', 'Other'],
  'halo.party.secret': ['Jet secret', 'Secret roll'],
  'halo.party.realDice': ['Vrais dés', 'Real dice'],
  'halo.party.overrule': [
    'Passer outre ({count, plural, one {# empêché} other {# empêchés}})',
    'Overrule ({count} barred)',
  ],
  'halo.party.odds.any': ['Au moins un', 'At least one'],
  'halo.party.odds.all': ['Tous', 'All'],
  'halo.party.roll': ['Lancer pour {count}', 'Roll for {count}'],

  'halo.party.hours': ['Passer le temps', 'Let hours pass'],
  'halo.party.respite': ['Occupation', 'Spent how'],
  'halo.party.respite.easeOff': ['Sans effort', 'Taking it easy'],
  'halo.party.respite.rest': ['Repos', 'Rest'],
  'halo.party.respite.sleep': ['Sommeil', 'Sleep'],
  'halo.party.bleeding': [
    '{count, plural, one {# personnage saigne ou brûle} other {# personnages saignent ou brûlent}}. Une hémorragie coûte 12 PV par heure.',
    '{count, plural, one {# character is} other {# characters are}} bleeding or burning. A bleed costs 12 HP an hour.',
  ],
  'halo.party.dressed': ['Panser les plaies d’abord', 'Dress the wounds first'],
  'halo.party.balance': ['XP : {before, number} → {after, number}', 'XP: {before, number} → {after, number}'],
  'halo.party.unchanged': ['Aucun changement', 'No change'],
  'halo.party.closeMission': ['Marquer « {name} » terminée', 'Mark “{name}” as done'],
} satisfies MessageTable
