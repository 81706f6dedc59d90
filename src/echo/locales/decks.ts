import type { MessageTable } from '@/locales/table'

export const deckMessages = {
  'echo.decks.list': ['Paquets ECHO', 'ECHO decks'],
  'echo.decks.cards': [
    '{count, plural, one {# carte} other {# cartes}}',
    '{count, plural, one {# card} other {# cards}}',
  ],
  'echo.decks.new': ['Nouveau paquet', 'New deck'],
  'echo.decks.mine': [
    'Mon paquet{number, plural, =1 {} other { #}}',
    'My deck{number, plural, =1 {} other { #}}',
  ],
  'echo.decks.copy': ['Copier pour modifier', 'Copy to edit'],
  'echo.decks.copyOf': [
    '{name} (copie{number, plural, =1 {} other { #}})',
    '{name} (copy{number, plural, =1 {} other { #}})',
  ],
  'echo.decks.duplicate': ['Dupliquer', 'Duplicate'],
  'echo.decks.added': ['Nouveau paquet : {name}', 'New deck: {name}'],
  'echo.decks.name': ['Nom du paquet', 'Deck name'],
  'echo.decks.credit': ['Auteurs et licence', 'Authors and licence'],
  'echo.decks.export': ['Exporter son pack', 'Export its pack'],

  'echo.cards': ['Cartes du paquet', 'Cards of the deck'],
  'echo.cards.add': ['Ajouter une carte', 'Add a card'],
  'echo.cards.full': ['{max} cartes au plus', '{max} cards at most'],
  'echo.cards.edit': ['Modifier la carte {number}', 'Edit card {number}'],
  'echo.cards.earlier': ['Avancer la carte {number}', 'Move card {number} earlier'],
  'echo.cards.later': ['Reculer la carte {number}', 'Move card {number} later'],
  'echo.cards.duplicate': ['Dupliquer la carte {number}', 'Duplicate card {number}'],
  'echo.cards.remove': ['Supprimer la carte {number}', 'Delete card {number}'],
  'echo.cards.added': ['{name} : carte {number} ajoutée', '{name}: card {number} added'],
  'echo.cards.changed': ['{name} : carte {number} modifiée', '{name}: card {number} changed'],
  'echo.cards.moved': ['{name} : carte {number} déplacée', '{name}: card {number} moved'],
  'echo.cards.removed': ['{name} : carte {number} supprimée', '{name}: card {number} deleted'],

  'echo.editor.ignored': ['Ignorée', 'Ignored'],
  'echo.editor.situations': [
    'Sa ligne ECHO s’applique dans {count, plural, one {# situation} other {# situations}} sur 16.',
    'Its ECHO row applies in {count} of the 16 situations.',
  ],
  'echo.editor.previous': ['Carte précédente', 'Previous card'],
  'echo.editor.next': ['Carte suivante', 'Next card'],
  'echo.editor.row': ['Ligne {row}', '{row} row'],
  'echo.editor.row.echo': [
    'quand la situation répond aux conditions',
    'when the situation meets the conditions',
  ],
  'echo.editor.row.general': ['dans tous les autres cas', 'in every other case'],
  'echo.editor.row.hero': [
    'quand un héros réussit son test de commandement',
    'when a hero passes the command test',
  ],
  'echo.editor.choice': ['Choix entre deux branches', 'Either-or'],
  'echo.editor.side': ['{name}, branche {number}', '{name}, line {number}'],
  'echo.editor.add': ['Ajouter : {name}', 'Add to the {name}'],
  'echo.editor.earlier': ['Placer plus tôt : {name}', 'Move earlier: {name}'],
  'echo.editor.refused': ['Pas encore enregistré : {problem}.', 'Not saved yet: {problem}.'],

  'echo.behaviour': ['Comportement dans les 16 situations', 'Behaviour in the 16 situations'],
  'echo.behaviour.figure': ['Personnage activé', 'Activated figure'],
  'echo.behaviour.other': ['Troupe', 'Trooper'],
  'echo.behaviour.hero': ['Héros, test à 50 %', 'Hero, 50% test'],
  'echo.behaviour.inCommand': ['Héros, test réussi', 'Hero, test passed'],
  'echo.behaviour.mean': ['Moyenne des 16 situations', 'Mean of the 16 situations'],
  'echo.behaviour.mean.short': ['Moy.', 'Mean'],
  'echo.behaviour.echoCards': ['Ligne ECHO, sur {count}', 'ECHO row, of {count}'],
  'echo.behaviour.count': ['{value, number}', '{value, number}'],
  'echo.behaviour.about': [
    'Chances qu’une carte donne chaque ordre ; une branche de choix compte pour moitié. Choisissez une situation pour la voir sur les cartes.',
    'The chance that a card gives each order; a line of an either-or counts for half. Pick a situation to see it on the cards.',
  ],
  'echo.behaviour.lit': [
    '{situation} : la ligne qui s’applique est éclairée sur chaque carte.',
    '{situation}: the row that applies is lit on each card.',
  ],
  'echo.behaviour.lit.hero': [
    '{situation} : la ligne éclairée est celle d’un héros qui rate son test.',
    '{situation}: the lit row is that of a hero who fails the test.',
  ],
  'echo.behaviour.lit.inCommand': [
    'Un héros qui réussit son test joue la ligne Héros, quelle que soit sa situation.',
    'A hero who passes the test plays the Hero row, whatever the situation.',
  ],
  'echo.behaviour.E': [
    '{holds, select, true {Près d’un ami} other {Isolé}}',
    '{holds, select, true {Near a friend} other {Alone}}',
  ],
  'echo.behaviour.C': [
    '{holds, select, true {à couvert} other {à découvert}}',
    '{holds, select, true {in cover} other {in the open}}',
  ],
  'echo.behaviour.H': [
    '{holds, select, true {adversaire en vue} other {aucun adversaire en vue}}',
    '{holds, select, true {opponent in sight} other {no opponent in sight}}',
  ],
  'echo.behaviour.O': [
    '{holds, select, true {près d’un objectif} other {loin des objectifs}}',
    '{holds, select, true {near an objective} other {far from objectives}}',
  ],

  'echo.intent.assault': ['Assaut', 'Assault'],
  'echo.intent.shoot': ['Tir', 'Shooting'],
  'echo.intent.advance': ['Progression', 'Advance'],
  'echo.intent.objective': ['Objectif', 'Objective'],
  'echo.intent.cover': ['Mise à couvert', 'Cover'],
  'echo.intent.help': ['Soutien', 'Support'],
  'echo.intent.group': ['En groupe', 'As a group'],
} satisfies MessageTable
