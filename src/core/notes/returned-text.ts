// A text goes to a player with some links as their words, and must not lose them by coming back.
import {
  linksIn,
  replaceLinks,
  withCurrentNames,
  withoutLinks,
  writeLink,
  type Link,
  type Target,
} from './links'

/** Where its words first stand outside any link. */
function withLink(text: string, link: Link): string {
  const at = replaceLinks(text, (_, written) => '\n'.repeat(written.length)).indexOf(link.words)
  return at < 0 ? text : text.slice(0, at) + writeLink(link) + text.slice(at + link.words.length)
}

/** Their text, with our own lines where they have changed no word, and our links wherever their words still stand. */
export function withOurLinks(
  ours: string,
  theirs: string,
  nameOf: (target: Target) => string | undefined,
): string {
  if (!ours.includes('[[')) return theirs
  const lines = new Map<string, string[]>()
  for (const line of ours.split('\n'))
    for (const words of new Set([line, withCurrentNames(line, nameOf)].map(withoutLinks)))
      lines.set(words, [...(lines.get(words) ?? []), line])

  function restored(line: string): string {
    const alike = lines.get(withoutLinks(line)) ?? []
    const links = linksIn(line)
    const at = alike.findIndex((it) => links.every(({ id }) => it.includes(id)))
    return at < 0 ? line : (alike.splice(at, 1)[0] ?? line)
  }

  const text = theirs.split('\n').map(restored).join('\n')
  const kept = new Set(linksIn(text).map(({ id }) => id))
  return linksIn(withCurrentNames(ours, nameOf))
    .filter(({ kind, id, words }) => kind !== 'picture' && words !== '' && !kept.has(id))
    .reduce(withLink, text)
}
