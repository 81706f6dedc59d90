import { inBothLanguages, parserFor } from '@/formats/table/catalogue-columns'
import type { TableSetting } from '@/formats/table/game-table'
import type { Row } from '@/formats/table/rows'
import { choiceParser, numberCell, shown } from '@/formats/table/spreadsheet/cells'
import type { Cell } from '@/formats/table/spreadsheet/grid'
import { editCopy, type Copy } from '@/core/catalogue/entry'
import { msg, Refusal } from '@/core/i18n/message'
import { addWeapon, byMount, mountOf, sheetWith } from '@/games/skirmish/rules/build'
import {
  entryKinds,
  MAX_MAGAZINES,
  type EntryKind,
  type Profile,
  type SkirmishEntry,
  type Weapon,
} from '@/games/skirmish/rules/entries'
import { skirmish } from '@/games/skirmish/rules/game'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import { blankSheet, MAX_WEAPONS, type Sheet } from '@/games/skirmish/rules/sheet'
import { SCORES, type Mount } from '@/games/skirmish/rules/vocabulary'
import { figuresOf, keyOf, LISTS } from './columns'

const KINDS = ['soldier', 'vehicle'] as const

export function reader({ catalogue, names, newId }: TableSetting<Rules, SkirmishEntry>): (row: Row) => Sheet {
  const find = (kind: string, name: string): string[] => names.idsOf([kind], name)
  const kindCell = choiceParser(
    KINDS.map((value) => ({
      value,
      label: msg(`skirmish.kind.${value}`),
      spellings: inBothLanguages(`skirmish.kind.${value}`),
    })),
  )
  const figuresFor = (kind: EntryKind): { key: string; name: string; parse: (cell: Cell) => unknown }[] =>
    figuresOf(kind).map((field) => ({
      key: keyOf(kind, field),
      name: field.name,
      parse: parserFor(skirmish, field, find),
    }))
  const figures = {
    soldier: figuresFor('soldier'),
    vehicle: figuresFor('vehicle'),
    weapon: figuresFor('weapon'),
  }
  const vehicleOnly = figures.vehicle.filter(({ key }) => !figures.soldier.some((it) => it.key === key))

  function withFigures<C extends Copy<SkirmishEntry>>(row: Row, copy: C): C {
    const { kind } = copy.entry
    const given = Object.fromEntries(
      figures[kind]
        .map(({ key, name, parse }) => [name, row.read(key, parse)] as const)
        .filter(([, it]) => it !== undefined),
    )
    const armed = row.isEmpty(LISTS.turret) ? {} : { turretWeapons: true }
    return Object.entries({ ...entryKinds.implied(kind, { ...given, ...armed }), ...given }).reduce(
      (so, [name, value]) => editCopy(so, name, value),
      copy,
    )
  }

  function profileOf(row: Row): Copy<Profile> {
    const stated = row.read('kind', kindCell) as Profile['kind'] | undefined
    const driven = [LISTS.hull, LISTS.turret, ...vehicleOnly.map(({ key }) => key)].some(
      (key) => !row.isEmpty(key),
    )
    const kinds: [Profile['kind'], ...Profile['kind'][]] = stated
      ? [stated]
      : driven
        ? ['vehicle', 'soldier']
        : [...KINDS]
    const copy =
      row.read('profile', (cell) => names.named(row, 'profile', kinds, cell)) ?? blankSheet(kinds[0]).profile
    const missing = SCORES.filter((score) => row.isEmpty(score))
    if (!copy.origin && missing[0])
      row.warn(
        missing[0],
        msg('skirmish.import.noScore', {
          fields: missing.map((it) => msg(`skirmish.score.${it}`)),
          value: copy.entry[missing[0]],
        }),
      )
    const foreign = copy.entry.kind === 'soldier' ? vehicleOnly.map(({ key }) => key) : ['armorClass']
    for (const key of foreign.filter((it) => !row.isEmpty(it)))
      row.warn(key, msg('skirmish.import.otherKind', { kind: msg(`skirmish.kind.${copy.entry.kind}`) }))
    return withFigures(row, copy)
  }

  /** "Rifle ×4" carries four magazines, "Grenade ×2" two grenades; "Knife ×2" is two knives. */
  function weaponsIn(row: Row, key: string, cell: Cell): Copy<Weapon>[] {
    return names.partsOf(['weapon'], cell).flatMap((part) => {
      const [name, written] = names.counted(['weapon'], part)
      if (!/\p{L}/u.test(name)) throw new Refusal(msg('skirmish.import.notAName', { found: shown(part) }))
      const copy = names.named(row, key, ['weapon'], name)
      if (written === undefined) return copy
      const count = numberCell(written, { min: 0, max: MAX_MAGAZINES })
      return copy.entry.category === 'melee'
        ? Array.from({ length: count }, () => copy)
        : editCopy(copy, 'magazines', count)
    })
  }

  function armed(row: Row, issued: Sheet): Sheet {
    const lists = (Object.entries(LISTS) as [Mount, string][]).flatMap(([mount, key]) => {
      // An empty cell leaves the profile's weapons, and "none" takes them away.
      const weapons = row.saysNone(key) ? [] : row.read(key, (cell) => weaponsIn(row, key, cell))
      return weapons ? { mount: mountOf(issued, { mount }), key, weapons } : []
    })
    // A list replaces the profile's weapons of that mount alone.
    const kept = issued.weapons.filter(({ mount }) => !lists.some((list) => list.mount === mount))
    let sheet: Sheet = { ...issued, weapons: [] }
    for (const { mount, key, weapons } of lists) {
      if (kept.length + sheet.weapons.length + weapons.length > MAX_WEAPONS)
        row.refuse(key, msg('problem.list.max', { limit: MAX_WEAPONS }))
      for (const weapon of weapons) sheet = addWeapon(sheet, weapon, newId(), mount)
    }
    return {
      ...sheet,
      weapons: byMount({ ...sheet, weapons: [...sheet.weapons, ...kept] }).slice(0, MAX_WEAPONS),
    }
  }

  return (row) => {
    const sheet = armed(row, sheetWith(profileOf(row), catalogue, newId))
    const [first, ...others] = sheet.weapons
    if (first) return { ...sheet, weapons: [withFigures(row, first), ...others] }
    const stray = figures.weapon.find(({ key }) => !row.isEmpty(key))
    if (stray) row.warn(stray.key, msg('skirmish.import.noWeapon'))
    return sheet
  }
}
