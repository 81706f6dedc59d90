import { finderAmong, onlyMatch, parserFor } from '@/formats/table/catalogue-columns'
import type { RosterRow, TableSetting } from '@/formats/table/roster/game-table'
import { partsOf, splitQuantity, unquoted } from '@/formats/table/roster/lists'
import { flagCell, numberCell, shown, textCell } from '@/formats/table/spreadsheet/cells'
import type { Cell } from '@/formats/table/spreadsheet/grid'
import { copyOf, customCopy, editCopy, valueOf, type Copy, type Listed } from '@/core/catalogue/entry'
import { sameData } from '@/core/data/hash'
import { msg, Refusal } from '@/core/i18n/message'
import { findListed, type OfKind } from '@/core/catalogue/pack'
import { fold, MAX_NAME_LENGTH } from '@/core/i18n/text'
import { sheetFromProfile } from '@/games/cry-havoc/rules/build'
import { addAnimal, addWeapon, setMount } from '@/games/cry-havoc/rules/copies'
import { cost } from '@/games/cry-havoc/rules/cost'
import { ENTRY_SCHEMAS, MAX_ANIMALS, type CryHavocEntry } from '@/games/cry-havoc/rules/entries'
import { blankEntry, facesFrom } from '@/games/cry-havoc/rules/entry-kinds'
import { profileOf, readStatusCode } from '@/games/cry-havoc/rules/figure'
import { cryHavoc } from '@/games/cry-havoc/rules/game'
import type { Rules } from '@/games/cry-havoc/rules/ruleset'
import { bareSheet, blankSheet, MAX_MARKSMANSHIP, withBuild, type Sheet } from '@/games/cry-havoc/rules/sheet'
import { PROFILE_FIELDS } from './columns'

type Kind = CryHavocEntry['kind']
type Of<K extends Kind> = OfKind<CryHavocEntry, K>

/** An empty cell leaves what the profile carries; one of these takes it away. */
const NONE = ['aucun', 'aucune', 'sans', 'none', 'non', 'no']
const isNone = (cell: Cell): boolean => NONE.includes(fold(textCell(cell)))

const MARKSMANSHIP = { min: -MAX_MARKSMANSHIP, max: MAX_MARKSMANSHIP }

export function reader({
  catalogue,
  rules,
  newId,
}: TableSetting<Rules, CryHavocEntry>): (row: RosterRow) => Sheet {
  const find = finderAmong([...catalogue.values()].map(({ entry }) => entry))
  const parsers = PROFILE_FIELDS.map((field) => [field.name, parserFor(cryHavoc, field, find)] as const)
  // Copying an entry hashes it, so each name is looked up once.
  const copies = new Map<string, Copy<CryHavocEntry>>()
  const starts = new Map<string, Sheet>()

  const listed = <K extends Kind>(kind: K, name: string): Listed<Of<K>> | undefined =>
    findListed(catalogue, onlyMatch(find(kind, name), name) ?? null, kind)

  /** An unknown name makes a plain entry of the user's: a beast, if it is among the animals. */
  function named<K extends Kind>(row: RosterRow, key: string, kind: K, name: string): Copy<Of<K>> {
    const known = `${key}/${fold(textCell(name, MAX_NAME_LENGTH))}`
    let copy = copies.get(known)
    if (!copy) {
      const found = listed(kind, name)
      const beast = key === 'animals' && { nature: 'beast', status: 'other' }
      copy = found ? copyOf(found) : customCopy({ ...blankEntry(kind, newId(), name), ...beast })
      copies.set(known, copy)
    }
    if (!copy.origin) row.warn(key, msg('cry-havoc.import.custom', { name: shown(name) }))
    return copy as Copy<Of<K>>
  }

  function start(row: RosterRow): Sheet {
    const profile = row.read('profile', (cell) => named(row, 'profile', 'profile', textCell(cell)))
    if (!profile?.origin) return profile ? bareSheet(profile) : blankSheet()
    const { entry, origin } = profile
    const sheet = starts.get(entry.id) ?? sheetFromProfile({ entry, packId: origin.packId }, catalogue)
    starts.set(entry.id, sheet)
    return sheet
  }

  /** A status may be written as on a counter, "R6" or "L8", which also gives the morale. */
  function given(row: RosterRow): Record<string, unknown> {
    let coded = {}
    const values = parsers.map(([field, parse]) => {
      const read = (cell: Cell): unknown => {
        if (field === 'specialRules' && isNone(cell)) return []
        const code = field === 'status' ? readStatusCode(textCell(cell)) : null
        if (!code) return parse(cell)
        if (!ENTRY_SCHEMAS.profile.shape.morale.safeParse(code.morale).success)
          throw new Refusal(msg('cry-havoc.import.badMorale', { found: shown(cell) }))
        coded = code
        return undefined
      }
      return [field, row.read(field, read)] as const
    })
    return { ...coded, ...Object.fromEntries(values.filter(([, value]) => value !== undefined)) }
  }

  /** A changed score takes with it the faces that the row does not give. */
  function withFigures(row: RosterRow, sheet: Sheet): Sheet {
    const usual = profileOf(sheet)
    const values = given(row)
    const changed = Object.entries(values).filter(([field, value]) => !sameData(valueOf(usual, field), value))
    const all = Object.entries({ ...facesFrom(Object.fromEntries(changed)), ...values })
    if (!sheet.build.profile.origin && (row.isEmpty('attack') || row.isEmpty('defence')))
      row.warn('profile', msg('cry-havoc.import.plainScores'))
    const profile = all.reduce((copy, [field, value]) => editCopy(copy, field, value), sheet.build.profile)
    return withBuild(sheet, { profile })
  }

  function withBaggage(row: RosterRow, usual: Sheet): Sheet {
    const list = (cell: Cell): string[] => (isNone(cell) ? [] : partsOf(cell))
    let sheet = usual
    sheet =
      row.read('weapons', (cell) =>
        list(cell).reduce(
          (so, part) => addWeapon(so, named(row, 'weapons', 'weapon', unquoted(part))),
          withBuild(sheet, { weapons: [] }),
        ),
      ) ?? sheet
    sheet =
      row.read('animals', (cell) =>
        list(cell).reduce(
          (so, part) => {
            const [name, count = '1'] = splitQuantity(part)
            return addAnimal(
              so,
              named(row, 'animals', 'profile', name),
              numberCell(count, { min: 1, max: MAX_ANIMALS }),
            )
          },
          withBuild(sheet, { animals: [] }),
        ),
      ) ?? sheet
    const mount = row.read('mount', (cell) =>
      isNone(cell) ? null : named(row, 'mount', 'mount', textCell(cell)),
    )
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
