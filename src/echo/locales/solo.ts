import type { MessageTable } from '@/locales/table'

export const soloMessages = {
  'echo.tab.play': ['Jouer', 'Play'],
  'echo.tab.decks': ['Paquets', 'Decks'],
  'echo.solo.intro': [
    'Les cartes ECHO jouent l’ennemi dans n’importe quel jeu de figurines. Listez ses figurines pour commencer. Pour Halo, Cry Havoc ou l’escarmouche, passez plutôt par le bouton ECHO d’un combat.',
    'The ECHO cards play the enemy in any miniatures game. List its figures to begin. For Halo, Cry Havoc or the skirmish, use the ECHO button of a fight instead.',
  ],
  'echo.solo.figures': ['Figurines de l’ennemi', 'The enemy’s figures'],
  'echo.solo.list': ['Noms, un par ligne', 'Names, one a line'],
  'echo.solo.example': ['Chef de guerre *\nArcher x3\nTroll', 'Warlord *\nArcher x3\nTroll'],
  'echo.solo.syntax': [
    'Une étoile marque un héros ; « x3 » donne trois figurines.',
    'A star marks a hero; “x3” gives three figures.',
  ],
  'echo.solo.add': ['Ajouter les figurines', 'Add the figures'],
  'echo.solo.longName': [
    'Ligne {line} : un nom fait {max} caractères au plus.',
    'Line {line}: a name has at most {max} characters.',
  ],
  'echo.solo.tooMany': [
    'Ligne {line} : ECHO joue {max} figurines au plus.',
    'Line {line}: ECHO plays at most {max} figures.',
  ],
  'echo.solo.noCopies': [
    'Ligne {line} : il faut au moins une figurine.',
    'Line {line}: there must be at least one figure.',
  ],
  'echo.solo.down': ['Mettre hors de combat', 'Put out of action'],
  'echo.solo.fallen': ['Hors de combat :', 'Out of action:'],
  'echo.solo.up': ['Remettre {name} en jeu', 'Bring {name} back'],
  'echo.solo.restart': ['Nouvelle partie', 'New game'],
  'echo.solo.clear': ['Vider la liste', 'Empty the list'],
  'echo.solo.seed': ['Graine', 'Seed'],
} satisfies MessageTable
