// A talent's table may give each kind of prerequisite in a column of its own.
import { sameData } from '@/core/data/hash'
import { msg } from '@/core/i18n/message'
import type { EntryColumn, Reading } from '@/formats/table/entry-column'
import { listCell } from '@/formats/table/spreadsheet/cells'
import type { Cell } from '@/formats/table/spreadsheet/grid'
import type { Prerequisite, Requirement } from '@/games/halo/rules/advancement/prerequisite'
import type { EntryOf } from '@/games/halo/rules/entries'
import { CHARACTERISTICS } from '@/games/halo/rules/vocabulary'
import { readScores } from './scores'
import { idNamed } from './words'

/** The cell replaces the prerequisites of its kind, and leaves the others. Beside a full list, it only adds to it. */
function column(
  key: 'requiredScores' | 'requiredSkills' | 'requiredTalents',
  kind: Requirement['kind'],
  parse: (cell: Cell, reading: Reading) => Requirement[],
): EntryColumn<EntryOf<'talent'>> {
  return {
    key,
    label: msg(`halo.notation.${key}`),
    isList: true,
    read(cell, { prerequisites }, reading, row) {
      const stated = parse(cell, reading)
      const among = (list: readonly Prerequisite[], it: Prerequisite): boolean =>
        list.some((other) => sameData(other, it))
      const kept = prerequisites.filter(
        (it) => !row.isEmpty('prerequisites') || it.kind !== kind || among(stated, it),
      )
      return { prerequisites: [...kept, ...stated.filter((it) => !among(kept, it))] }
    },
  }
}

const idsIn = (cell: Cell, kind: 'skill' | 'talent', reading: Reading): string[] =>
  listCell(cell, (name) => idNamed(name, [kind], reading))

export const REQUIRED_COLUMNS = [
  column('requiredScores', 'score', (cell) => {
    const scores = readScores(cell)
    return CHARACTERISTICS.flatMap((id) => (scores[id] ? { kind: 'score', id, min: scores[id] } : []))
  }),
  column('requiredSkills', 'skill', (cell, reading) =>
    idsIn(cell, 'skill', reading).map((id) => ({ kind: 'skill', id, min: 1 })),
  ),
  column('requiredTalents', 'talent', (cell, reading) =>
    idsIn(cell, 'talent', reading).map((id) => ({ kind: 'talent', id })),
  ),
]
