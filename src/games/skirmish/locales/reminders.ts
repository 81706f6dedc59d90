import type { MessageTable } from '@/locales/table'

export const reminderMessages = {
  'skirmish.reminder.contact': ['Les deux socles doivent se toucher.', 'The two bases must touch.'],
  'skirmish.reminder.group': [
    'Tirez au sort le membre du groupe qui sert de cible.',
    'Draw lots for which member of the group is the target.',
  ],
  'skirmish.reminder.magazineDie': [
    'Si vous avez le dé de chargeur de l’arme, saisissez son résultat dans « Points de chargeur ».',
    'If you own the weapon’s magazine die, type its result under “Magazine points”.',
  ],
  'skirmish.reminder.opening': [
    'Au contact d’un obstacle, on peut lancer par une ouverture à moins de 0,5 cm du socle : le point visé est alors 5 cm devant elle.',
    'A figure against an obstacle can throw through an opening under 0.5 cm from its base: the point aimed at is then 5 cm in front of it.',
  ],
  'skirmish.reminder.point': [
    'Sans cible marquée, le tir vise un point du terrain.',
    'With no target marked, it is aimed at a point on the ground.',
  ],
  'skirmish.reminder.jammed': [
    'La tourelle ne tourne plus : elle ne tire que dans son axe.',
    'The turret no longer turns: it fires only where it points.',
  ],
  'skirmish.reminder.facing': [
    'La figurine s’oriente librement avant et après sa manœuvre.',
    'The figure faces any way before its manoeuvre, and again after it.',
  ],
  'skirmish.reminder.sprint': [
    'Après un sprint, la figurine ne peut pas se réorienter.',
    'After a sprint, the figure cannot turn to face another way.',
  ],
  'skirmish.reminder.climb': [
    'Une escalade prend un ou plusieurs tours : refaites la manœuvre à chacun.',
    'A climb takes one turn or several: make the manoeuvre in each.',
  ],
  'skirmish.reminder.steering': [
    'Un chenillé pivote sur place une fois par tour, jusqu’à {limit} cm de vitesse. Sinon, on tourne en arc de cercle.',
    'A tracked vehicle pivots on the spot once a turn, at a speed of up to {limit} cm. Any other turn is an arc.',
  ],
  'skirmish.reminder.turret': [
    'La tourelle tourne de 90° par manœuvre.',
    'The turret turns 90° per manoeuvre.',
  ],
  'skirmish.reminder.blast': [
    'Marquez comme cibles les figurines à {radius, number} cm ou moins de l’impact, et donnez leur distance.',
    'Mark as targets the figures within {radius, number} cm of the impact, and give their distances.',
  ],
  'skirmish.reminder.explosions': [
    '{count, plural, one {# explosion} other {# explosions}} ce tour. Celles qui ont atteint le groupe sont comptées ; ajoutez les autres, à 20 cm ou moins.',
    '{count, plural, one {# explosion} other {# explosions}} this turn. Those that caught the group are counted; add any others within 20 cm.',
  ],
} satisfies MessageTable
