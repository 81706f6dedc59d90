import { childAt, differences, isCopy, isWords, type Difference, type Path } from '@/core/data/differences'
import { valueOf, type Copy } from '@/core/catalogue/entry'
import { fieldsOf } from '@/core/catalogue/fields'
import type { EntryKinds } from '@/core/catalogue/entry-kinds'
import { labelled, msg, type Label, type Message, type MessageKey, type Param } from '@/core/i18n/message'
import { isFields } from '@/core/data/objects'

/** How part of a record is put into words. Whatever it leaves undefined gets a plain wording from the data. */
export interface Wording {
  /** The name of the last step of `path`; null for one that goes without saying. */
  name?(path: Path, value: unknown): Label | null | undefined
  value?(path: Path, value: unknown): Param | undefined
  /** What an absent value stands for. */
  absent?(path: Path): unknown
  /** Differences under one key make one change, taken or left together. */
  unit?(difference: Difference): string | undefined
}

/** What was replaced in a long text, with a few words on each side. */
export interface Passage {
  lead: string
  removed: string
  added: string
  tail: string
}

export interface ChangeLine {
  /** From the general to the particular: "M6D", "Damage". */
  subject: Label[]
  kind: 'added' | 'removed' | 'changed' | 'edited' | 'reordered'
  before?: Param
  after?: Param
  passage?: Passage
  portraits?: [before: string | null, after: string | null]
}

export interface Versions {
  game: { id: string; entryKinds: EntryKinds }
  wording: Wording
  before: unknown
  after: unknown
}

export const NOTHING = '—'
const LONGEST_VALUE = 80
/** Words and the spaces between them. */
const CONTEXT_PIECES = 12
const NAME_FIELDS = ['name', 'title', 'label']

/** For keys that follow from a game's schemas, which a test of the messages covers. */
const built = (key: string): Message => msg(key as MessageKey)
const asLabel = (param: Param): Label => msg('change.value', { value: param })

/** `hitPointsLost` gives "Hit points lost". */
function spelledOut(key: string): string {
  const words = key.replace(/(?<=[a-z\d])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
  return words.charAt(0).toUpperCase() + words.slice(1)
}

function ownName(value: unknown): Label | undefined {
  const holder = isCopy(value) ? value.entry : value
  return NAME_FIELDS.map((field) => childAt(holder, field)).find(
    (name) => (typeof name === 'string' && name !== '') || (isFields(name) && isWords(name)),
  ) as Label | undefined
}

function pairs(entries: [Label, Param][]): Label[] {
  return entries.map(([label, value]) => labelled(label, value))
}

function plainValue(value: unknown): Param {
  if (typeof value === 'number') return value
  if (typeof value === 'boolean') return msg(value ? 'common.yes' : 'common.no')
  if (typeof value === 'string') return value || NOTHING
  if (Array.isArray(value)) return value.length > 0 ? value.map((it) => asLabel(plainValue(it))) : NOTHING
  if (!isFields(value)) return NOTHING
  if (isWords(value)) return value as Label
  return isCopy(value) ? value.entry.name : plainFields(value, ['uid'])
}

function plainFields(value: Record<string, unknown>, except: string[]): Label[] {
  const said = Object.entries(value).filter(([key]) => !except.includes(key))
  return pairs(said.map(([key, field]) => [spelledOut(key), plainValue(field)]))
}

function entryField({ game, wording }: Versions, path: Path, copy: Copy): [Label, Param] {
  const name = path.at(-1) ?? ''
  const value = valueOf(copy.entry, name)
  if (name === 'source' || name === 'sources') return [msg('change.sources'), plainValue(value)]
  const schema = game.entryKinds.schemas[copy.entry.kind]
  const field = schema && fieldsOf(schema).find((it) => it.name === name)
  if (!field) return [spelledOut(name), plainValue(value)]
  const choices = 'set' in field ? [value].flat().map((it) => built(`${field.set}.${String(it)}`)) : []
  const said = wording.value?.(path, value) ?? (choices.length > 0 ? choices : plainValue(value))
  return [built(`${game.id}.field.${name}`), said]
}

/** What a name alone would not tell of a new copy. */
function oddities(versions: Versions, path: Path, copy: Copy): Label[] {
  if (!copy.origin) return [msg('change.custom')]
  return pairs(copy.edited.map((field) => entryField(versions, [...path, 'entry', field], copy)))
}

function valueAt(root: unknown, path: Path): unknown {
  return path.reduce(childAt, root)
}

function subjectOf({ wording, before, after }: Versions, path: Path): Label[] {
  const at = (place: Path): unknown => valueAt(after, place) ?? valueAt(before, place)
  return path.flatMap((key, index) => {
    const place = path.slice(0, index + 1)
    const [parent, value] = [at(place.slice(0, -1)), at(place)]
    const given = wording.name?.(place, value)
    if (given !== undefined) return given ?? []
    if (!Array.isArray(parent)) return spelledOut(key)
    const list = [valueAt(before, place.slice(0, -1)), parent].flat()
    const rank = parent.includes(value) ? parent.indexOf(value) : list.indexOf(value)
    return ownName(value) ?? msg('change.numbered', { number: rank + 1 })
  })
}

/** The copy whose entry or link to the library `path` leads into, as a path. */
export function copyPathOf(root: unknown, path: Path): Path | undefined {
  const depth = path.findIndex(
    (key, index) =>
      ['entry', 'origin', 'edited'].includes(key) && isCopy(valueAt(root, path.slice(0, index))),
  )
  return depth < 0 ? undefined : path.slice(0, depth)
}

export function passageOf(before: string, after: string): Passage {
  const [from, to] = [before.split(/(\s+)/), after.split(/(\s+)/)]
  const shorter = Math.min(from.length, to.length)
  let start = 0
  let end = 0
  while (start < shorter && from[start] === to[start]) start++
  while (end < shorter - start && from.at(-1 - end) === to.at(-1 - end)) end++
  const lead = to.slice(Math.max(0, start - CONTEXT_PIECES), start).join('')
  const tail = to.slice(to.length - end, to.length - end + CONTEXT_PIECES).join('')
  return {
    lead: start > CONTEXT_PIECES ? `…${lead}` : lead,
    removed: from.slice(start, from.length - end).join(''),
    added: to.slice(start, to.length - end).join(''),
    tail: end > CONTEXT_PIECES ? `${tail}…` : tail,
  }
}

export function replaced(subject: Label[], before: Param, after: Param): ChangeLine {
  const areTexts = typeof before === 'string' && typeof after === 'string'
  if (areTexts && Math.max(before.length, after.length) > LONGEST_VALUE)
    return { subject, kind: 'edited', passage: passageOf(before, after) }
  return { subject, kind: 'changed', before, after }
}

function copyLine(versions: Versions, path: Path, copyPath: Path): ChangeLine {
  const subject = subjectOf(versions, copyPath)
  const [part, field] = path.slice(copyPath.length)
  if (part !== 'entry' || field === 'source' || field === 'sources')
    return { subject: [...subject, msg('change.sources')], kind: 'edited' }
  const [name, after] = entryField(versions, path, valueAt(versions.after, copyPath) as Copy)
  const [, before] = entryField(versions, path, valueAt(versions.before, copyPath) as Copy)
  return replaced([...subject, name], before, after)
}

function presenceLine(versions: Versions, { path, before, after, order }: Difference): ChangeLine {
  const value = after ?? before
  const plain = (): Param => {
    if (!order || !isFields(value)) return plainValue(value)
    return plainFields(value, ['uid', 'id', ...NAME_FIELDS, 'entry', 'origin', 'edited'])
  }
  const said = versions.wording.value?.(path, value) ?? plain()
  const odd = isCopy(after) ? oddities(versions, path, after) : []
  const all = [...(Array.isArray(said) ? said : [asLabel(said)]), ...odd]
  const [kind, side] = after === undefined ? (['removed', 'before'] as const) : (['added', 'after'] as const)
  return { subject: subjectOf(versions, path), kind, ...(all.length > 0 && { [side]: all }) }
}

/** A difference in words: never none, so that nothing is hidden. */
export function linesOf(versions: Versions, difference: Difference): ChangeLine[] {
  const { path, before, after } = difference
  const { wording } = versions
  if (difference.reordered) return [{ subject: subjectOf(versions, path), kind: 'reordered' }]
  const copyPath = copyPathOf(versions.before, path)
  if (copyPath) return [copyLine(versions, path, copyPath)]
  if (before !== undefined && after !== undefined) {
    const say = (value: unknown): Param => wording.value?.(path, value) ?? plainValue(value)
    return [replaced(subjectOf(versions, path), say(before), say(after))]
  }
  const usual = wording.absent?.(path)
  const inner = usual === undefined ? [] : differences(before ?? usual, after ?? usual, path)
  return inner.length > 0
    ? inner.flatMap((it) => linesOf(versions, it))
    : [presenceLine(versions, difference)]
}
