import { escape } from 'es-toolkit/string'
import type { Line, Passage, Post } from '@/formats/post/post'

/** Scoped to the sheet, which the script takes away. */
export const PLAIN_STYLE = `
#plain { color-scheme: light dark; max-width: 44em; margin: auto; padding: 12px 16px 32px; font: 17px/1.4 system-ui, sans-serif; overflow-wrap: anywhere }
#plain h1 { margin: 28px 0 4px; padding-bottom: 4px; border-bottom: 2px solid #b07d1e; font-size: 1.6em; line-height: 1.15 }
#plain p { margin: 0; padding: 7px 0 }
#plain .line { border-bottom: 1px solid #8884 }
#plain b { display: block; font-size: .75em; letter-spacing: .06em; text-transform: uppercase; opacity: .75 }
#plain span { display: inline-block; max-width: 100%; margin-right: 1em }
#plain .note { padding: 8px 10px; border-left: 3px solid #b07d1e; background: #8882; font-size: .85em }`

const PARTS = ' · '

function line({ lead, text = '' }: Line): string {
  const heading = lead ? `<b>${escape(lead.replace(/\s?:$/, ''))}</b>` : ''
  if (!lead || text === '') return `<p>${heading}${escape(text)}</p>`
  const parts = text.split(PARTS).map((part) => `<span>${escape(part)}</span>`)
  return `<p class="line">${heading}${parts.join(' ')}</p>`
}

const passage = ({ title, lines = [], bullets = [] }: Passage): string[] => [
  ...(title ? [`<h1>${escape(title)}</h1>`] : []),
  ...[...lines, ...bullets.map((text) => ({ text }))].map(line),
]

/** What a phone shows when it previews the file without running it. */
export function plainSheet(post: Post, note: string): string {
  return [
    '<main id="plain">',
    `<p class="note">${escape(note)}</p>`,
    ...post.flatMap(passage),
    '</main>',
  ].join('\n')
}
