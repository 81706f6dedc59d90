import { DIALECTS, type Dialect } from './dialects'
import type { Passage, Post, PostFormat } from './post'

/** A direction override left open would turn the rest of its line around. */
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g
const BREAKS_AND_CONTROLS = /[\p{Cc}\u2028\u2029]+/gu

function writePassage({ title, lines = [], bullets = [] }: Passage, dialect: Dialect): string {
  const safe = (text = ''): string =>
    dialect.escape(text.replace(DIRECTION_CONTROLS, '').replace(BREAKS_AND_CONTROLS, ' ').trim())
  const marked = (text: string, mark: 'title' | 'strong'): string => text && dialect[mark](text)
  const joined = (parts: string[], separator: string): string => parts.filter(Boolean).join(separator)

  const body = lines.map(({ lead, text }) => joined([marked(safe(lead), 'strong'), safe(text)], ' '))
  const items = bullets.map(safe).filter(Boolean)
  return joined(
    [
      marked(safe(title), 'title'),
      joined(body, dialect.lineBreak),
      items.length ? dialect.bullets(items) : '',
    ],
    '\n',
  )
}

/** The only place where a post's words meet markup, so nothing reaches a format unescaped. */
export function writePost(post: Post, format: PostFormat): string {
  return post
    .map((passage) => writePassage(passage, DIALECTS[format]))
    .filter(Boolean)
    .join('\n\n')
}
