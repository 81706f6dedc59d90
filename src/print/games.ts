import type { Dossier } from '@/formats/dossier'
import type { Translator } from '@/locales/translator'
import type { Fight, Side } from '@/core/fight/fight'
import { hasPart, loadPart } from '@/core/game/registry'
import { msg, Refusal, type Label } from '@/core/i18n/message'
import type { Picture } from './layout/canvas'
import type { Pictures } from './layout/markdown'
import type { Chapter, Press } from './layout/pages'

/** A campaign's rules and catalogue. */
export type Setting = Pick<Dossier, 'campaign' | 'game' | 'catalogue'>

interface PageRequest {
  translator: Translator
  /** False for a section that the user has left out. */
  shows(section: string): boolean
  /** Those that its texts show, in a layout that has room for them. */
  pictures?: Pictures
}

/** A character as it is to be printed: rested if that was asked. */
export interface SheetRequest extends PageRequest {
  dossier: Dossier
  /** The character's name, never empty. */
  name: string
  portrait: Picture | null
  /** Its side, in a print of a fight. `rank` is among the hostile sides, and −1 for a friendly one. */
  side?: Side & { rank: number }
  /** What changes in play is to be a form field. */
  fillable: boolean
}

export interface CampaignRequest extends PageRequest {
  setting: Setting
  /** What it prints is the GM's copy, and a page may say so. */
  gmNotes: boolean
}

export interface BatchRequest extends CampaignRequest {
  characters: SheetRequest[]
}

export interface FightRequest extends CampaignRequest {
  fight: Fight
}

/** Flowing content, or else a function that adds its own pages with `addPage`. */
export type Pages = Chapter | ((press: Press) => void)

export interface Section {
  id: string
  label: Label
}

interface LayoutOf<Scope extends string, Draw> {
  /** As the command line names it. */
  id: string
  scope: Scope
  label: Label
  /** One sentence on what it is for. */
  hint: Label
  /** What the user may leave out. With one called `portrait` left out, requests have no portrait. */
  sections?: readonly Section[]
  /** The drawing code loads apart, so that the layouts can be listed without it. */
  load(): Promise<Draw>
}

/** Each character starts a page, whose `height` its layout may fit things to. */
interface CharacterLayout extends LayoutOf<'character', (request: SheetRequest, height: number) => Chapter> {
  fillable?: boolean
  /** Bound in one run of pages, under a table of contents. */
  booklet?: boolean
}

/** Needs no character. */
interface CampaignLayout extends LayoutOf<'campaign', (request: CampaignRequest) => Pages> {
  /** The one that the rules screen proposes. */
  reference?: boolean
}

export type Layout =
  | CharacterLayout
  | LayoutOf<'batch', (request: BatchRequest) => Pages>
  | LayoutOf<'fight', (request: FightRequest) => Pages>
  | Omit<LayoutOf<'mission', never>, 'load'>
  | CampaignLayout

/** For a layout after which a fight's map is printed. */
export const MAP_SECTION: Section = { id: 'map', label: msg('map.title') }

/** Every game has it, around its own cards. */
export const MISSION_LAYOUT: Layout = {
  id: 'mission',
  scope: 'mission',
  label: msg('dossier.title'),
  hint: msg('dossier.hint'),
  sections: [
    { id: 'portrait', label: msg('print.section.portrait') },
    { id: 'cast', label: msg('mission.cast') },
    { id: 'fights', label: msg('command.fights') },
    MAP_SECTION,
    { id: 'cards', label: msg('dossier.cards') },
    { id: 'handouts', label: msg('dossier.handouts') },
  ],
}

/** How hard a fight is. */
export interface FightRating {
  level: Label
  details: Label[]
}

/** What a game provides to be printed. The export dialog and the command line offer what it declares. */
export interface GamePrinter<Sheet = unknown> {
  /** The first is the usual one. A mission's dossier takes its stat cards from the one called `cards`. */
  layouts: readonly [Layout, ...Layout[]]
  /** The sheet with nothing spent, lost or suffered. */
  rested(sheet: Sheet): Sheet
  /** For a mission's dossier. Null for a fight that cannot be rated. */
  rateFight?(fight: Fight, setting: Setting): Promise<FightRating | null>
}

declare module '@/core/game/registry' {
  interface GameParts {
    printer: GamePrinter
  }
}

export const hasPrinter = (game: string): boolean => hasPart(game, 'printer')

export async function loadPrinter(game: string): Promise<GamePrinter> {
  const printer = await loadPart(game, 'printer')
  if (!printer) throw new Refusal(msg('print.noPrinter'))
  return printer
}

/** The game's usual layout, unless one is named. */
export async function layoutFor(game: string, id?: string): Promise<Layout> {
  const layouts = [...(await loadPrinter(game)).layouts, MISSION_LAYOUT]
  const layout = id === undefined ? layouts[0] : layouts.find((it) => it.id === id)
  if (layout) return layout
  const known = layouts.map((it) => it.id).join(', ')
  throw new Refusal(msg('print.noLayout', { layout: id ?? '', layouts: known }))
}

export function printsCharacters({ scope }: Layout): boolean {
  return scope === 'character' || scope === 'batch'
}

export function showsMap({ sections }: Layout): boolean {
  return sections?.some(({ id }) => id === MAP_SECTION.id) ?? false
}

export function isBooklet(layout: Layout): boolean {
  return layout.scope === 'character' && layout.booklet === true
}

export function isFillable(layout: Layout): boolean {
  return layout.scope === 'character' && layout.fillable === true
}
