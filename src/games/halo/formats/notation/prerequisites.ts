import { sameData } from '@/core/data/hash'
import { msg, Refusal, type MessageKey } from '@/core/i18n/message'
import type { Reading, Writing } from '@/formats/table/entry-column'
import { shown } from '@/formats/table/spreadsheet/cells'
import { groupsOf, headed, piecesOf } from '@/formats/table/spreadsheet/phrases'
import {
  GROUP_KINDS,
  isGroup,
  PREREQUISITE_LIMITS,
  REQUIRED_LEVEL_RANGE,
  REQUIRED_SCORE_RANGE,
  REQUIREMENT_KINDS,
  type Prerequisite,
  type PrerequisiteGroup,
  type Requirement,
} from '@/games/halo/rules/advancement/prerequisite'
import { splitList, type ListNotation } from './list'
import { characteristics, figureIn, idNamed, idsNamed, isWord, nameOfId, say, slip } from './words'

type Kind = Requirement['kind']

/** In the order that settles a name which several kinds have. */
const NAMED_KINDS = ['talent', 'skill', 'species', 'career', 'rank'] as const
const JOINERS = { any: /\s(?:or|ou)\s/gi, all: /\s(?:and|et)\s|\s&\s/gi }
const WITH_FIGURE = /^(.*?[^\s:≥>=+])(?: level| niveau)?[\s:≥>=+(]+(\d+) ?[+%)]?$/dis
const AT_LEAST = /^at least | au moins$| or (?:above|higher)$| ou plus$/i

const tagOf = (kind: Kind): MessageKey =>
  kind === 'score' ? 'halo.field.characteristic' : `halo.kind.${kind}`

function named(text: string, kinds: readonly Kind[], reading: Reading): Requirement | undefined {
  const open = NAMED_KINDS.filter((it) => kinds.includes(it))
  const found = idsNamed(text, open, reading).map((id) => reading.names.catalogue.get(id)?.entry.kind)
  const [kind, other] = open.filter((it) => found.includes(it))
  if (!kind) return undefined
  if (other)
    reading.warn(
      msg('halo.notation.twoKinds', {
        found: shown(text),
        taken: msg(tagOf(kind)),
        other: msg(tagOf(other)),
      }),
    )
  const id = idNamed(text, [kind], reading)
  return kind === 'skill' ? { kind, id, min: 1 } : { kind, id }
}

function measured(text: string, kinds: readonly Kind[], reading: Reading): Requirement | undefined {
  const [name, figure] = groupsOf(text.replace(/ \((\d+)\)$/, ' $1'), WITH_FIGURE)
  if (!name || !figure) return undefined
  const isSkill = kinds.includes('skill') && idsNamed(name, ['skill'], reading).length > 0
  const isScore = kinds.includes('score') && characteristics.has(name)
  if (isScore && !(isSkill && Number(figure) <= REQUIRED_LEVEL_RANGE.max))
    return { kind: 'score', id: characteristics.read(name), min: figureIn(figure, REQUIRED_SCORE_RANGE) }
  return isSkill
    ? { kind: 'skill', id: idNamed(name, ['skill'], reading), min: figureIn(figure, REQUIRED_LEVEL_RANGE) }
    : undefined
}

function requirement(
  text: string,
  reading: Reading,
  kinds: readonly Kind[] = REQUIREMENT_KINDS,
): Requirement | undefined {
  const [head, rest] = headed(text)
  const tag = rest && kinds.length > 1 && kinds.find((it) => isWord(head, tagOf(it)))
  return (
    (tag ? requirement(rest, reading, [tag]) : undefined) ??
    named(text, kinds, reading) ??
    measured(text.replace(AT_LEAST, ''), kinds, reading) ??
    (AT_LEAST.test(text) ? named(text.replace(AT_LEAST, ''), kinds, reading) : undefined)
  )
}

/** `room` is how many more groups can be opened, one within the other. */
function tree(text: string, reading: Reading, room: number): Prerequisite {
  function group(kind: PrerequisiteGroup['kind'], parts: string[]): Prerequisite {
    if (room === 0) throw new Refusal(msg('halo.notation.tooDeep', { limit: PREREQUISITE_LIMITS.depth }))
    if (parts.length > PREREQUISITE_LIMITS.group)
      throw new Refusal(msg('problem.list.max', { limit: PREREQUISITE_LIMITS.group }))
    return { kind, of: parts.map((part) => tree(part, reading, room - 1)) }
  }
  const [bracketed] = groupsOf(text, /^\((_*)\)$/d)
  const words = bracketed ?? text
  const [head, rest] = headed(words)
  const listed = rest && GROUP_KINDS.find((it) => isWord(head, `halo.notation.${it}Of`))
  if (listed) return group(listed, splitList(rest))
  // A name may hold an "and", so it is looked for before the text is cut.
  const whole = requirement(words, reading)
  if (whole) return whole
  if (splitList(words).length > 1) return group('all', splitList(words))
  for (const kind of GROUP_KINDS) {
    const parts = piecesOf(words, JOINERS[kind])
    if (parts.length > 1) return group(kind, parts)
  }
  throw slip(words, msg('halo.notation.expected.prerequisite'))
}

function writeRequirement(it: Requirement, writing: Writing): string {
  const name =
    it.kind === 'score'
      ? say(msg(`halo.characteristic.${it.id}`), writing)
      : nameOfId(it.id, [it.kind], writing)
  const plain = it.kind === 'score' || (it.kind === 'skill' && it.min > 1) ? `${name} ${it.min}` : name
  const tagged = `${say(msg(tagOf(it.kind)), writing)} (${plain})`
  let isDoubtful = false
  try {
    const readBack = requirement(plain, { names: writing.names, warn: () => (isDoubtful = true) })
    return sameData(readBack, it) && !isDoubtful ? plain : tagged
  } catch (error) {
    if (error instanceof Refusal) return tagged
    throw error
  }
}

function write(it: Prerequisite, writing: Writing, isNested: boolean): string {
  if (!isGroup(it)) return writeRequirement(it, writing)
  const parts = it.of.map((part) => write(part, writing, true))
  if (parts.length === 1) return `${say(msg(`halo.notation.${it.kind}Of`), writing)} (${parts.join()})`
  const joined = parts.join(` ${say(msg(`halo.notation.${it.kind}`), writing)} `)
  return isNested || it.kind === 'all' ? `(${joined})` : joined
}

/** "Agility 45; Stealth 2; Duellist or (Sangheili and Major)". */
export const prerequisites: ListNotation<Prerequisite> = {
  most: PREREQUISITE_LIMITS.list,
  // After "Any of:", commas are the group's own.
  split: (text) =>
    piecesOf(text, /[;|\n]/g).flatMap((piece) => {
      const [before = '', last] = groupsOf(
        piece,
        /^(.*?,)?\s*((?:any of|all of|un parmi|tous parmi) ?:.*)$/dis,
      )
      return last ? [...splitList(before), last] : splitList(piece)
    }),
  write: (it, writing) => write(it, writing, false),
  read(text, reading) {
    const read = tree(text, reading, PREREQUISITE_LIMITS.depth)
    // The list itself means "all of", so a bare "and" only adds to it.
    const isBare = piecesOf(text, JOINERS.all).length > 1
    return isBare && isGroup(read) && read.kind === 'all' ? read.of : read
  },
}
