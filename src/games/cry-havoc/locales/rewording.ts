import { figureRewording } from '@/locales/app/rewording'
import type { Rewording } from '@/locales/table'

/** Cry Havoc has bands, not squads. */
export const bandRewording: Rewording = {
  ...figureRewording,
  'campaign.squads': ['Bandes', 'Bands'],
  'cast.leader': ['Chef de bande', 'Band leader'],
  'cast.noSquad': ['Sans bande', 'No band'],
  'cast.squad': ['Bande', 'Band'],
  'command.exportSquad': ['Exporter une bande…', 'Export a band…'],
  'fight.add.charactersTitle': ['Figurines et bandes', 'Figures and bands'],
  'palette.exportSquad': ['Exporter la bande « {name} »…', 'Export the band “{name}”…'],
  'picker.search': ['Nom, joueur, bande ou étiquette', 'Name, player, band or tag'],
  'print.layout.booklet.hint': [
    'Les fiches par bande, avec sommaire et signets.',
    'The sheets by band, with contents and bookmarks.',
  ],
  'print.squad': ['Livret de la bande {name}…', 'Booklet of band {name}…'],
  'roster.allSquads': ['Toute bande', 'Any band'],
  'roster.filterSquad': ['Filtrer par bande', 'Filter by band'],
  'roster.newSquad': ['Nouvelle bande…', 'New band…'],
  'roster.squadName': ['Nom de la bande', 'Band name'],
  'sharing.emptySquad': ['Cette bande n’a encore aucun membre.', 'This band has no member yet.'],
  'sharing.noSquad': [
    'Cette campagne n’a pas de bande : créez-en une dans l’écran Campagne.',
    'This campaign has no band: make one on the Campaign screen.',
  ],
  'sharing.squadTitle': ['Exporter une bande', 'Export a band'],
  'sharing.staysYours': [
    'Notes du MJ, rôle, bande et étiquettes restent les vôtres.',
    'GM notes, role, band and tags stay as you have them.',
  ],
  'squad.disbanded': ['Bande « {name} » dissoute', 'Band “{name}” disbanded'],
  'squad.new': ['Nouvelle bande', 'New band'],
  'squad.none': [
    'Aucune bande. Créez-en une pour regrouper les figurines qui agissent ensemble.',
    'No bands yet. Create one to group the figures that act together.',
  ],
  'squad.numbered': ['Bande {number}', 'Band {number}'],
  'tables.leaderAlone': ['chef sans bande : ignoré', 'a leader without a band: left out'],
  'tables.tooManySquads': [
    'une campagne compte au plus {limit, number} bandes',
    'a campaign has at most {limit, number} bands',
  ],
}
