export const POST_FORMATS = ['bbcode', 'markdown', 'text'] as const
export type PostFormat = (typeof POST_FORMATS)[number]

/** The lead is in bold. A line break in either part becomes a space. */
export interface Line {
  lead?: string
  text?: string
}

/** A paragraph, whose parts show in this order. Every string in it is text, never markup. */
export interface Passage {
  title?: string
  lines?: Line[]
  bullets?: string[]
}

/** What is to be pasted in a forum or a chat, before it has a format. */
export type Post = Passage[]

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/

/** Free text with its lines and paragraphs kept. */
export function prose(heading: string, text: string): Post {
  if (text.trim() === '') return []
  const paragraphs: Line[][] = [[{ lead: heading }]]
  for (const line of text.trim().split(LINE_BREAK)) {
    if (line.trim() === '') paragraphs.push([])
    else paragraphs.at(-1)?.push({ text: line })
  }
  return paragraphs.filter((lines) => lines.length > 0).map((lines) => ({ lines }))
}
