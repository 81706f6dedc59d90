import { uniqBy } from 'es-toolkit/array'
import { citationOf } from '@/core/catalogue/citation'
import { groupedBy } from '@/core/data/objects'
import { copiesOf } from '@/games/halo/rules/copies'
import { stack, type Block } from '@/print/layout/block'
import { rich } from '@/print/layout/text'
import { STYLES } from '@/print/layout/theme'
import type { Span } from '@/print/layout/wrap'
import { section, type Context } from './context'
import { dotted, unbroken } from './figures'

/** Where to look up each of the character's entries: a paragraph for each book. */
export function references(context: Context): Block | null {
  const { t, say, sheet } = context
  const entries = copiesOf(sheet).map(([, { entry }]) => entry)
  const cited = uniqBy(entries.filter(citationOf), ({ id }) => id)
  if (cited.length === 0) return null
  const paragraphs = [...groupedBy(cited, ({ book }) => say(book))].map(([book, own]) => {
    const title: Span[] = book === '' ? [] : [[`${book}  `, STYLES.strong]]
    const pages = own.map(({ name, page }): Span[] => [
      [say(name), STYLES.small],
      [page === '' ? '' : unbroken(` ${t('catalogue.page', { page })}`), STYLES.note],
    ])
    return rich([...title, ...dotted(pages)])
  })
  return section(context, t('halo.print.references'), stack(paragraphs, 2))
}
