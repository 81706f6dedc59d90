// Stat blocks as people post them: the cells that the statements of each one fill.
import { range } from 'es-toolkit/math'
import type { Field } from '@/core/catalogue/fields'
import { proseOf, type Block, type TextLine } from '@/formats/post/read'
import { parserFor } from '@/formats/table/catalogue-columns'
import type { Names } from '@/formats/table/names'
import { takenBy } from '@/formats/table/spreadsheet/cells'
import { quoted, withQuantity } from '@/formats/table/spreadsheet/lists'
import { isMagazineOf } from '@/games/halo/rules/ammunition'
import type { HaloEntry } from '@/games/halo/rules/entries'
import { halo } from '@/games/halo/rules/game'
import { isNaming, itemsIn, leadOf, startsIn } from './block-starts'
import { SLOTS } from './columns'
import { isFigure, statementsIn, type Statement } from './statements'

const FEWEST_FIGURES = 2
const PARTICLE = / (?:(?:de|du|des|le|la|van|von|der|den|di|da|del|al|el|ben)[ -]|d['’])+/
const IDENTITY = ['species', 'faction', 'career', 'rank'] as const
const MAGAZINES = /(\d+) ?[x×]? ?(?:spare )?(?:chargeurs?|magazines?|mags?|clips?)\b/i
const DAMAGE =
  /(?:d[ée]g[aâ]ts?|d[ée]g\.?|damage|dmg)\s?:?\s*(\d\S*(?: \p{L}+)?)|(?<![+\d])(\d[\dd+]*) ?(?:d[ée]g[aâ]ts?|damage|dmg)(?: (\p{L}+))?/iu
/** In "+2 Stealth" or "+2 kg", the figure is not the item's bonus. */
const BONUS =
  /(?:bonus ?:? ?)?(?<![\dd])([+−-]\d+)(?: (?:to hit|au toucher|AC|CA|bonus)\b|(?!\d| ?[\p{L}%]))|(?:bonus|protection|BA) ?:? ?(\d+)$/iu
const RANGE = /^(?:range|port[ée]e) ?:? ?(\d.*)/i

/** The cells of one character, filled as its lines are read. */
class Filling {
  readonly cells: Record<string, string> = {}
  /** What is said of an item and is none of its figures, until the story takes it. */
  readonly unread: string[] = []

  constructor(private readonly names: Names<HaloEntry>) {}

  private add(key: string, text: string): void {
    this.cells[key] = this.cells[key] ? `${this.cells[key]}\n${text}` : text
  }

  /** The identity that some words begin with, and the words left. */
  private identify(text: string, kinds: readonly (typeof IDENTITY)[number][] = IDENTITY): string {
    const words = text.split(' ')
    for (const count of range(Math.min(4, words.length), 0, -1)) {
      const name = words.slice(0, count).join(' ')
      const kind = kinds.find((it) => !this.cells[it] && this.names.has([it], name))
      if (!kind) continue
      this.cells[kind] = name
      return this.identify(words.slice(count).join(' '), kinds)
    }
    return text
  }

  /** Tells whether every word was understood. */
  describe(text: string): boolean {
    return (
      text
        .split(/\s*[,()|/·]\s*| [-–—] /)
        .map((part) => this.identify(part))
        .join('') === ''
    )
  }

  /** "Lieutenant Corbin", "Rukt, Kig-yar raider" or "Dabab (Unggoy)". Gives what it did not understand. */
  entitle(title: string): string {
    const [, head = title, tail = ''] = /^(.+?)(?:\s*[,(|:]| [-–—] )\s*(.+?)\)?$/.exec(title) ?? []
    const before = Object.keys(this.cells).length
    const isWhole = this.describe(tail)
    const isDescribed = Object.keys(this.cells).length > before
    const whole = isDescribed ? head : title
    // In "Her dog Rex", the first word is not short for Herald.
    const [, first] = /^(\p{Lu}\p{L}*) \p{Ll}/u.exec(whole.replace(PARTICLE, ' ')) ?? []
    const isProse = !!first && this.names.has(['rank'], first) && !this.names.ownIdsOf('rank', first).length
    this.cells.name = (!isProse && this.identify(whole, ['rank'])) || whole
    return isDescribed && !isWhole ? tail : ''
  }

  private item(kind: 'weapon' | 'armor', text: string): void {
    const isName = this.names.has([kind], this.names.counted([kind], text)[0])
    const [, name = text, written = ''] =
      (!isName && /^(.+?)\s*(?:[:(]| [-–—] |\s(?=[+−]\d))(.*)$/.exec(text)) || []
    const slot = SLOTS.find((it) => it.kind === kind && !this.cells[it.key])
    if (!slot) return this.add('gear', quoted(text))
    this.cells[slot.key] = written ? quoted(name) : name
    const field = (wanted: string): Field | undefined =>
      slot.figures.find((it) => it.field.name === wanted)?.field
    const set = (wanted: string, value: string | undefined): unknown =>
      value && (this.cells[`${slot.key}.${wanted}`] = value)

    const [magazines = '', count] = MAGAZINES.exec(written) ?? []
    const [weapon] = this.names.idsOf(['weapon'], name).map((id) => this.names.catalogue.get(id)?.entry)
    // "Grenade: 2" is how many, since none does so little damage.
    if (weapon?.kind === 'weapon' && weapon.category === 'thrown' && /^\s*[1-9]$/.test(written))
      return void (this.cells[slot.key] = withQuantity(name, Number(written)))
    const fitting = [...this.names.catalogue.values()].find(
      ({ entry }) => count && weapon?.kind === 'weapon' && isMagazineOf(entry, weapon),
    )
    if (count)
      this.add('gear', withQuantity(fitting?.entry.id ?? magazines.replace(/^[\d x×]+/, ''), Number(count)))

    const isValueOf = (wanted: string, words: string): boolean => {
      const found = field(wanted)
      return !!found && takenBy(parserFor(halo, found, () => []))(words)
    }
    const category = kind === 'armor' ? 'armorCategory' : 'category'
    /** Gives the words that it has no use for. */
    const read = (part: string): string => {
      const [damage = '', ...dealt] = (kind === 'weapon' && DAMAGE.exec(part)) || []
      const [bonus = '', signed, labelled] = BONUS.exec(part.replace(damage, '')) ?? []
      set('damage', dealt.filter(Boolean).join(' '))
      set('bonus', signed ?? labelled)
      const words = part.replace(damage, '').replace(bonus, '').trim()
      const [, figure, unit] = /^(\d[\dd+]*) ?(\D*)$/.exec(words) ?? []
      const [, range] = (kind === 'weapon' && RANGE.exec(words)) || []
      if (range) set('range', range)
      else if (isValueOf(category, words)) set(category, words)
      else if (figure && (!unit || isValueOf('damageTypes', unit)))
        set(kind === 'weapon' ? 'damage' : 'bonus', words)
      else return words
      return ''
    }
    const parts = written.replace(magazines, '').split(/\s*(?:,(?!\d)|[;()])\s*/)
    const unread = parts.map((part) => part && read(part.trim())).filter(Boolean)
    if (unread.length > 0) this.unread.push(`${name} (${unread.join(', ')})`)
  }

  take({ key, value }: Statement): void {
    const kind = key === 'weapon1' ? 'weapon' : key === 'armor1' ? 'armor' : null
    if (value === '') return
    const [item = '', figure] = key.split('.')
    if (figure && !isFigure(key)) {
      const own = SLOTS.find((it) => it.key === item)
      const last = SLOTS.findLast((it) => it.kind === own?.kind && this.cells[it.key])
      return this.add(`${last?.key ?? item}.${figure}`, value.trim())
    }
    if (!kind) return this.add(key, value.trim())
    // An item of a list has its line to itself, commas and all.
    const isOne = /^[^,;]*:/.test(value) || (value.endsWith('\n') && /\d/.test(value))
    for (const part of isOne ? [value.trim()] : this.names.partsOf([kind], value)) this.item(kind, part)
  }

  /** Tells whether the words were items. */
  takeLoose(text: string): boolean {
    const items = itemsIn(text, this.names)
    for (const item of items ?? []) this.take(item)
    return items !== null
  }

  /** With no species or rank stated, a name such as "Grunt Minor" says what it is. */
  describeByName(): void {
    const named = new Filling(this.names)
    const { species, rank, name = '' } = this.cells
    if (!species && !rank && named.describe(name) && named.cells.species)
      Object.assign(this.cells, { ...named.cells, ...this.cells })
  }
}

function blockOf(
  lines: readonly TextLine[],
  said: readonly Statement[][],
  title: number | undefined,
  names: Names<HaloEntry>,
): Block {
  const filling = new Filling(names)
  const pieces: Block['passage']['pieces'] = []
  const story: Pick<TextLine, 'text' | 'isBullet'>[] = []
  const firstSaid = said.findIndex(({ length }) => length > 0)
  const isNamed = said.some(isNaming)
  lines.forEach((line, at) => {
    const { text, isBullet } = line
    const show = (piece: string, understood: boolean): unknown => pieces.push({ text: piece, understood })
    const left: string[] = []
    function between(piece: string): void {
      const words = piece.replace(/^[\s,;:.|·()/–—-]+$|^[\s,;.|·–—-]+|[\s,;.|·–—-]+$/g, '')
      const isUnderstood =
        words === '' ||
        (at < firstSaid && at > (title ?? -1) && filling.describe(words)) ||
        filling.takeLoose(words)
      if (!isUnderstood) left.push(piece.replace(/^[\s,;.|·]+/, ''))
      show(piece, isUnderstood && words !== '')
    }
    if (at === title && !isNamed) {
      left.push(filling.entitle(text))
      show(text, true)
    } else {
      const lead = title === undefined && !isNamed && at === firstSaid ? leadOf(line, said[at]) : ''
      if (lead) left.push(filling.entitle(lead))
      show(lead, true)
      let done = lead.length
      for (const statement of said[at] ?? []) {
        between(text.slice(done, statement.from))
        filling.take(statement)
        show(text.slice(statement.from, (done = statement.to)), true)
      }
      between(text.slice(done))
    }
    left.push(...filling.unread.splice(0))
    show('\n', false)
    if (text === '' || left.join('') !== '') story.push({ text: left.join(' ').trim(), isBullet })
  })
  filling.describeByName()
  const line = lines[title ?? 0]?.number ?? 1
  return {
    cells: { ...filling.cells, story: proseOf(story) },
    passage: { line, pieces: pieces.filter(({ text }) => text !== '') },
  }
}

export function blocksIn(lines: readonly TextLine[], names: Names<HaloEntry>): Block[] {
  const said = statementsIn(lines)
  if (said.flat().filter(({ key }) => isFigure(key)).length < FEWEST_FIGURES) return []
  return startsIn(lines, said, names).map(({ start, title }, at, all) => {
    const end = all[at + 1]?.start
    return blockOf(
      lines.slice(start, end),
      said.slice(start, end),
      title === undefined ? title : title - start,
      names,
    )
  })
}
