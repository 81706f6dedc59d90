import type { MessageTable } from '@/locales/table'

export const dossierMessages = {
  'dossier.title': ['Dossier de mission', 'Mission dossier'],
  'dossier.hint': [
    'Le briefing, la distribution, les cartes et les documents à remettre.',
    'The briefing, the cast, stat cards and handouts.',
  ],
  'dossier.print': ['Imprimer le dossier de mission…', 'Print the mission dossier…'],
  'dossier.printNamed': ['Imprimer le dossier de la mission {name}…', 'Print the dossier of mission {name}…'],
  'dossier.audience': ['Pour', 'For'],
  'dossier.audience.players': ['Les joueurs', 'The players'],
  'dossier.audience.gm': ['Le MJ', 'The GM'],
  'dossier.audience.players.hint': [
    'Le briefing, les PNJ et les documents qu’il cite, et les cartes des joueurs, s’il y en a. Rien de ce qui les attend.',
    'The briefing, the NPCs and handouts that it mentions, and any player’s own card. Nothing of what lies ahead.',
  ],
  'dossier.audience.gm.hint': [
    'Avec les notes, les secrets, les combats et toutes les cartes. Ne remettez que les pages des documents.',
    'With the notes, the secrets, the fights and every card. Hand over only the handouts’ pages.',
  ],
  'dossier.fights': [
    '{count, plural, one {# combat} other {# combats}}',
    '{count, plural, one {# fight} other {# fights}}',
  ],
  'dossier.missions': ['Missions', 'Missions'],
  'dossier.sheets': ['Fiches', 'Sheets'],
  'dossier.gmCopy': ['Exemplaire du MJ', 'GM’s copy'],
  'dossier.playersCopy': ['Exemplaire des joueurs', 'Players’ copy'],
  'dossier.secrets': ['À ne pas montrer aux joueurs', 'Not for the players’ eyes'],
  'dossier.gmOnly': ['Réservé au MJ', 'GM only'],
  'dossier.state': ['État', 'Status'],
  'dossier.ahead': ['À venir', 'To come'],
  'dossier.cards': ['Cartes', 'Stat cards'],
  'dossier.handouts': ['Documents', 'Handouts'],
  'dossier.handout': ['Document', 'Handout'],
  'dossier.hidden': [
    '{name} ({count, plural, one {caché} other {cachés}})',
    '{name} ({count, plural, other {hidden}})',
  ],
  'dossier.points': [
    '{points, plural, one {# point} other {# points}}',
    '{points, plural, one {# point} other {# points}}',
  ],
  'dossier.rating': ['Difficulté', 'Rating'],
  'dossier.wins': [
    '{percent, number} % de victoires sur {runs, number} simulations',
    '{percent, number}% wins in {runs, number} simulated fights',
  ],
  'dossier.noMission': ['Il n’y a aucune mission à imprimer.', 'There is no mission to print.'],
  'dossier.cli.mission': [
    'la mission à imprimer ; par défaut celle en cours, sinon la première',
    'the mission to print; by default the current one, or else the first',
  ],
  'dossier.cli.none': [
    'ce fichier ne contient aucune mission ; exportez la campagne entière',
    'this file holds no mission; export the whole campaign',
  ],
  'dossier.cli.unknown': [
    'aucune mission ne s’appelle « {name} » ; le fichier contient : {names}',
    'no mission is called “{name}”; the file holds: {names}',
  ],
  'dossier.cli.otherLayout': [
    '--mission ne sert qu’avec --layout mission',
    '--mission needs --layout mission',
  ],
  'dossier.cli.noFight': [
    '--fight : un dossier de mission contient tous ses combats',
    '--fight: a mission’s dossier holds all of its fights',
  ],
  'print.warning.picture': [
    '{count, plural, one {# image illisible n’a pas été imprimée} other {# images illisibles n’ont pas été imprimées}}.',
    '{count, plural, one {# picture could not be read, and was} other {# pictures could not be read, and were}} left out.',
  ],
  'tables.lost.links': ['Liens et images des textes', 'Links and pictures in texts'],
} satisfies MessageTable
