import { memoize } from 'es-toolkit/function'
import { clamp } from 'es-toolkit/math'
import { omitBy } from 'es-toolkit/object'
import { fieldLabel, parserFor, readFigures } from '@/formats/table/catalogue-columns'
import { saysTheSame } from '@/formats/table/catalogue-import'
import type { Row } from '@/formats/table/rows'
import type { Names } from '@/formats/table/names'
import { numberCell, textCell } from '@/formats/table/spreadsheet/cells'
import type { Cell } from '@/formats/table/spreadsheet/grid'
import { translatorFor } from '@/locales/translator'
import { type Copy, withStated } from '@/core/catalogue/entry'
import { total } from '@/core/explain/explained'
import { msg, Refusal } from '@/core/i18n/message'
import { recordOf } from '@/core/data/objects'
import { LANGUAGES, spellingsOf, type Bilingual } from '@/core/i18n/text'
import type { NewId } from '@/core/data/zod'
import { addItem, changeItem } from '@/games/halo/rules/build'
import {
  ITEM_KINDS,
  QUANTITY_RANGE,
  type EntryOf,
  type HaloEntry,
  type ItemKind,
} from '@/games/halo/rules/entries'
import { halo } from '@/games/halo/rules/game'
import { effectTerms } from '@/games/halo/rules/modifiers'
import type { Sheet } from '@/games/halo/rules/sheet'
import { attachmentsKey, SLOTS, type Slot } from './columns'

type ItemCopy = Copy<EntryOf<ItemKind>>
type Figures = Record<string, unknown>

interface Stack {
  copy: ItemCopy
  quantity: number
}

interface Completed {
  copy: ItemCopy
  guessed: string[]
  ignoresDamage: boolean
}

/** The figures that a custom item cannot do without, and that are guessed if the row is silent. */
function essentials(kind: ItemKind, given: Figures): string[] {
  if (kind === 'weapon') return given.category === 'melee' ? ['damageTypes'] : ['damage', 'damageTypes']
  if (kind === 'energyShield') return ['shieldPoints']
  return kind === 'armor' ? ['bonus', 'armorCategory'] : ['bonus']
}

/** What an item is called when the row gives its figures and no name. */
const kindName = (kind: ItemKind): Bilingual =>
  recordOf(LANGUAGES, (language) => translatorFor(language).t(`halo.kind.${kind}`))

function withFigures(copy: ItemCopy, figures: Figures): ItemCopy {
  return Object.entries(figures).reduce((so, [field, value]) => withStated(so, field, value), copy)
}

/** Adds a row's items to a sheet. `shieldPoints` is the maximum that the row asks for, if any. */
export function itemReader(
  names: Names<HaloEntry>,
  newId: NewId,
): (sheet: Sheet, row: Row, shieldPoints?: number) => Sheet {
  const find = (kind: string, name: string): string[] => names.idsOf([kind], name)
  const parsers = new Map(
    SLOTS.map((slot) => [
      slot,
      slot.figures.map((it) => ({ ...it, parse: parserFor(halo, it.field, find) })),
    ]),
  )

  const kindNames = recordOf(ITEM_KINDS, kindName)
  const nameless = (kind: ItemKind): Stack => ({ copy: names.custom(kind, kindNames[kind]), quantity: 1 })

  function stack(
    row: Row,
    key: string,
    kinds: readonly [ItemKind, ...ItemKind[]],
    part: string,
    otherwise: ItemKind,
  ): Stack {
    const [name, count = '1'] = names.counted(kinds, part)
    const copy = names.named(row, key, kinds, name, { otherwise, unknown: msg('halo.import.customItem') })
    return { copy, quantity: numberCell(count, QUANTITY_RANGE) }
  }

  /** A cell is a list if the catalogue knows one of its parts, or if it has several lines. Any other is one name. */
  function stacksIn(row: Row, { key, kind }: Slot, cell: Cell): Stack[] {
    const text = textCell(cell)
    if (text === '0') return []
    if (/^[+-]?[\d.,]+$/.test(text)) throw new Refusal(msg('halo.import.notAName', { found: text }))
    if (spellingsOf(kindNames[kind]).includes(text) && !names.has([kind], text)) return [nameless(kind)]
    const parts = names.partsOf([kind], cell)
    const isList =
      text.includes('\n') || parts.some((part) => names.has([kind], names.counted([kind], part)[0]))
    return (isList ? parts : [text]).map((part) => stack(row, key, [kind], part, kind))
  }

  function figuresIn(row: Row, slot: Slot, isNamed: boolean): Figures {
    const figures = readFigures(halo, row, parsers.get(slot) ?? [])
    return isNamed ? figures : omitBy(figures, (value) => value === 0 || value === 'none')
  }

  function withGiven({ kind, figures }: Slot, copy: ItemCopy, given: Figures): Completed {
    const same = figures.filter(
      ({ field }) => copy.origin && field.name in given && saysTheSame(copy.entry, field, given[field.name]),
    )
    const changed = omitBy(given, (_, name) => same.some(({ field }) => field.name === name))
    const result = withFigures(copy, { ...halo.entryKinds.implied(kind, changed), ...changed })
    const { entry } = result
    const guessed = copy.origin ? [] : essentials(kind, given).filter((field) => !(field in given))
    const sources = { ...entry.sources, ...recordOf(guessed, () => 'house' as const) }
    return {
      copy: guessed.length > 0 ? { ...result, entry: { ...entry, sources } } : result,
      guessed,
      ignoresDamage: entry.kind === 'weapon' && entry.category === 'melee' && Boolean(changed.damage),
    }
  }

  /** Rows that give an item the same figures share one entry, which is then checked and held once. */
  const made = new Map<ItemCopy, Map<string, Completed>>()

  function completed(row: Row, slot: Slot, copy: ItemCopy, given: Figures): ItemCopy {
    const variants = made.get(copy) ?? new Map<string, Completed>()
    const key = JSON.stringify(given)
    const variant = variants.get(key) ?? withGiven(slot, copy, given)
    made.set(copy, variants.set(key, variant))
    if (variant.ignoresDamage) row.warn(`${slot.key}.damage`, msg('halo.import.meleeDamage'))
    const fields = variant.guessed.map((field) => fieldLabel(halo, field))
    if (fields.length > 0) row.warn(slot.key, msg('library.table.assumed', { fields }))
    return variant.copy
  }

  const add = (sheet: Sheet, { copy, quantity }: Stack, mountedOn: string | null = null): Sheet =>
    addItem(sheet, copy, newId(), { quantity, mountedOn })

  function withSlot(start: Sheet, row: Row, slot: Slot, shieldPoints?: number): Sheet {
    const [named, ...others] = row.read(slot.key, (cell) => stacksIn(row, slot, cell)) ?? []
    const given = figuresIn(row, slot, named !== undefined)
    if (slot.kind === 'energyShield' && shieldPoints !== undefined && (named || shieldPoints > 0))
      given.shieldPoints = clamp(shieldPoints - total(effectTerms(start, 'shieldPoints')), 0, 999)
    const attachments = row.read(attachmentsKey(slot), (cell) =>
      names.partsOf(['gear'], cell).map((part) => stack(row, attachmentsKey(slot), ['gear'], part, 'gear')),
    )
    if (!named && !attachments && Object.keys(given).length === 0) return start

    const { copy, quantity } = named ?? nameless(slot.kind)
    const uid = newId()
    let sheet = addItem(start, completed(row, slot, copy, given), uid, { quantity })
    // Protection that has a column of its own is worn, even over its like.
    if (slot.kind !== 'weapon') sheet = changeItem(sheet, uid, { place: 'equipped' })
    for (const { copy, quantity } of attachments ?? [])
      sheet = add(
        sheet,
        { copy: copy.origin ? copy : withFigures(copy, { use: 'attachment' }), quantity },
        uid,
      )
    return others.reduce((so, other) => add(so, other), sheet)
  }

  /** Those that a row's table has a column for. The PB may also give a shield. */
  const slotsOf = memoize(
    (row: Row): Slot[] =>
      SLOTS.filter(
        (slot) =>
          slot.kind === 'energyShield' ||
          [slot.key, attachmentsKey(slot), ...slot.figures.map(({ key }) => key)].some((key) => row.has(key)),
      ),
    { getCacheKey: ({ table }) => table },
  )

  return (start, row, shieldPoints) => {
    const slots = slotsOf(row)
    const equipped = slots.reduce((sheet, slot) => withSlot(sheet, row, slot, shieldPoints), start)
    const armed = row.more.reduce(
      (so, next) => slots.reduce((sheet, slot) => withSlot(sheet, next, slot), so),
      equipped,
    )
    const gear = row.read('gear', (cell) =>
      names
        .partsOf(ITEM_KINDS, cell)
        .flatMap((part) => (part === '0' ? [] : stack(row, 'gear', ITEM_KINDS, part, 'gear'))),
    )
    return (gear ?? []).reduce((sheet, item) => add(sheet, item), armed)
  }
}
