import type { MessageTable } from '@/locales/table'

export const postMessages = {
  'post.open': ['Copier pour un forum…', 'Copy for a forum…'],
  'post.openRoll': ['Copier ce jet pour un forum…', 'Copy this roll for a forum…'],
  'post.openLog': ['Copier le journal pour un forum…', 'Copy the log for a forum…'],
  'post.title': ['Copier pour un forum ou une messagerie', 'Copy for a forum or a chat'],
  'post.format': ['Format', 'Format'],
  'post.format.bbcode': ['BBCode', 'BBCode'],
  'post.format.markdown': ['Markdown', 'Markdown'],
  'post.format.text': ['Texte brut', 'Plain text'],
  'post.include': ['Inclure', 'Include'],
  'post.rounds': ['Rounds', 'Rounds'],
  'post.allRounds': ['Tout le combat', 'The whole fight'],
  'post.numbers': ['Les chiffres des PNJ', 'The NPCs’ numbers'],
  'post.secrets': ['Les secrets et les combattants cachés', 'Secrets and hidden fighters'],
  'post.forGm': [
    'Ce texte contient ce que les joueurs ne voient pas.',
    'This text holds what the players do not see.',
  ],
  'post.preview': ['Texte à coller', 'Text to paste'],
  'post.empty': [
    'Rien à copier : choisissez un autre round, ou incluez les secrets.',
    'Nothing to copy: choose another round, or include the secrets.',
  ],
  'post.parts': [
    'En messages de {limit, number} caractères, pour Discord',
    'In messages of {limit, number} characters, for Discord',
  ],
  'post.copyPart': ['Copier {number}/{count}', 'Copy {number}/{count}'],
  'post.partCopied': ['Copié', 'Copied'],
  'post.length': [
    '{count, plural, one {# caractère} other {# caractères}}',
    '{count, plural, one {# character} other {# characters}} long',
  ],
  'post.cut': ['L’aperçu s’arrête avant la fin ; tout est copié.', 'The preview stops short; all is copied.'],
  'post.copy': ['Copier', 'Copy'],
  'post.copied': ['Copié : {format}', 'Copied as {format}'],
  'post.refused': [
    'Le presse-papiers est inaccessible. Sélectionnez le texte et copiez-le à la main.',
    'The clipboard is out of reach. Select the text and copy it by hand.',
  ],
  'post.lead': ['{label} :', '{label}:'],
  'post.player': ['Joueur', 'Player'],
} satisfies MessageTable
