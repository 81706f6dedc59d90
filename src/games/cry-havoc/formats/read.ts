import { parserFor } from '@/formats/table/catalogue-columns'
import type { TableSetting } from '@/formats/table/game-table'
import type { Row } from '@/formats/table/rows'
import { unquoted } from '@/formats/table/spreadsheet/lists'
import { flagCell, numberCell, shown, textCell } from '@/formats/table/spreadsheet/cells'
import type { Cell } from '@/formats/table/spreadsheet/grid'
import { editCopy, valueOf } from '@/core/catalogue/entry'
import { sameData } from '@/core/data/hash'
import { msg, Refusal } from '@/core/i18n/message'
import { sheetFromProfile } from '@/games/cry-havoc/rules/build'
import { addAnimal, addWeapon, setMount } from '@/games/cry-havoc/rules/copies'
import { cost } from '@/games/cry-havoc/rules/cost'
import { ENTRY_SCHEMAS, MAX_ANIMALS, type CryHavocEntry } from '@/games/cry-havoc/rules/entries'
import { facesFrom } from '@/games/cry-havoc/rules/entry-kinds'
import { profileOf, readStatusCode } from '@/games/cry-havoc/rules/figure'
import { cryHavoc } from '@/games/cry-havoc/rules/game'
import type { Rules } from '@/games/cry-havoc/rules/ruleset'
import { bareSheet, blankSheet, MAX_MARKSMANSHIP, withBuild, type Sheet } from '@/games/cry-havoc/rules/sheet'
import { PROFILE_FIELDS } from './columns'

/** An unknown name among the animals. */
const BEAST = { nature: 'beast', status: 'other' } as const
const MARKSMANSHIP = { min: -MAX_MARKSMANSHIP, max: MAX_MARKSMANSHIP }

export function reader({ catalogue, rules, names }: TableSetting<Rules, CryHavocEntry>): (row: Row) => Sheet {
  const find = (kind: string, name: string): string[] => names.idsOf([kind], name)
  const parsers = PROFILE_FIELDS.map((field) => [field.name, parserFor(cryHavoc, field, find)] as const)
  const starts = new Map<string, Sheet>()

  function start(row: Row): Sheet {
    const profile = row.read('profile', (cell) => names.named(row, 'profile', ['profile'], cell))
    if (!profile?.origin) return profile ? bareSheet(profile) : blankSheet()
    const { entry, origin } = profile
    const sheet = starts.get(entry.id) ?? sheetFromProfile({ entry, packId: origin.packId }, catalogue)
    starts.set(entry.id, sheet)
    return sheet
  }

  /** A status may be written as on a counter, "R6" or "L8", which also gives the morale. */
  function given(row: Row): Record<string, unknown> {
    let coded = {}
    const values = parsers.map(([field, parse]) => {
      const read = (cell: Cell): unknown => {
        const code = field === 'status' ? readStatusCode(textCell(cell)) : null
        if (!code) return parse(cell)
        if (!ENTRY_SCHEMAS.profile.shape.morale.safeParse(code.morale).success)
          throw new Refusal(msg('cry-havoc.import.badMorale', { found: shown(cell) }))
        coded = code
        return undefined
      }
      return [field, field === 'specialRules' && row.saysNone(field) ? [] : row.read(field, read)] as const
    })
    return { ...coded, ...Object.fromEntries(values.filter(([, value]) => value !== undefined)) }
  }

  /** A changed score takes with it the faces that the row does not give. */
  function withFigures(row: Row, sheet: Sheet): Sheet {
    const usual = profileOf(sheet)
    const values = given(row)
    const changed = Object.entries(values).filter(([field, value]) => !sameData(valueOf(usual, field), value))
    const all = Object.entries({ ...facesFrom(Object.fromEntries(changed)), ...values })
    if (!sheet.build.profile.origin && (row.isEmpty('attack') || row.isEmpty('defence')))
      row.warn('profile', msg('cry-havoc.import.plainScores'))
    const profile = all.reduce((copy, [field, value]) => editCopy(copy, field, value), sheet.build.profile)
    return withBuild(sheet, { profile })
  }

  function withBaggage(row: Row, usual: Sheet): Sheet {
    // An empty cell leaves what the profile carries, and "none" takes it away.
    const given = <Value>(key: string, none: Value, parse: (cell: Cell) => Value): Value | undefined =>
      row.saysNone(key) ? none : row.read(key, parse)
    const weapons = given('weapons', [], (cell) =>
      names.partsOf(['weapon'], cell).map((part) => names.named(row, 'weapons', ['weapon'], unquoted(part))),
    )
    const animals = given('animals', [], (cell) =>
      names.partsOf(['profile'], cell).map((part) => {
        const [name, count = '1'] = names.counted(['profile'], part)
        const animal = names.named(row, 'animals', ['profile'], name, { fields: BEAST })
        return { animal, count: numberCell(count, { min: 1, max: MAX_ANIMALS }) }
      }),
    )
    const mount = given('mount', null, (cell) => names.named(row, 'mount', ['mount'], cell))
    let sheet =
      weapons?.reduce((so, weapon) => addWeapon(so, weapon), withBuild(usual, { weapons: [] })) ?? usual
    sheet =
      animals?.reduce(
        (so, { animal, count }) => addAnimal(so, animal, count),
        withBuild(sheet, { animals: [] }),
      ) ?? sheet
    if (mount !== undefined) sheet = setMount(sheet, mount)
    return withBuild(sheet, {
      marksmanship: row.read('marksmanship', (cell) => numberCell(cell, MARKSMANSHIP)) ?? 0,
      companionMount: row.read('companionMount', flagCell) === true && sheet.build.mount !== null,
    })
  }

  return (row) => {
    const sheet = withBaggage(row, withFigures(row, start(row)))
    const written = row.read('cost', (cell) => numberCell(cell, { min: -1e6, max: 1e6 }))
    if (written !== undefined && written !== cost({ sheet, rules }).value)
      row.warn('cost', msg('cry-havoc.import.cost'))
    return sheet
  }
}
