import {
  keyOfTarget,
  replaceLinks,
  withoutFailedLinks,
  wordsOf,
  writeLink,
  type Link,
} from '@/core/notes/links'
import { pictureIdsOf, withProse } from '@/core/notes/prose'
import { ofType, type AnyRecord } from '@/core/records/records'

/**
 * Among records that the players may have, a link to anything else is only its words, and a picture that no text or map shows
 * stays behind. So is a link under the writer's own words, since "the masked man" must not say who he is.
 */
export function withoutSecretLinks(records: readonly AnyRecord[]): AnyRecord[] {
  const missions = ofType(records, 'campaign').flatMap(({ data }) => data.missions)
  const going = new Set([
    // A map has lost its name.
    ...records.flatMap(({ type, id }) => (type === 'map' ? [] : `${type}:${id}`)),
    ...missions.map(({ id }) => keyOfTarget({ kind: 'mission', id })),
  ])
  function shown(link: Link, written: string): string {
    const isThere = link.kind === 'entry' || going.has(keyOfTarget(link))
    if (!isThere || (link.ownWords && link.kind !== 'page' && link.kind !== 'picture')) return wordsOf(link)
    // A picture's name is the GM's label for it, often a file's.
    return link.kind === 'picture' && !link.ownWords ? writeLink({ ...link, words: '' }) : written
  }
  const cleared = records.map((record) =>
    withProse(record, (text) => withoutFailedLinks(replaceLinks(text, shown))),
  )
  const pictured = new Set(pictureIdsOf(cleared))
  return cleared.filter(({ type, id }) => type !== 'picture' || pictured.has(id))
}
