// A link is stored in its text as `[[kind:id|name]]`, or as `[[kind:id=words]]` when the writer chose the words.
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import { unescapeMarks } from './plain-text'

const TARGET_KINDS = ['character', 'mission', 'fight', 'page', 'map', 'entry', 'picture'] as const
export type TargetKind = (typeof TARGET_KINDS)[number]

export interface Target {
  kind: TargetKind
  id: string
}

/** One to a picture shows it in place. */
export interface Link extends Target {
  /** Unless they are the writer's own, the target's name when it was linked, shown only if it cannot be found. */
  words: string
  ownWords: boolean
}

const LINK = new RegExp(
  `\\[\\[(${TARGET_KINDS.join('|')}):([a-z0-9][a-z0-9-]{0,79})([|=])([^\\[\\]\\n]{0,${MAX_NAME_LENGTH}})\\]\\]`,
  'g',
)

export const keyOfTarget = ({ kind, id }: Target): string => `${kind}:${id}`

/** What can stand between a link's brackets. */
export const linkable = (words: string): string =>
  words.replaceAll('[', '(').replaceAll(']', ')').replace(/\s+/g, ' ').trim().slice(0, MAX_NAME_LENGTH)

export const writeLink = (link: Link): string =>
  `[[${keyOfTarget(link)}${link.ownWords ? '=' : '|'}${linkable(link.words)}]]`

export function replaceLinks(text: string, replace: (link: Link, written: string) => string): string {
  if (!text.includes('[[')) return text
  return text.replace(LINK, (written, kind: TargetKind, id: string, mark: string, words: string) =>
    replace({ kind, id, words, ownWords: mark === '=' }, written),
  )
}

export function linksIn(text: string): Link[] {
  const links: Link[] = []
  replaceLinks(text, (link) => (links.push(link), ''))
  return links
}

export const wordsOf = ({ kind, words }: Link): string => (kind === 'picture' ? '' : words)

/** A link as it was typed, to a name that nothing had. */
const FAILED_LINK = /!\[\[[^[\]\n:|]*\]\]|\[\[(?![a-z]+:[a-z0-9-]+[|=])[^[\]\n|]*\|([^[\]\n]*)\]\]/g

/** `[[A name|some words]]` is meant to show only its words, even with a slip in the name. */
export const withoutFailedLinks = (text: string): string => text.replace(FAILED_LINK, '$1')

/** With each link as its words, and no picture. */
export const withoutLinks = (text: string): string => withoutFailedLinks(replaceLinks(text, wordsOf))

/** For a post, a form's field or a list of changes. */
export const asTyped = (text: string): string => unescapeMarks(withoutLinks(text))

/** With the names that its targets now have. One that `nameOf` does not know keeps its last. */
export function withCurrentNames(text: string, nameOf: (target: Target) => string | undefined): string {
  return replaceLinks(text, (link, written) => {
    const words = link.ownWords ? undefined : nameOf(link)
    return words ? writeLink({ ...link, words }) : written
  })
}
