import { markRaw, shallowReactive, type Component } from 'vue'
import type { Router } from 'vue-router'
import { loadPart } from '@/core/game/registry'
import type { Rewording } from '@/locales/table'
import type { AnyRecord } from '@/core/records/records'
import type { Language } from '@/core/i18n/text'
import { prepareGame, prepareOutline } from '@/formats/matricule/record-check'
import type { Entry } from '@/core/catalogue/entry'
import type { Field } from '@/core/catalogue/fields'
import { msg, type Label, type MessageKey } from '@/core/i18n/message'
import type { Catalogue } from '@/core/catalogue/pack'
import type { Source } from '@/core/explain/source'
import type { ReferenceTopic } from './topic'

/** A way into a screen, from the palette or from a link. */
export interface GameCommand {
  label: Label
  to: { name: string; params?: Record<string, string>; query?: Record<string, string> }
}

/** The routes that a game may fill: the party side by side, the making of NPCs, and bands. */
export type PageName = 'party' | 'npcs' | 'bands'

/** A whole screen of the game's own, with its place on the rail. */
interface GamePage {
  label: Label
  icon: Component
  screen: Component
}

/** A way to fill the roster. It may be run before the campaign is `ready`. */
export interface RosterAction {
  label: MessageKey
  run(): unknown
}

/** A tile of the empty roster, worded by `welcome.<id>` and `welcome.<id>Detail`. */
export interface WelcomeOffer {
  id: string
  icon: Component
  run(router: Router): unknown
}

/** How a game's catalogue entries are shown and edited. Its messages are `<game>.kind.*`, `.kinds.*` and `<game>.field.*`. */
export interface EntryPresenter<E extends Entry = Entry> {
  /** The fields that the library lists for each kind, the most telling first. The first choice among them filters. */
  columns: Record<string, readonly string[]>
  /** The fields that mean something for this entry as it stands. */
  fields(entry: E): Field[]
  /** What a column shows for an entry that does not use its field. */
  standIn(entry: E, field: string): Label
  sourceOf(entry: E, field: string): Source
  /** The few figures that tell it from its neighbours in a list. */
  summary(entry: E, catalogue: Catalogue<E>): Label[]
  /** What the library should tell whoever edits this entry, such as a weapon that no magazine fits. */
  remarks?(entry: E, catalogue: Catalogue<E>): Label[]
  /** The value of a field of type `custom`, in words. */
  describeCustom(entry: E, field: Field, catalogue: Catalogue<E>): Label[]
  /** The components for fields of type `custom`, by editor name. Each takes a `v-model` and a `label`. */
  editors: Record<string, Component>
}

/** A game's screens. This list loads at start, so each screen is fetched only when it is shown. */
export interface GameScreens {
  /** Takes the open `tab`, and finds its character with `useCharacter`. */
  sheet: Component
  /** The sheet's tab that has its texts, and who the character is. */
  storyTab: string
  /** Guided creation, as a whole screen. */
  creation?: Component
  /** In the order of the rail. */
  pages: Partial<Record<PageName, GamePage>>
  campaignSections: readonly ('missions' | 'pages' | 'maps' | 'squads' | 'rules' | 'all')[]
  /** Where squads are managed. */
  squads: GameCommand
  /** The roster's main button. By default it opens `creation`, or else a blank sheet. */
  create?: RosterAction
  /** By default, adds the rules' `readyMade` party. */
  readyMade?: RosterAction
  /** By default: guided creation, that party, and a blank sheet. */
  welcome?: readonly WelcomeOffer[]
  /** Prepares (with `FightBuilder`), starts and runs the fight that `useFight` gives. */
  fight?: Component
  /** A dialog that makes fighters from the game's templates. Emits `pick` with them, and shows its slot in the footer. */
  fightRecruits?: Component
  /** More buttons that bring figures to a side. Takes the `sideId`. */
  sideButtons?: Component
  /** Beside a side's name while the fight is prepared. Takes its `fighters`. */
  sideTag?: Component
  /** `FightReview`, with what the game adds to it. */
  fightReview?: Component
  /** What an entry of a fight's log offers next. Takes the `entry` and its first `fighterId`. */
  fightLogActions?: Component
  /** ECHO is reached from Fights, not from the rail, and suggests these names for a game outside a fight. */
  echoInFights?: { example: Label }
  /** What the shared screens say instead, while a campaign of this game is open. */
  rewording?: Rewording
  /** A campaign with one fight to try. */
  sampleFight?(language: Language): Promise<AnyRecord[]>
  /** What a log entry offers next, such as a reroll. Takes the `entry`. */
  logActions?: Component
}

/** A game spreads these, or `miniatureScreens`, into its own. */
export const usualScreens = {
  storyTab: 'story',
  pages: {},
  campaignSections: ['missions', 'pages', 'maps', 'squads', 'rules', 'all'],
  squads: { label: msg('campaign.squads'), to: { name: 'campaign', params: { section: 'squads' } } },
} satisfies Partial<GameScreens>

/** All that a game brings to the window. */
export interface GameUi extends GameScreens {
  commands?: GameCommand[]
  reference: ReferenceTopic[]
  entries: EntryPresenter
}

declare module '@/core/game/registry' {
  interface GameParts {
    screens: GameScreens
    ui: GameUi
    /** In their place on a pocket sheet. Its `sheet` has the tabs `sheet`, `fight` and `health`. */
    pocket: GameScreens
  }
}

const loaded = shallowReactive(new Map<string, GameUi>())
const outlined = shallowReactive(new Map<string, GameScreens>())

/** Enough for the rail and the roster. */
export async function loadGameScreens(id: string, part: 'screens' | 'pocket' = 'screens'): Promise<void> {
  const [found] = await Promise.all([loadPart(id, part), prepareOutline(id)])
  if (found) outlined.set(id, markRaw(found))
}

export const gameScreens = (id: string): GameScreens => outlined.get(id) ?? gameUi(id)
export const areScreensLoaded = (id: string): boolean => outlined.has(id) || loaded.has(id)

export async function loadGameUi(id: string): Promise<void> {
  const [ui] = await Promise.all([loadPart(id, 'ui'), prepareGame(id)])
  if (ui) loaded.set(id, markRaw(ui))
}

export const isGameUiLoaded = (id: string): boolean => loaded.has(id)

export function gameUi(id: string): GameUi {
  const ui = loaded.get(id)
  if (!ui) throw new RangeError(`The screens of "${id}" are not loaded`)
  return ui
}
