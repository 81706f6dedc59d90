import { disc, FULL, GROUND, HALF, one, STRONG, twin, whole, type Choice, type Shape } from './shapes'

const always = (...shapes: Shape[]): Choice => [shapes]
const either = (...shapes: Shape[]): Choice => shapes.map((shape) => [shape])
const maybe = (...shapes: Shape[]): Choice => [[], ...either(...shapes)]

const CLOTHES: Choice = [
  [whole(FULL, '0 86 11 80 31 89 34 120 0 120')],
  [whole(FULL, '0 84 13 74 18 83 32 90 34 120 0 120'), twin(HALF, '13 77 18 86 14 94 3 87')],
  [whole(FULL, '0 88 10 80 27 88 32 120 0 120'), twin(HALF, '18 84 22 86 22 120 18 120')],
  [whole(FULL, '0 86 11 80 31 89 34 120 0 120'), whole(STRONG, '0 80 14 76 17 84 0 92')],
]
const ARMOUR: Choice = [
  [whole(FULL, '0 84 13 79 26 86 28 120 0 120'), twin(STRONG, '23 82 37 87 41 102 29 106')],
  [whole(FULL, '0 84 13 79 30 87 33 120 0 120'), one(STRONG, '20 80 37 85 42 101 27 104')],
  [whole(FULL, '0 82 16 76 32 88 33 120 0 120'), twin(HALF, '17 82 23 86 23 106 17 110')],
]
const BULK = either(
  whole(FULL, '0 74 20 66 42 76 47 102 32 120 0 120'),
  whole(FULL, '0 76 18 68 32 70 44 58 41 80 47 100 32 120 0 120'),
)
const FACE: Choice = [
  '0 28 12 30 17 40 16 60 9 73 0 76',
  '0 28 13 30 18 40 18 64 11 75 0 76',
  '0 28 11 30 16 40 14 60 6 75 0 77',
].map((half) => [whole(STRONG, '0 66 8 66 9 82 0 90'), whole(HALF, half)])
const EYES = either(
  twin(FULL, '4 49 12 48 12 52 4 52'),
  twin(FULL, '4 50 12 47 12 51 4 53'),
  twin(FULL, '5 48 10 48 10 53 5 53'),
)
const FEATURES: Choice = [
  [],
  [],
  [twin(FULL, '0 48 15 46 14 56 4 56 2 51 0 51')],
  [one(GROUND, '10 42 12 42 9 64 7 64')],
  [one(FULL, '17 46 21 46 21 60 6 68 5 65 17 57')],
  [twin(STRONG, '6 58 14 56 14 58 6 60', '6 62 12 61 12 63 6 64')],
  [whole(STRONG, '0 57 17 56 15 68 7 78 0 79')],
]
const HAIR = either(
  whole(FULL, '0 23 13 25 19 35 18 48 14 37 0 35'),
  one(FULL, '-18 50 -20 33 -10 22 10 22 20 32 18 48 13 35 -4 41 -14 40'),
  whole(FULL, '0 21 14 24 22 38 23 70 14 72 17 46 10 36 0 31'),
  whole(FULL, '0 11 6 13 7 20 5 23 14 26 19 36 17 48 13 37 0 33'),
  whole(FULL, '0 15 13 17 23 26 26 39 20 51 15 39 0 35'),
  one(FULL, '-18 44 -21 28 -13 28 -11 17 -3 24 4 15 8 24 18 20 17 30 21 33 18 45 13 36 -12 36'),
  one(FULL, '-18 41 -17 27 -6 22 12 23 18 35 30 39 29 42'),
  whole(FULL, '0 16 15 22 25 42 25 72 12 84 10 76 18 62 17 42 0 33'),
  one(FULL, '-17 46 -18 31 -8 23 10 23 19 32 24 58 21 82 16 60 15 40 6 34 -12 37'),
)
const HELMET = either(
  whole(FULL, '0 19 14 22 22 33 23 56 17 60 16 43 0 42'),
  whole(FULL, '0 20 14 22 21 32 22 40 27 45 0 43'),
  one(FULL, '-18 42 -20 29 -6 21 16 22 27 35 24 42 17 38'),
  whole(FULL, '0 24 19 24 19 38 22 43 0 44'),
  whole(FULL, '0 18 12 20 21 31 22 62 13 72 16 44 5 44 0 47'),
)
const HELM = either(
  whole(FULL, '0 14 12 24 19 42 19 45 2 45 2 60 0 60'),
  whole(FULL, '0 20 12 23 18 36 31 44 30 46 0 43'),
  whole(FULL, '0 20 13 23 21 36 22 66 26 84 0 90 0 77 11 72 16 58 15 42 0 39'),
  whole(FULL, '0 17 10 22 19 36 21 62 27 68 16 66 15 44 0 44'),
  whole(FULL, '0 23 13 25 20 36 21 62 15 60 15 39 0 38'),
)
const glare = (y: number, x = 5): Choice =>
  either(
    twin(GROUND, `${x} ${y + 3} ${x + 9} ${y - 2} ${x + 8} ${y + 3} ${x + 1} ${y + 6}`),
    twin(GROUND, `${x} ${y + 1} ${x + 9} ${y} ${x + 8} ${y + 4} ${x + 1} ${y + 4}`),
  )
const scars = (y: number): Choice =>
  maybe(
    one(HALF, `8 ${y} 11 ${y} 6 ${y + 13} 4 ${y + 13}`),
    whole(HALF, `0 ${y} 4 ${y + 5} 0 ${y + 12}`),
    twin(HALF, `3 ${y} 5 ${y} 5 ${y + 10} 3 ${y + 10}`),
    whole(HALF, `0 ${y + 5} 10 ${y} 10 ${y + 3} 0 ${y + 9}`),
  )

/** Busts, back to front. Where there is a choice, two characters of a kind may differ. */
export const FIGURES = {
  person: [FACE, CLOTHES, EYES, FEATURES, HAIR],
  trooper: [FACE, ARMOUR, EYES, FEATURES, HELMET],
  manAtArms: [FACE, CLOTHES, EYES, maybe(whole(STRONG, '0 62 8 60 16 56 14 70 0 82')), HELM],
  visored: [
    ARMOUR,
    either(
      whole(STRONG, '0 20 14 23 22 35 23 62 12 79 0 81'),
      whole(STRONG, '0 21 12 21 24 36 20 44 23 64 10 80 0 80'),
    ),
    either(
      whole(GROUND, '0 42 18 40 17 52 6 57 4 68 0 68'),
      whole(GROUND, '0 44 18 42 16 56 0 61'),
      whole(GROUND, '0 38 14 39 18 50 9 66 0 68'),
    ),
    scars(25),
    maybe(one(FULL, '22 18 24 18 26 54 21 54'), twin(FULL, '20 46 27 48 27 62 19 66')),
  ],
  masked: [
    either(
      whole(HALF, '0 10 8 20 34 86 0 86'),
      one(HALF, '-32 88 -14 30 14 10 12 30 34 88'),
      twin(HALF, '0 34 14 20 26 30 34 88 0 88'),
    ),
    always(whole(FULL, '0 82 24 78 40 90 40 104 32 120 0 120'), whole(STRONG, '0 42 14 44 23 56 21 74 0 84')),
    glare(55, 7),
    either(whole(FULL, '0 61 7 64 14 76 8 88 0 89'), whole(FULL, '0 63 16 67 16 80 0 88')),
    either(disc(GROUND, 0, 76, 4), twin(GROUND, '2 70 4 70 4 82 2 82', '7 72 9 72 9 80 7 80')),
  ],
  beaked: [
    either(
      one(FULL, '-8 36 -12 8 -2 28 0 4 6 28 16 10 12 38'),
      twin(FULL, '0 34 4 8 8 32 24 14 15 38 34 32 16 50'),
      twin(FULL, '2 32 16 12 13 36 28 28 16 48'),
    ),
    always(whole(HALF, '0 60 8 60 9 90 0 90')),
    CLOTHES,
    always(whole(STRONG, '0 28 11 31 20 45 11 60 5 80 0 87')),
    always(disc(GROUND, 12, 47, 5), disc(GROUND, -12, 47, 5), twin(FULL, '11 43 13 43 13 51 11 51')),
    scars(32),
  ],
  mandibled: [
    always(whole(HALF, '0 50 11 50 14 88 0 88')),
    ARMOUR,
    always(twin(STRONG, '10 50 19 48 18 66 11 76 12 62', '3 58 9 56 9 72 4 84')),
    either(
      whole(FULL, '0 10 8 24 20 32 21 50 8 56 0 64'),
      whole(FULL, '0 18 10 22 26 10 21 34 21 50 8 56 0 64'),
      whole(FULL, '0 20 12 22 19 32 30 28 21 50 8 56 0 62'),
    ),
    glare(44, 7),
    scars(27),
  ],
  brute: [
    BULK,
    always(whole(STRONG, '0 28 14 30 23 44 25 68 14 86 0 90'), whole(HALF, '0 56 10 57 15 70 10 79 0 80')),
    glare(48),
    always(twin(GROUND, '6 74 10 61 12 74'), whole(FULL, '0 58 5 58 3 63 0 64')),
    either(
      whole(FULL, '0 12 5 16 6 40 0 44'),
      whole(FULL, '0 24 15 26 25 44 0 45'),
      whole(FULL, '0 24 12 26 30 10 24 44 8 42 0 48'),
    ),
  ],
  colossus: [
    either(
      twin(HALF, '8 60 14 8 20 60', '22 64 36 16 33 70'),
      twin(HALF, '6 60 8 14 16 60', '18 64 28 10 28 66', '30 70 45 34 40 76'),
    ),
    BULK,
    always(whole(STRONG, '0 46 11 48 17 62 10 82 0 86')),
    either(twin(GROUND, '3 60 7 60 7 64 3 64', '3 68 7 68 7 72 3 72'), whole(GROUND, '0 62 11 59 9 65 0 70')),
  ],
  insect: [
    either(twin(HALF, '8 84 26 34 45 22 42 56'), twin(HALF, '8 84 30 44 46 42 38 72')),
    either(twin(FULL, '3 38 10 14 24 8 12 18 7 40'), twin(FULL, '3 38 5 16 12 6 8 18 7 40')),
    always(whole(FULL, '0 78 14 78 26 92 20 120 0 120'), whole(STRONG, '0 32 13 36 19 52 8 72 6 82 0 72')),
    always(twin(GROUND, '5 52 10 43 17 50 10 60')),
    scars(36),
  ],
  elder: [
    either(twin(HALF, '10 86 24 46 40 22 38 66 30 90'), whole(HALF, '0 8 8 22 28 12 24 36 40 42 26 88 0 88')),
    always(
      whole(STRONG, '0 26 12 29 17 42 10 58 5 66 6 90 0 90'),
      whole(FULL, '0 88 12 82 28 90 34 120 0 120'),
    ),
    glare(43, 4),
    scars(29),
  ],
  floater: [
    either(
      twin(STRONG, '4 60 10 60 12 84 6 92 8 82', '16 56 22 54 34 80 28 100 29 80'),
      twin(STRONG, '4 60 10 60 18 80 20 98 13 82', '16 56 22 54 28 70 42 80 24 74'),
    ),
    always(disc(HALF, -20, 42, 16), disc(HALF, 20, 42, 16), disc(STRONG, 0, 32, 19)),
    always(whole(FULL, '0 44 8 48 9 66 0 80'), twin(GROUND, '2 55 6 54 6 57 2 58', '2 61 6 60 6 63 2 64')),
    always(whole(FULL, '0 88 15 94 15 114 0 119')),
  ],
  growth: [
    either(
      one(STRONG, '-4 50 -14 24 -30 14 -10 20 4 44 10 18 24 8 15 22 14 52'),
      one(STRONG, '-14 56 -34 36 -36 18 -28 34 -6 46 0 12 6 44 32 28 14 56'),
    ),
    always(one(FULL, '-34 120 -40 90 -26 72 -20 50 2 42 22 50 26 66 42 76 38 100 30 120')),
    either(disc(HALF, -12, 70, 11), disc(HALF, 14, 72, 13), disc(HALF, 0, 62, 10)),
    either(disc(GROUND, 10, 56, 4), disc(GROUND, -24, 90, 5), disc(GROUND, 28, 86, 4)),
  ],
  drone: [
    either(twin(STRONG, '14 34 36 20 42 60 30 84 28 50'), twin(STRONG, '16 40 44 44 44 56 22 76')),
    always(whole(FULL, '0 28 14 32 23 52 15 76 15 112 0 119'), disc(GROUND, 0, 53, 12)),
    either(disc(STRONG, 0, 53, 6), whole(STRONG, '0 44 6 53 0 62')),
  ],
  wheeled: [
    always(
      twin(STRONG, '22 74 38 74 38 106 22 106'),
      whole(FULL, '0 42 20 42 26 62 36 66 34 86 16 90 16 116 0 116'),
    ),
    always(twin(GROUND, '2 47 17 47 21 61 2 61', '20 70 30 71 29 77 20 77')),
    maybe(one(STRONG, '-3 42 -3 32 -8 32 -8 24 28 22 28 26 4 30 3 42'), one(STRONG, '17 42 19 14 21 42')),
  ],
  tracked: [
    always(
      twin(STRONG, '24 70 42 70 42 102 24 108'),
      whole(FULL, '0 40 16 40 24 58 14 62 32 66 30 84 18 116 0 116'),
    ),
    always(
      disc(GROUND, 0, 51, 7),
      disc(STRONG, 0, 51, 4),
      twin(GROUND, '30 88 40 88 40 91 30 91', '30 96 40 96 40 99 30 99'),
    ),
    maybe(one(STRONG, '6 40 6 33 15 33 15 40'), one(STRONG, '12 40 15 12 16 40')),
  ],
  winged: [
    either(twin(STRONG, '8 44 44 66 44 86 34 74 8 76'), twin(STRONG, '8 56 36 48 44 30 44 70 8 84')),
    always(whole(FULL, '0 14 9 30 15 70 15 110 0 118'), whole(GROUND, '0 30 5 37 6 52 0 49')),
  ],
  stranger: [
    CLOTHES,
    either(
      whole(STRONG, '0 18 16 22 24 40 14 66 6 84 0 86'),
      whole(STRONG, '0 26 12 26 28 14 21 46 12 76 0 84'),
    ),
    glare(47),
    scars(28),
  ],
  /** Nothing but its mark, drawn large. */
  sign: [],
} satisfies Record<string, Choice[]>
export type Figure = keyof typeof FIGURES
