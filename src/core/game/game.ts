import type * as z from 'zod'
import type { BandRules } from '@/core/campaign/bands'
import type { Wording } from '@/core/character/change-lines'
import type { Report } from '@/core/dice/log'
import type { Entry } from '@/core/catalogue/entry'
import type { EntryKinds } from '@/core/catalogue/entry-kinds'
import type { NumberRange } from '@/core/catalogue/fields'
import type { Fight, FightRules } from '@/core/fight/fight'
import { msg, type Label, type MessageKey } from '@/core/i18n/message'
import type { Catalogue, Pack } from '@/core/catalogue/pack'
import type { PaperRules } from '@/core/character/paper'
import type { Campaign } from '@/core/campaign/campaign'
import type { Ruleset } from '@/core/explain/ruleset'
import type { Language, Text } from '@/core/i18n/text'
import type { NewId } from '@/core/data/zod'
import type { Likeness } from '@/core/emblem/emblem'
import type { Suggestions } from '@/core/character/persona-dealer'
import type { PlayStyle } from './play-style'
import type { MapRules } from '@/core/map/map-rules'

/** A reserve, such as PV, is what is left and its maximum. */
export type ColumnValue = number | [current: number, max: number] | Text

export function columnText(figure: ColumnValue): Text {
  if (Array.isArray(figure)) return figure.join('/')
  return typeof figure === 'number' ? String(figure) : figure
}

/** One of the figures that a GM scans a roster for. */
export interface Column {
  key: string
  kind: 'number' | 'pool' | 'text'
  label: Label
  short: Label
}

export function column(key: string, kind: Column['kind'], label: MessageKey, short = label): Column {
  return { key, kind, label: msg(label), short: msg(short) }
}

/** What a roster shows of a character without reading it whole. */
export interface Glance {
  /** A few words on who this is: species, career, rank. */
  traits: Text[]
  accent: string
  /** By column key. One that does not apply is left out. */
  figures: Partial<Record<string, ColumnValue>>
  /** How much of its health is left, from 0 to 1. */
  health: number
}

export interface StatBlock {
  /** Figures for scripts. A field never changes meaning once released. */
  derived: Record<string, unknown>
  lines: { label: Label; parts: Label[] }[]
}

interface ReadyMade<Sheet> {
  name: string
  story: Text
  sheet: Sheet
}

/** A difficulty at which a mission can be played. */
export interface Level {
  id: string
  label: Label
  /** What it changes at the table. */
  detail: Label
  /** Proposed for a campaign's first mission. */
  usual: boolean
}

/** The exact odds of one attack. Chances are from 0 to 1. Scripts read these fields. */
export interface WeaponOdds {
  weapon: Label
  hitChance: number
  woundChance: number
  downChance: number
  /** In a game that has such points. */
  expectedHpLoss?: number
  expectedShieldLoss?: number
  /** Why it cannot work, if it cannot. */
  notes: Label[]
}

/** What was taken out of a fight for the players. */
export interface Hiding<Rules extends Ruleset = Ruleset> {
  /** The fight as the GM has it. */
  whole: Fight
  /** The ids of the hidden figures, and of the sides made of them alone. */
  gone: ReadonlySet<string>
  campaign: Campaign<Rules>
}

/** Enough of a game to open a campaign and list its roster. It is all that loads at start, so keep it small. */
export interface GameOutline<Rules extends Ruleset = Ruleset> {
  id: string
  style: PlayStyle
  rulesetSchema: z.ZodType<Rules>
  defaultRuleset(): Rules
  /** The most telling first. */
  columns: readonly Column[]
}

/** What the rest of the app needs from a game. */
export interface Game<
  Sheet = unknown,
  Rules extends Ruleset = Ruleset,
  E extends Entry = Entry,
> extends GameOutline<Rules> {
  sheetSchema: z.ZodType<Sheet>
  /** The choices of a guided creation in progress, in a game that has one. */
  draftSchema?: z.ZodType
  packSchema: z.ZodType<Pack<E>>
  entryKinds: EntryKinds<E>
  /** Every figure of the rule tables, as `table.figure`. */
  tableRanges: Record<string, NumberRange>
  fights: FightRules<Sheet, Rules>
  /** Clears what a fight's flow and statuses say of the figures taken out of it, and passes on a turn that was theirs. */
  forgetHidden(fight: Fight<Sheet>, hiding: Hiding<Rules>): Fight<Sheet>
  /** For a game whose fights can be played on a map. */
  maps?: MapRules<Sheet>
  /** For a game whose sheets can be filled in. */
  paper?: PaperRules<Sheet, Rules>
  /** For a game whose figures are made from profiles and fielded in bands. Only the miniatures' screens read it. */
  bands?: BandRules<Sheet, Rules, E>
  starterPack(): Pack<E>
  blankSheet(): Sheet
  /** A party of players' characters. */
  readyMade?(catalogue: Catalogue<E>, newId: NewId): ReadyMade<Sheet>[]
  /** Names what ready-made sheets have that the campaign hides. */
  hiddenEntriesIn?(sheets: readonly Sheet[], catalogue: Catalogue<E>): Label | null
  /** In a game whose packs have tables of looks, manners, motives and secrets: those that fit this sheet. */
  suggestionsFor?(sheet: Sheet, catalogue: Catalogue<E>, language: Language): Suggestions
  /** The easiest first. */
  missionLevels?: readonly Level[]
  /** Sets what is left in a column of kind `pool`. Without it, the roster only shows them. */
  setPool?(sheet: Sheet, rules: Rules, key: string, value: number): Sheet
  /** Back on its feet and unhurt. */
  healed(sheet: Sheet): Sheet
  /** Whether what an entry of the dice log offered has lapsed, now that its character has this sheet. */
  hasLapsed?(entry: Report, sheet: Sheet): boolean
  glance(sheet: Sheet, rules: Rules): Glance
  /** What its emblem shows. */
  likeness(sheet: Sheet): Likeness
  statBlock(sheet: Sheet, rules: Rules): StatBlock
  /** For a game that is played on a pocket sheet: the kinds of entry that it looks up there. */
  pocketKinds?: readonly string[]
  /** One plain attack with each of the attacker's weapons. */
  weaponOdds(attacker: Sheet, target: Sheet, rules: Rules, catalogue: Catalogue<E>): Promise<WeaponOdds[]>
  /** How the differences between two sheets are worded and grouped. Paths start inside the sheet. */
  changeWording?(before: Sheet, after: Sheet): Wording
  /** The rules that a sheet would newly break by taking changes, such as advances without their XP. */
  unmetByChanges?(before: Sheet, after: Sheet): Label[]
}

export const STARTER_PACK_ID = 'starter'
