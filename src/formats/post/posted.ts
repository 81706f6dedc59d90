// Reads back the stat blocks that the app itself posts.
import type { NewId } from '@/core/data/zod'
import type { Adjustment, Explained } from '@/core/explain/explained'
import type { StatBlock } from '@/core/game/game'
import { msg, type Label } from '@/core/i18n/message'
import { fold, type Language } from '@/core/i18n/text'
import { spelledOut } from '@/formats/table/spreadsheet/words'
import type { Cells } from '@/formats/table/table'
import { translatorFor } from '@/locales/translator'
import { PROSE_PARTS } from './character'
import { proseOf, type Block, type TextLine } from './read'

const FEWEST_LINES = 3

const isSaid = (label: Label, text: string): boolean =>
  spelledOut(label).some((it) => fold(it) === fold(text))
/** Some editors double the spaces. */
const squeezed = (text: string): string => text.replace(/\s{2,}/g, ' ')
const splitLead = (text: string): string[] => /^([^:]{1,40}?)\s?: (.+)$/.exec(squeezed(text))?.slice(1) ?? []

/** The numbers in a text, signs included. */
export const numbersIn = (text: string): number[] =>
  (text.match(/(?:(?<!\d)[+−-])?\d+(?:[\u202f\u00a0]\d{3}|,\d{3}(?!\d))*(?:[.,]\d+)?/g) ?? []).map((it) =>
    Number(
      it
        .replace('−', '-')
        .replace(/[\u202f\u00a0]|,(?=\d{3})/g, '')
        .replace(',', '.'),
    ),
  )

/** A stat block's lines, in either language. */
export class PostedLines {
  readonly lines: { lead: string; parts: string[] }[]

  constructor(text: string) {
    this.lines = text.split('\n').map((line) => {
      const [lead = '', rest = ''] = splitLead(line)
      return { lead, parts: rest.split(' · ') }
    })
  }

  parts(lead: Label): string[] {
    return this.lines.find((it) => isSaid(lead, it.lead))?.parts ?? []
  }

  says(lead: Label, part: Label): boolean {
    return this.parts(lead).some((it) => isSaid(part, it))
  }

  /** The numbers that follow a name: 35 and 40 for "HP 35/40". */
  figures(lead: Label, name: Label): number[] {
    const starts = spelledOut(name).map((it) => `${fold(it)} `)
    // Folded, the space within "1 500" would part two numbers.
    const parts = this.parts(lead).map((part) => fold(part.replace(/(?<=\d)[\u202f\u00a0](?=\d{3})/g, '')))
    const rests = parts.flatMap((part) =>
      starts.flatMap((it) => (part.startsWith(it) ? part.slice(it.length) : [])),
    )
    return numbersIn(rests.find((it) => /^[+−-]?\d/.test(it)) ?? '')
  }

  /** What the post says and a sheet's own stat block does not. */
  missingFrom({ lines }: StatBlock): string[] {
    return this.lines.flatMap(({ lead, parts }) => {
      const own = lines.find(({ label }) => isSaid(label, lead))?.parts ?? []
      return parts.filter((part) => !own.some((it) => isSaid(it, part)))
    })
  }
}

/** The adjustment that brings a figure to what was stated, if it takes one. */
export function adjustmentTo(
  { figure, value }: Explained,
  stated: number | undefined,
  { newId, language }: { newId: NewId; language: Language },
): Adjustment[] {
  if (!figure || stated === undefined || stated === value) return []
  return [
    {
      uid: newId(),
      figure,
      name: translatorFor(language).t('tables.asStated'),
      amount: Math.round(stated - value),
    },
  ]
}

/** None unless the text has posts whose lines begin with these `leads`. */
export function postedBlocks(
  text: readonly TextLine[],
  leads: readonly Label[],
  cellsOf: (lines: PostedLines) => Cells,
): Block[] {
  const known = new Set(
    [...leads, msg('post.player'), msg('persona.occupation')].flatMap(spelledOut).map(fold),
  )
  const isStat = (line: TextLine | undefined): boolean =>
    known.has(fold(splitLead(line?.text ?? '')[0] ?? ''))
  const posts = text.flatMap((title, at) => {
    if (title.text === '' || isStat(title)) return []
    // In plain text, a rule lies under the title.
    const from = text[at + 1]?.text === '' ? at + 2 : at + 1
    let to = from
    while (isStat(text[to])) to++
    const stats = text.slice(from, to)
    return stats.length >= FEWEST_LINES && stats.some((it) => squeezed(it.text).split(' · ').length > 2)
      ? [{ at, to, title, stats }]
      : []
  })
  return posts.map(({ at, to, title, stats }, index) => {
    const end = posts[index + 1]?.at ?? text.length
    const [player, occupation] = [msg('post.player'), msg('persona.occupation')].map((lead) =>
      stats.find((it) => isSaid(lead, splitLead(it.text)[0] ?? '')),
    )
    const posted = stats.flatMap((it) => (it === player || it === occupation ? [] : it.text)).join('\n')
    const prose: Record<string, TextLine[]> = { story: [] }
    let part = 'story'
    for (const line of text.slice(to, end)) {
      const opened =
        line.text.length < 20 && PROSE_PARTS.find((it) => isSaid(msg(`character.${it}`), line.text))
      if (opened) prose[(part = opened)] ??= []
      else prose[part]?.push(line)
    }
    const cells = {
      ...cellsOf(new PostedLines(posted)),
      ...Object.fromEntries(Object.entries(prose).map(([key, lines]) => [key, proseOf(lines)])),
      ...{ name: squeezed(title.text), player: splitLead(player?.text ?? '')[1], posted },
      ...(occupation && { occupation: splitLead(occupation.text)[1] }),
    }
    const pieces = text
      .slice(at, end)
      .map((line, offset) => ({ text: `${line.text}\n`, understood: at + offset < to }))
    return { cells, passage: { line: title.number, pieces } }
  })
}
