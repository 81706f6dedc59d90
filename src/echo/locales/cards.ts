import type { MessageTable } from '@/locales/table'

export const cardMessages = {
  'echo.face': ['Carte {number} sur {count}', 'Card {number} of {count}'],
  'echo.face.condition': ['{condition} : {demand}', '{condition}: {demand}'],
  'echo.face.differs': [
    '{condition} : {demand} sur la carte, contrairement à la situation',
    '{condition}: {demand} on the card, unlike the situation',
  ],

  'echo.print.title': [
    '{count, plural, one {ECHO – {name}} other {ECHO – # paquets}}',
    '{count, plural, one {ECHO – {name}} other {ECHO – # decks}}',
  ],
  'echo.print.contents': [
    '{count, plural, one {# carte} other {# cartes}} au format poker (63\u00a0×\u00a088\u00a0mm) avec traits de coupe, puis la légende des icônes.',
    '{count, plural, one {# poker-size card} other {# poker-size cards}} (63\u00a0×\u00a088\u00a0mm) with cut marks, then the legend of the icons.',
  ],
  'echo.print.hint': [
    'Imprimez en taille réelle (100\u00a0%) et en recto seul, pour que les cartes entrent dans des protège-cartes standard.',
    'Print at actual size (100%) and on one side, so that the cards fit standard sleeves.',
  ],

  'echo.legend': ['Légende des cartes', 'Card legend'],
  'echo.legend.reading': ['Lire une carte', 'Reading a card'],
  'echo.legend.step.draw': [
    'Activez les héros, puis les autres, en commençant par les plus proches de l’adversaire. Tirez une carte par figurine.',
    'Activate the heroes, then the rest, starting with those nearest to their opponents. Draw one card for each figure.',
  ],
  'echo.legend.step.hero': [
    'Un héros teste d’abord son commandement. S’il réussit, il joue la ligne Héros ; sinon, il lit la carte comme les autres.',
    'A hero first takes a command test. If it passes, it plays the Hero row; if not, it reads the card as any other figure does.',
  ],
  'echo.legend.step.conditions': [
    'Comparez le haut de la carte à la situation de la figurine. Si tout concorde, elle joue la ligne ECHO ; au moindre écart, la ligne Générale.',
    'Compare the top of the card with the figure’s situation. If everything agrees, it plays the ECHO row; if anything differs, the General row.',
  ],
  'echo.legend.step.actions': [
    'Jouez les icônes de gauche à droite. Entre deux lignes séparées par « ou », choisissez. Un déplacement impossible cède la place au plus ressemblant ; une action de combat impossible est ignorée.',
    'Play the icons from left to right. Of two lines parted by “or”, pick one. A move that the figure cannot make gives way to the most similar one; a combat action that it cannot take is skipped.',
  ],
  'echo.legend.step.cycle': [
    'Quand toutes les figurines ont agi, remélangez tout le paquet.',
    'Once every figure has acted, shuffle the whole deck again.',
  ],
  'echo.legend.conditions': ['Les quatre conditions', 'The four conditions'],
  'echo.legend.unit': [
    'U est une longueur à fixer avant la partie, par exemple 10\u00a0cm ou 6\u00a0pouces.',
    'U is a length that you settle before the game, such as 10\u00a0cm or 6\u00a0inches.',
  ],
  'echo.legend.movements': ['Déplacements', 'Movements'],
  'echo.legend.combat': ['Combat', 'Combat'],
  'echo.legend.groups': ['Groupes', 'Groups'],
  'echo.legend.pile': ['Pioche', 'Draw pile'],
  'echo.legend.decks': [
    '{count, plural, one {Paquet} other {Paquets}}',
    '{count, plural, one {Deck} other {Decks}}',
  ],
  'echo.legend.facts': [
    '{count, plural, one {# carte} other {# cartes}} · Source : {source}',
    '{count, plural, one {# card} other {# cards}} · Source: {source}',
  ],
} satisfies MessageTable
