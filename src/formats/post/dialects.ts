import type { PostFormat } from './post'

/** How one format writes a post. All but `escape` take text that is already escaped. */
export interface Dialect {
  /** Takes one trimmed line, or part of one. */
  escape(text: string): string
  title(text: string): string
  strong(text: string): string
  bullets(items: string[]): string
  lineBreak: string
}

/** A word joiner: it shows nothing, and no tag or user name starts with it. */
const INERT = '\u2060'

/** No format can escape a mention. An e-mail address is left whole. */
function withoutMentions(text: string): string {
  return text.replace(/(?<![a-z\d])@(?=\S)|@(?=everyone|here)/gi, `@${INERT}`)
}

const dashed = (items: string[]): string => items.map((item) => `- ${item}`).join('\n')

const bbcode: Dialect = {
  // Forums share no escape: [noparse], [plain] and [nobbc] each belong to some. Some also let HTML through.
  escape: (text) => withoutMentions(text).replace(/[[<]|&(?=#?\w)/g, `$&${INERT}`),
  // [size] counts in percents on one forum and from 1 to 7 on the next.
  title: (text) => `[b][u]${text}[/u][/b]`,
  strong: (text) => `[b]${text}[/b]`,
  bullets: (items) => ['[list]', ...items.map((item) => `[*]${item}`), '[/list]'].join('\n'),
  lineBreak: '\n',
}

const markdown: Dialect = {
  escape: (text) =>
    withoutMentions(text)
      .replace(/[\\`*_~|<>[\]#$^&]/g, '\\$&')
      // What would start a list, underline a heading or rule a table.
      .replace(/^[-+=:]/, '\\$&')
      .replace(/^(\d+)([.)])/, '$1\\$2')
      // Addresses and :emoji:, which many readers find without any markup.
      .replace(/(?<!^\\):(?=\S)|(?<=\bwww)\./gi, '\\$&'),
  title: (text) => `## ${text}`,
  strong: (text) => `**${text}**`,
  bullets: dashed,
  // A backslash would do in CommonMark, but chats show it.
  lineBreak: '  \n',
}

const text: Dialect = {
  escape: withoutMentions,
  title: (words) => `${words}\n${'='.repeat([...words].length)}`,
  strong: (words) => words,
  bullets: dashed,
  lineBreak: '\n',
}

export const DIALECTS: Record<PostFormat, Dialect> = { bbcode, markdown, text }
