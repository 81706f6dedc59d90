import type { MessageTable } from '@/locales/table'

export const campaignMessages = {
  'campaign.sections': ['Sections de la campagne', 'Campaign sections'],
  'campaign.missions': ['Missions', 'Missions'],
  'campaign.squads': ['Escouades', 'Squads'],
  'campaign.rules': ['Règles et packs', 'Rules and packs'],
  'campaign.all': ['Campagnes', 'Campaigns'],
  'campaign.create': ['Créer', 'Create'],
  'campaign.name': ['Nom de la campagne', 'Campaign name'],
  'campaign.nameTaken': ['Une autre campagne porte déjà ce nom.', 'Another campaign already has this name.'],
  'campaign.sameRules': [
    'Reprendre les règles et les packs de « {name} »',
    'Start with the rules and packs of “{name}”',
  ],
  'campaign.contents': [
    '{missions, plural, one {# mission} other {# missions}} · {squads, plural, one {# escouade} other {# escouades}}',
    '{missions, plural, one {# mission} other {# missions}} · {squads, plural, one {# squad} other {# squads}}',
  ],
  'campaign.open': ['Ouvrir', 'Open'],
  'campaign.isOpen': ['Ouverte', 'Open now'],
  'campaign.deleteNamed': ['Supprimer {name}', 'Delete {name}'],
  'campaign.deleting': ['Suppression de « {name} »', 'Deleting “{name}”'],
  'campaign.deleted': [
    'Campagne « {name} » supprimée{count, plural, =0 {} one {, avec # personnage} other {, avec # personnages}}',
    'Campaign “{name}” deleted{count, plural, =0 {} one {, with # character} other {, with # characters}}',
  ],
  'campaign.aboutDeleting': [
    'Une campagne supprimée part à la corbeille avec ses personnages. Ses packs restent.',
    'A deleted campaign goes to the bin with its characters. Its packs stay.',
  ],
  'campaign.last': [
    'La dernière campagne ne peut pas être supprimée : créez-en d’abord une autre.',
    'The last campaign cannot be deleted: create another one first.',
  ],
  'campaign.options': ['Options de règles', 'Rule options'],
  'campaign.managePacks': ['Gérer les packs', 'Manage packs'],
  'campaign.casting': ['Dans la campagne', 'In the campaign'],
  'campaign.players': ['Les joueurs', 'The players'],
  'campaign.toParty': ['Voir sur l’écran du groupe', 'Show on the party screen'],
  'campaign.toRoster': ['Voir dans l’effectif', 'Show in the roster'],
  'campaign.showMore': ['Afficher la suite ({count, number})', 'Show more ({count, number})'],

  'mission.new': ['Nouvelle mission', 'New mission'],
  'mission.numbered': ['Mission {number}', 'Mission {number}'],
  'mission.none': [
    'Aucune mission. Créez-en une pour écrire son briefing et réunir ses personnages.',
    'No missions yet. Create one to write its briefing and gather its cast.',
  ],
  'mission.name': ['Nom de la mission', 'Mission name'],
  'mission.deleted': ['Mission mise à la corbeille : {name}', 'Mission moved to the bin: {name}'],
  'mission.level': ['Difficulté', 'Level'],
  'mission.current': ['En cours', 'Current'],
  'mission.done': ['Terminée', 'Done'],
  'mission.start': ['Jouer', 'Play it'],
  'mission.reopen': ['Reprendre', 'Reopen'],
  'mission.finish': ['Marquer terminée', 'Mark as done'],
  'mission.briefing': ['Briefing', 'Briefing'],
  'mission.briefingPlaceholder': [
    'Ce que savent les joueurs : lieu, objectifs, soutien.',
    'What the players are told: place, objectives, support.',
  ],
  'mission.notes': ['Notes du MJ', 'GM notes'],
  'mission.notesPlaceholder': ['Ce qui les attend vraiment.', 'What really awaits them.'],
  'mission.cast': ['Distribution', 'Cast'],
  'mission.noCast': [
    'Ajoutez les joueurs, leurs alliés et leurs adversaires, un par un ou par escouade.',
    'Add the players, their allies and their foes, one by one or by squad.',
  ],

  'squad.new': ['Nouvelle escouade', 'New squad'],
  'squad.numbered': ['Escouade {number}', 'Squad {number}'],
  'squad.none': [
    'Aucune escouade. Créez-en une pour regrouper les personnages qui agissent ensemble.',
    'No squads yet. Create one to group the characters who act together.',
  ],
  'squad.members': ['Membres', 'Members'],
  'squad.noMembers': [
    'Ajoutez des membres, puis désignez leur chef.',
    'Add members, then choose their leader.',
  ],
  'squad.disband': ['Dissoudre', 'Disband'],
  'squad.disbanded': ['Escouade « {name} » dissoute', 'Squad “{name}” disbanded'],

  'picker.search': ['Nom, joueur, escouade ou étiquette', 'Name, player, squad or tag'],
  'picker.more': [
    '{count, plural, one {# autre} other {# autres}} : précisez la recherche.',
    '{count, number} more: narrow the search.',
  ],
  'picker.noMatch': ['Personne ne correspond. Essayez un autre mot.', 'Nobody matches. Try another word.'],
  'picker.nobody': [
    'Personne à ajouter. Créez d’abord des personnages dans l’effectif.',
    'Nobody to add. Create characters in the roster first.',
  ],
  'picker.chosen': ['{count, plural, one {# choisi} other {# choisis}}', '{count, number} chosen'],

  'log.secret': ['Secret', 'Secret'],
} satisfies MessageTable
