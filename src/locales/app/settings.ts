import type { MessageTable } from '@/locales/table'

export const settingsMessages = {
  'paper.a4': ['A4', 'A4'],
  'paper.letter': ['Lettre US', 'US Letter'],
  'settings.appearance': ['Apparence', 'Appearance'],
  'settings.language': ['Langue', 'Language'],
  'settings.theme': ['Thème', 'Theme'],
  'settings.keyboard': ['Clavier', 'Keyboard'],
  'settings.sources': ['D’où viennent les chiffres', 'Where the figures come from'],
  'settings.about': ['À propos', 'About'],
  'settings.version': [
    'Matricule {version}. Fonctionne hors ligne : rien ne quitte cet ordinateur.',
    'Matricule {version}. It works offline: nothing leaves this computer.',
  ],
  'settings.licences': [
    'Code sous licence MIT. Polices Source Sans 3 et Barlow Condensed (OFL), icônes Lucide (ISC). Paquets ECHO sous licence Creative Commons (attribution, partage dans les mêmes conditions), d’après le système de DV8 et une idée de Crusher100.',
    'The code is under the MIT licence. Fonts: Source Sans 3 and Barlow Condensed (OFL). Icons: Lucide (ISC). ECHO decks: Creative Commons (attribution, share-alike), after DV8’s system and an idea by Crusher100.',
  ],
  'language.system': ['Système', 'System'],
  'language.fr': ['Français', 'Français'],
  'language.en': ['English', 'English'],
  'theme.system': ['Système', 'System'],
  'theme.dark': ['Sombre', 'Dark'],
  'theme.light': ['Clair', 'Light'],
} satisfies MessageTable
