import { memoize } from 'es-toolkit/function'
import { onceForAlike } from '@/formats/table/alike'
import type { TableSetting } from '@/formats/table/game-table'
import type { Row } from '@/formats/table/rows'
import { partsOf, splitLevel, unquoted } from '@/formats/table/spreadsheet/lists'
import { numberCell, shown } from '@/formats/table/spreadsheet/cells'
import { translatorFor } from '@/locales/translator'
import { withField, type Copy } from '@/core/catalogue/entry'
import { total, type Adjustment, type Explained } from '@/core/explain/explained'
import { sameData } from '@/core/data/hash'
import { msg, Refusal } from '@/core/i18n/message'
import { fold, spellingsOf } from '@/core/i18n/text'
import { adjustmentTo } from '@/formats/post/posted'
import { armorClass } from '@/games/halo/rules/armor'
import { addAdjustment, addTalent } from '@/games/halo/rules/build'
import type { EntryOf, HaloEntry } from '@/games/halo/rules/entries'
import { GRADE_NAMES, GRADES, withGrade, type Grade } from '@/games/halo/rules/npcs/grades'
import type { Rules } from '@/games/halo/rules/ruleset'
import {
  blankSheet,
  IDENTITY_KINDS,
  type Build,
  type IdentityKind,
  type OwnedSkill,
  type Sheet,
} from '@/games/halo/rules/sheet'
import { ARMOR_CLASSES, type SkillLevel } from '@/games/halo/rules/vocabulary'
import { POOLS } from './columns'
import { poolIn, scoresIn } from './read-figures'
import { itemReader } from './read-items'

const LIMIT = msg('halo.term.limit')
const STATED_RANGE = { min: 0, max: 99 }
const LEVEL_RANGE = { min: 0, max: 4 }
const GRADE_BY_NAME = new Map(
  GRADES.flatMap((grade) => spellingsOf(GRADE_NAMES[grade]).map((name) => [fold(name), grade] as const)),
)

export function reader(setting: TableSetting<Rules, HaloEntry>): (row: Row) => Sheet {
  const { names, rules, newId, language } = setting
  const { t } = translatorFor(language)
  const withItems = itemReader(names, newId)

  function identity(row: Row): Pick<Build, IdentityKind> {
    const read = <Kind extends IdentityKind>(
      kind: Kind,
      fits?: (entry: HaloEntry) => boolean,
    ): Copy<EntryOf<Kind>> | null =>
      row.read(kind, (cell) => names.named(row, kind, [kind], cell, { fits })) ?? null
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

  function skills(row: Row, parts: string[]): OwnedSkill[] {
    const seen = new Set<string>()
    return parts.flatMap((part) => {
      const [name, written = '1'] = names.has(['skill'], part) ? [part] : splitLevel(part)
      // A level alone is the tail of a decimal comma, or a skill left unnamed.
      if (/^[\d\s.+−-]*$/.test(name)) throw new Refusal(msg('halo.import.badSkill', { found: shown(part) }))
      const level = numberCell(written, LEVEL_RANGE) as SkillLevel
      const copy = names.named(row, 'skills', ['skill'], name, { unknown: msg('halo.import.customSkill') })
      if (seen.has(copy.entry.id)) throw new Refusal(msg('halo.import.skillTwice', { name }))
      seen.add(copy.entry.id)
      return level === 0 && copy.origin ? [] : [{ ...copy, uid: newId(), level }]
    })
  }

  /** A generated NPC's grade is a talent that no catalogue has: its effects are worked out again. */
  function gradeNamed(row: Row, name: string): Grade | undefined {
    const grade = names.has(['talent'], name) ? undefined : GRADE_BY_NAME.get(fold(name))
    if (grade) row.warn('talents', msg('halo.import.grade', { name }))
    return grade
  }

  const adjustmentOf = memoize(
    ([figure, amount, isPasted]: [string, number, boolean]): Adjustment => ({
      uid: newId(),
      figure,
      name: t(isPasted ? 'tables.asStated' : 'tables.adjustment'),
      amount,
    }),
    { getCacheKey: String },
  )

  /** The row's figure is the maximum on the sheet: an adjustment makes up any difference. */
  function withMaximum(
    row: Row,
    sheet: Sheet,
    figure: string,
    { value, terms }: Explained,
    wanted: number,
  ): Sheet {
    if (value === wanted) return sheet
    // A total below the minimum ends in a term that lifts it, which the adjustment will replace.
    const amount = wanted - total(terms.filter(({ label }) => !sameData(label, LIMIT)))
    return addAdjustment(sheet, adjustmentOf([figure, amount, !!row.table.grid.passages]))
  }

  function withStatedClass(sheet: Sheet, row: Row, kind: (typeof ARMOR_CLASSES)[number]): Sheet {
    const key = `armorClass.${kind}`
    const stated = row.read(key, (cell) => numberCell(cell, STATED_RANGE))
    const given = stated === undefined ? undefined : armorClass(sheet, kind)
    if (stated === undefined || !given || given.value === stated) return sheet
    return row.overstates(key, stated, given.value)
      ? adjustmentTo(given, stated, setting).reduce(addAdjustment, sheet)
      : sheet
  }

  // Shared, like the entries, so that what a row leaves blank is checked and held once.
  const { build, state } = blankSheet()

  /** All but the scores and the pools, which differ from one row to the next. */
  function outfitIn(row: Row, who: Pick<Build, IdentityKind>, shieldPoints: number | undefined): Sheet {
    const owned = row.read('skills', (cell) => skills(row, partsOf(cell))) ?? []
    let sheet: Sheet = { state, build: { ...build, ...who, skills: owned } }
    const talents = row.read('talents', (cell) =>
      names
        .partsOf(['talent'], cell)
        .map(unquoted)
        .map((name) => gradeNamed(row, name) ?? names.named(row, 'talents', ['talent'], name)),
    )
    for (const talent of talents ?? [])
      if (typeof talent !== 'string') sheet = addTalent(sheet, talent, newId())
    sheet = withItems(sheet, row, shieldPoints)
    const grade = talents?.findLast((talent) => typeof talent === 'string')
    return grade ? withGrade({ sheet, rules }, grade) : sheet
  }

  const sharedIdentity = onceForAlike<Pick<Build, IdentityKind>>()
  const sharedOutfit = onceForAlike<Sheet>()

  return (row) => {
    const who = { ...sharedIdentity(row, null, () => identity(row)) }
    const pools = POOLS.map((pool) => poolIn(row, pool))
    const [hitPoints, mostShield] = pools.map(({ max }) => max)
    const shieldPoints = mostShield ?? (row.isEmpty('energyShield1') ? pools[1]?.now : undefined)
    if (who.species && !who.species.origin && hitPoints !== undefined)
      who.species = { ...who.species, entry: withField(who.species.entry, 'hitPoints', hitPoints) }
    const scores = scoresIn(row, who.species?.entry.baseScores ?? build.scores)
    const given = [
      IDENTITY_KINDS.map((kind) => who[kind]?.entry.id),
      who.species?.entry.hitPoints,
      shieldPoints,
    ]
    const outfit = sharedOutfit(row, given, () => outfitIn(row, who, shieldPoints))
    let sheet: Sheet = { ...outfit, build: { ...outfit.build, scores } }
    for (const [index, { key, pool, set }] of POOLS.entries()) {
      const { now, max } = pools[index] ?? {}
      // No maximum depends on a score or on another's adjustment, so the shared build gives it.
      const usual = { sheet: { ...sheet, build: outfit.build }, rules }
      const wanted = max ?? (now && now > pool(usual).max.value ? now : undefined)
      if (wanted !== undefined) sheet = withMaximum(row, sheet, key, pool(usual).max, wanted)
      if (now !== undefined) sheet = set({ sheet, rules }, now)
    }
    sheet = ARMOR_CLASSES.reduce((so, kind) => withStatedClass(so, row, kind), sheet)
    // The figures worked out for a build live as long as it does, and outweigh it.
    return { ...sheet, build: { ...sheet.build } }
  }
}
