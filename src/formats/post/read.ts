// A post as its reader sees it: lines of words, whatever markup they came in.
import type { Passage } from '@/formats/table/spreadsheet/grid'
import { tidy } from '@/formats/table/spreadsheet/grid'
import type { Cells } from '@/formats/table/table'

const BBCODE =
  /\[\/?(?:[bius]|size|color|font|center|left|right|justify|quote|spoiler|code|list|ul|ol|li|url|h\d|hr|table|tr|td|th|\*)(?:[= ][^\]\n]{0,200})?\]/gi
const PICTURE = /\[img[^\]\n]{0,80}\][^[\n]{0,2000}\[\/img\]/gi
const STRUCK_BBCODE = /\[(?:s|strike|del)\](.{0,300}?)\[\/(?:s|strike|del)\] ?/gi
const STRUCK_MARKDOWN = /(?<![\\~])~~(?=[^\s~])(.{1,300}?)(?<![\\\s])~~ ?/g
/** Pasting from a page leaves some where spaces were typed. Those of French typography and of figures stay. */
const STRAY_NO_BREAK = /(?<![\d«])\u00a0(?![:;!?»])|(?<=\d)\u00a0(?![\p{L}\d%:;!?»])/gu
const RULE = /^([-=_*~])\1{2,}$|^=+$/

export interface TextLine {
  /** From 1. */
  number: number
  text: string
  /** Set as a heading, or all in bold. */
  isTitle: boolean
  isBullet: boolean
}

/** One character found in a text. */
export interface Block {
  cells: Cells
  passage: Passage
}

function withoutMarkdown(line: string): string {
  const bare = line.replace(/^(> ?)+|^#{1,6} +|^```.*/g, '').replace(/(?<!\\)(\*\*|__|~~|`)/g, '')
  return bare
    .replace(/(?<![\\\p{L}\d])([*_])(?=\S)(.{1,300}?)(?<![\\\s])\1(?![\p{L}\d])/gu, '$2')
    .replace(/\\([!-/:-@[-`{-~])/g, '$1')
}

/** Its author has taken it back. A figure gives way to the next with an arrow, and a dead character keeps its name. */
function withoutStruck(line: string, struck: RegExp, mayBeTitle: boolean): string {
  return line.replace(struck, (whole, words: string, at: number) => {
    if (/^\d+$/.test(words) && /^(?:[*~]|\[\w+\]){0,4}\d/.test(line.slice(at + whole.length)))
      return `${words} → `
    const isName =
      mayBeTitle && !/[\d:]/.test(words) && /^(?:[#*_> ]|\[[^\]]*\]){0,12}$/.test(line.slice(0, at))
    return isName ? `${words}${whole.endsWith(' ') ? ' ' : ''}` : ''
  })
}

export function textLines(whole: string): TextLine[] {
  const raw = whole
    .replace(STRAY_NO_BREAK, ' ')
    .split(/\r\n?|\n/)
    .map(tidy)
  // A plain post of ours underlines its first line exactly, and its text may look like any markup.
  const isPlain = raw[1] === '='.repeat([...(raw[0] ?? '')].length) && raw[1] !== ''
  const isBbcode = !isPlain && /\[\/(?:[bius]|strike|del|size|color|list|center|quote|td)\]/i.test(whole)
  const isMarkdown = !isPlain && !isBbcode && /^#{1,6}[ \u00a0]+\S|(\*\*|~~)[^\s~][^\n]{0,200}\1/m.test(whole)
  return raw.map((line, index) => {
    const bullet = /^([-•*–] +|\[\*\] *|\[li\])/.exec(line)?.[0] ?? ''
    const rest = line.slice(bullet.length)
    const mayBeTitle = bullet === '' && (!raw[index - 1] || /^(#|\*\*|\[b\])/i.test(rest))
    const plain = isBbcode
      ? withoutStruck(rest, STRUCK_BBCODE, mayBeTitle)
          .replace(PICTURE, '')
          .replace(/\[\/t[dh]\]/gi, ' | ')
          .replace(BBCODE, '')
      : isMarkdown
        ? withoutMarkdown(withoutStruck(rest, STRUCK_MARKDOWN, mayBeTitle))
        : rest
    const isSet =
      /^(#{1,6} |\[(size|center|h\d)|\[b\](?:(?!\[\/b\]).)*\[\/b\]$|\*\*(?:(?!\*\*).)*\*\*$)/i.test(rest)
    return {
      number: index + 1,
      // A post of ours keeps users' text from being markup with a word joiner.
      text: RULE.test(line) ? '' : plain.replaceAll('\u2060', '').trim(),
      isTitle: (isSet && (isBbcode || isMarkdown)) || /^=+$/.test(raw[index + 1] ?? ''),
      isBullet: bullet !== '',
    }
  })
}

/** Lines as free text, with their paragraphs. */
export const proseOf = (lines: readonly Pick<TextLine, 'text' | 'isBullet'>[]): string =>
  lines
    .map(({ text, isBullet }) => (isBullet && text ? `- ${text}` : text))
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
