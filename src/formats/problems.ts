import type * as z from 'zod'
import { isMessageKey } from '@/locales/translator'
import { msg, Refusal, type Label, type Message } from '@/core/i18n/message'
import { childOf } from '@/core/data/objects'
import { textSchema, type Text } from '@/core/i18n/text'

type Issue = z.core.$ZodIssue
type Path = readonly PropertyKey[]

const SHOWN_LENGTH = 60
/** Only the first fault is told, and listing each of a million would exhaust the memory. */
const FIRST_FAULT: z.core.ParseContextInternal<Issue> = { abortEarly: true }
const JSON_TYPES: Record<string, string> = { record: 'object', tuple: 'array' }
/** What IndexedDB and Dexie throw, in words that tell a user nothing. */
const DATABASE_ERRORS = /^(Abort|Bulk|DatabaseClosed|InvalidState|NotReadable|OpenFailed|Unknown)Error$/
const nameSchema = textSchema(Infinity, 1)

export function clip(text: string): string {
  return text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text
}

function shown(value: unknown): string {
  return clip(JSON.stringify(value) ?? '')
}

function nameOf(value: unknown): Text | undefined {
  const holder = childOf(value, 'entry') ?? childOf(value, 'data') ?? value
  const name = nameSchema.safeParse(childOf(holder, 'name')).data
  return typeof name === 'string' ? clip(name) : name
}

/** The path as a program would write it, after the names of what it goes through. */
function placeOf(root: unknown, path: Path): Label {
  const names: Label[] = []
  let value = root
  for (const [depth, key] of path.entries()) {
    value = childOf(value, key)
    const name = typeof key === 'number' || key === 'data' ? nameOf(value) : undefined
    if (name !== undefined && JSON.stringify(name) !== JSON.stringify(names.at(-1))) names.push(name)
    // A card has no name: it is known by the number printed on it.
    if (path[depth - 1] === 'cards' && typeof key === 'number')
      names.push(msg('problem.deck.card', { number: key + 1 }))
  }
  const written = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${clip(String(key))}`)).join('')
  const where = written.replace(/^\./, '')
  return names.length > 0 ? msg('problem.namedPlace', { names, where }) : where
}

function sizeCause(issue: z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall, value: unknown): Message {
  const limit = Number(issue.code === 'too_big' ? issue.maximum : issue.minimum)
  const side = issue.code === 'too_big' ? 'max' : 'min'
  if (typeof value === 'number') return msg(`problem.number.${side}`, { limit, found: value })
  return msg(typeof value === 'string' ? `problem.text.${side}` : `problem.list.${side}`, { limit })
}

function typeCause(expected: string, value: unknown): Message {
  const key = `problem.expected.${JSON_TYPES[expected] ?? expected}`
  return msg(isMessageKey(key) ? key : 'problem.invalid', { found: shown(value) })
}

function causeOf(issue: Issue, value: unknown): Message {
  if (isMessageKey(issue.message)) return msg(issue.message, { found: shown(value) })
  if (value === undefined) return msg('problem.missing')
  switch (issue.code) {
    case 'invalid_type':
      return typeCause(issue.expected, value)
    case 'too_big':
    case 'too_small':
      return sizeCause(issue, value)
    case 'invalid_value':
      return msg('problem.oneOf', { allowed: issue.values.map(String), found: shown(value) })
    case 'unrecognized_keys':
      return msg('problem.unknownField', { fields: issue.keys.slice(0, 5).map(clip) })
    default:
      return msg('problem.invalid', { found: shown(value) })
  }
}

/** Of a union's branches, the complaint that got furthest says the most. */
function mostTelling(issue: Issue): Issue {
  if (issue.code !== 'invalid_union') return issue
  const [deepest] = issue.errors.flat().toSorted((a, b) => b.path.length - a.path.length)
  return deepest ? mostTelling({ ...deepest, path: [...issue.path, ...deepest.path] }) : issue
}

export function refusalAt(root: unknown, path: Path, cause: Message): Refusal {
  return new Refusal(path.length > 0 ? msg('problem.at', { place: placeOf(root, path), cause }) : cause)
}

/** Parses what `path` leads to in `root`, or refuses it with the place and the cause. */
export function parseAt<Output>(schema: z.ZodType<Output>, root: unknown, path: Path = []): Output {
  const result = schema.safeParse(path.reduce(childOf, root), FIRST_FAULT)
  if (result.success) return result.data
  const issue = mostTelling(result.error.issues[0] as Issue)
  const fullPath = [...path, ...issue.path]
  throw refusalAt(root, fullPath, causeOf(issue, fullPath.reduce(childOf, root)))
}

/** Why a value would be refused, for a form that shows the place itself. */
export function problemWith(schema: z.ZodType, value: unknown): Message | undefined {
  const first = schema.safeParse(value, FIRST_FAULT).error?.issues[0]
  const issue = first && mostTelling(first)
  return issue && causeOf(issue, issue.path.reduce(childOf, value))
}

export function refusalIn(file: string, problem: Message): Refusal {
  return new Refusal(msg('problem.inFile', { file, problem }))
}

/** Runs a reader, putting the file's name in front of whatever it refuses. */
export async function namingFile<Result>(
  file: string,
  read: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await read()
  } catch (error) {
    throw error instanceof Refusal ? refusalIn(file, error.reason) : error
  }
}

/** What to tell the user about any failure. */
export function reasonOf(error: unknown): Message {
  if (error instanceof Refusal) return error.reason
  if (error instanceof Error && /quota/i.test(`${error.name} ${error.message}`))
    return msg('problem.system.ENOSPC')
  if (error instanceof Error && DATABASE_ERRORS.test(error.name)) return msg('problem.database')
  return msg('problem.unexpected', { detail: error instanceof Error ? error.message : String(error) })
}
