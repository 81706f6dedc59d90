import { disc, FAINT, GROUND, one, twin, whole, type Choice } from './shapes'

/** The pattern behind a figure, which tells its faction where colour cannot. */
export const FIELDS = {
  wings: [
    [twin(FAINT, '14 46 46 20 46 30 14 56', '14 62 46 36 46 46 14 72', '14 78 46 52 46 62 14 88')],
    [whole(FAINT, '0 8 46 36 46 48 0 20', '0 30 46 58 46 70 0 42')],
    [whole(FAINT, '0 44 46 16 46 30 0 58', '0 68 46 40 46 54 0 82')],
  ],
  slashes: [
    [one(FAINT, '-46 62 18 4 34 4 -46 78', '-46 92 46 8 46 22 -46 106')],
    [one(FAINT, '-46 40 -8 4 2 4 -46 50', '-46 70 24 4 46 4 46 14 -46 100')],
    [one(FAINT, '-46 50 -30 20 -20 42 -4 6 12 38 28 12 46 48 46 70 -46 70')],
  ],
  petals: [
    [whole(FAINT, '0 3 12 22 0 60'), twin(FAINT, '6 62 22 24 42 14 40 40', '10 72 32 52 47 52 38 72')],
    [whole(FAINT, '0 4 26 20 42 48 44 90 34 52 20 28 0 16')],
    [twin(FAINT, '20 6 38 22 46 48 40 78 28 92 36 50 32 26')],
  ],
  brokenRing: [
    [disc(FAINT, 0, 52, 44), disc(GROUND, 0, 52, 34), one(GROUND, '0 52 18 5 38 14')],
    [disc(FAINT, 0, 52, 44), disc(GROUND, 0, 52, 34), twin(GROUND, '0 52 34 16 45 30')],
  ],
  horizon: [
    [disc(FAINT, 24, 28, 18), one(FAINT, '-46 76 -30 60 -14 76 30 66 46 76 46 84 -46 84')],
    [disc(FAINT, 0, 52, 40), whole(GROUND, '0 60 46 60 46 63 0 63', '0 70 46 70 46 75 0 75')],
    [one(FAINT, '-46 88 -46 52 -36 52 -36 34 -26 34 -26 60 24 60 24 22 32 22 32 46 46 46 46 88')],
    [disc(FAINT, -28, 26, 11), disc(FAINT, 32, 16, 5), whole(FAINT, '0 66 46 74 46 86 0 86')],
  ],
  spores: [
    [disc(FAINT, -28, 26, 14), disc(FAINT, 30, 18, 8), disc(FAINT, 34, 52, 12), disc(FAINT, -38, 68, 7)],
    [disc(FAINT, 24, 24, 19), disc(FAINT, -30, 18, 6), disc(FAINT, -34, 48, 11), disc(FAINT, 40, 66, 6)],
  ],
  hexagon: [
    [whole(FAINT, '0 6 44 30 44 80 0 104'), whole(GROUND, '0 15 36 35 36 75 0 95')],
    [twin(FAINT, '4 8 44 30 44 52 4 30', '44 58 44 82 4 104 4 80')],
  ],
  heraldry: [
    [one(FAINT, '0 4 46 4 46 52 0 52', '-46 52 0 52 0 100 -46 100')],
    [one(FAINT, '24 4 46 4 46 24 -46 104 -46 66')],
    [twin(FAINT, '8 4 20 4 20 100 8 100', '32 16 44 16 44 100 32 100')],
    [whole(FAINT, '0 4 9 4 9 38 46 38 46 56 9 56 9 100 0 100')],
    [whole(FAINT, '0 6 46 56 46 80 0 30')],
  ],
} satisfies Record<string, Choice>
export type Field = keyof typeof FIELDS
