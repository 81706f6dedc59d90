import type { RosterRow, TableSetting } from '@/formats/table/roster/game-table'
import { partsOf, splitLevel, unquoted } from '@/formats/table/roster/lists'
import { numberCell, shown, textCell } from '@/formats/table/spreadsheet/cells'
import { translatorFor } from '@/locales/translator'
import { withField, type Copy } from '@/core/catalogue/entry'
import { total } from '@/core/explain/explained'
import { sameData } from '@/core/data/hash'
import { msg, Refusal } from '@/core/i18n/message'
import { recordOf } from '@/core/data/objects'
import { fold, MAX_NAME_LENGTH, spellingsOf } from '@/core/i18n/text'
import { addAdjustment, addTalent } from '@/games/halo/rules/build'
import type { EntryKind, EntryOf, HaloEntry } from '@/games/halo/rules/entries'
import { GRADE_NAMES, GRADES, withGrade, type Grade } from '@/games/halo/rules/npcs/grades'
import type { Rules } from '@/games/halo/rules/ruleset'
import {
  blankSheet,
  type Build,
  type IdentityKind,
  type OwnedSkill,
  type Sheet,
} from '@/games/halo/rules/sheet'
import { CHARACTERISTIC_RANGE, CHARACTERISTICS, type SkillLevel } from '@/games/halo/rules/vocabulary'
import { POOLS } from './columns'
import { itemReader } from './read-items'
import { EntryCopier } from './entry-copier'

const LEVEL_RANGE = { min: 0, max: 4 }
const GRADE_BY_NAME = new Map(
  GRADES.flatMap((grade) => spellingsOf(GRADE_NAMES[grade]).map((name) => [fold(name), grade] as const)),
)

export function reader(setting: TableSetting<Rules, HaloEntry>): (row: RosterRow) => Sheet {
  const { catalogue, rules, newId, language } = setting
  const adjustmentName = translatorFor(language).t('tables.adjustment')
  const copier = new EntryCopier(catalogue, newId)
  const withItems = itemReader(copier, newId)

  function named<Kind extends EntryKind>(
    row: RosterRow,
    key: string,
    kind: Kind,
    name: string,
    fits?: (entry: HaloEntry) => boolean,
  ): Copy<EntryOf<Kind>> {
    const found = copier.find([kind], textCell(name, MAX_NAME_LENGTH), fits)
    if (!found)
      row.warn(
        key,
        msg(kind === 'skill' ? 'halo.import.customSkill' : 'halo.import.custom', { name: shown(name) }),
      )
    return found ?? copier.custom(kind, name)
  }

  function identity(row: RosterRow): Pick<Build, IdentityKind> {
    const read = <Kind extends IdentityKind>(
      kind: Kind,
      fits?: (entry: HaloEntry) => boolean,
    ): Copy<EntryOf<Kind>> | null =>
      row.read(kind, (cell) => named(row, kind, kind, textCell(cell), fits)) ?? null
    const faction = read('faction')
    const species = read('species')
    // Several ladders have a Commandant: the row's faction, or else its species, tells which.
    const sides = faction ? [faction.entry.id] : (species?.entry.factions ?? [])
    return {
      faction,
      species,
      career: read('career', (it) => it.kind === 'career' && it.factions.some((id) => sides.includes(id))),
      rank: read('rank', (it) => it.kind === 'rank' && sides.includes(it.faction ?? '')),
    }
  }

  function scores(row: RosterRow, usual: Build['scores']): Build['scores'] {
    const empty = CHARACTERISTICS.filter((key) => row.isEmpty(key))
    if (empty[0]) {
      const fields = empty.map((key) => msg(`halo.characteristic.${key}`))
      row.warn(empty[0], msg('halo.import.baseScores', { fields }))
    }
    return recordOf(
      CHARACTERISTICS,
      (key) => row.read(key, (cell) => numberCell(cell, CHARACTERISTIC_RANGE)) ?? usual[key],
    )
  }

  function skills(row: RosterRow, parts: string[]): OwnedSkill[] {
    const seen = new Set<string>()
    return parts.flatMap((part) => {
      const [name, written = '1'] = copier.find(['skill'], part) ? [part] : splitLevel(part)
      // A level alone is the tail of a decimal comma, or a skill left unnamed.
      if (/^[\d\s.+−-]*$/.test(name)) throw new Refusal(msg('halo.import.badSkill', { found: shown(part) }))
      const level = numberCell(written, LEVEL_RANGE) as SkillLevel
      const copy = named(row, 'skills', 'skill', name)
      if (seen.has(copy.entry.id)) throw new Refusal(msg('halo.import.skillTwice', { name }))
      seen.add(copy.entry.id)
      return level === 0 && copy.origin ? [] : [{ ...copy, uid: newId(), level }]
    })
  }

  /** A generated NPC's grade is a talent that no catalogue has: its effects are worked out again. */
  function gradeNamed(row: RosterRow, name: string): Grade | undefined {
    const grade = copier.find(['talent'], name) ? undefined : GRADE_BY_NAME.get(fold(name))
    if (grade) row.warn('talents', msg('halo.import.grade', { name }))
    return grade
  }

  /** The row's figure is the maximum on the sheet: an adjustment makes up any difference. */
  function withMaximum(
    sheet: Sheet,
    { key, pool }: (typeof POOLS)[number],
    wanted: number | undefined,
  ): Sheet {
    if (wanted === undefined) return sheet
    const { value, terms } = pool({ sheet, rules }).max
    if (value === wanted) return sheet
    // A total below the minimum ends in a term that lifts it, which the adjustment will replace.
    const amount = wanted - total(terms.filter(({ label }) => !sameData(label, msg('halo.term.limit'))))
    return addAdjustment(sheet, { uid: newId(), figure: key, name: adjustmentName, amount })
  }

  return (row) => {
    const { build, state } = blankSheet()
    const who = identity(row)
    const [hitPoints, shieldPoints, fatePoints] = POOLS.map(({ key, range }) =>
      row.read(key, (cell) => numberCell(cell, range)),
    )
    if (who.species && !who.species.origin && hitPoints !== undefined)
      who.species = { ...who.species, entry: withField(who.species.entry, 'hitPoints', hitPoints) }
    let sheet: Sheet = {
      state,
      build: {
        ...build,
        ...who,
        scores: scores(row, who.species?.entry.baseScores ?? build.scores),
        skills: row.read('skills', (cell) => skills(row, partsOf(cell))) ?? [],
      },
    }
    const talents = row.read('talents', (cell) =>
      partsOf(cell)
        .map(unquoted)
        .map((name) => gradeNamed(row, name) ?? named(row, 'talents', 'talent', name)),
    )
    for (const talent of talents ?? [])
      if (typeof talent !== 'string') sheet = addTalent(sheet, talent, newId())
    sheet = withItems(sheet, row, shieldPoints)
    const grade = talents?.findLast((talent) => typeof talent === 'string')
    if (grade) sheet = withGrade({ sheet, rules }, grade)
    const maximums = [hitPoints, shieldPoints, fatePoints]
    return POOLS.reduce((so, pool, index) => withMaximum(so, pool, maximums[index]), sheet)
  }
}
