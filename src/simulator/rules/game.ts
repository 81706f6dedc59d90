import type { Campaign } from '@/core/campaign/campaign'
import type { Catalogue } from '@/core/catalogue/pack'
import type { Dice } from '@/core/dice/step'
import type { Fight } from '@/core/fight/fight'
import type { Language } from '@/core/i18n/text'
import type { MapRules } from '@/core/map/map-rules'
import type { Ending, SheetIn } from './ending'
import type { Autoplay } from '@/echo/rules/autoplay/game'
import type { Label } from '@/core/i18n/message'
import type { Forecast } from './forecast'

/** What a game gives the simulator. Its `Setting` is plain data, which can be sent to a worker. */
export interface GameSimulator<F extends Fight = Fight, Setting = unknown> {
  settingOf(fight: Fight, around: { campaign: Campaign; catalogue: Catalogue; language: Language }): Setting
  /** Without `newId`, what it adds to a sheet has an id that is fit only for a simulation. */
  autoplay(setting: Setting, newId?: () => string): Autoplay<F>
  maps: MapRules<SheetIn<F>>
  newFlow(): F['flow']
  /** Dead or down, rather than fled or taken. */
  hasFallen(figure: F['fighters'][number], setting: Setting): boolean
  isDead(sheet: SheetIn<F>): boolean
  hitPointsLost?(sheet: SheetIn<F>): number
  /** What its figures never do, in words. */
  ignores(fight: F, hasGround: boolean): Label[]
  /** In a game that rates a fight for its players, and does not ask whether it is even. */
  rating?: {
    /** `fields` join the forecast's own in JSON. */
    of(forecast: Forecast): { fields: object; level: Label; forces: Label }
    thresholds: Label[]
  }
  /** In a game that can be played with no ground at all, and far faster so. */
  groundless?: {
    tactic: Label
    prepare(fight: F, setting: Setting): F
    start(fight: F, setting: Setting, dice: Dice): { play(): Ending<SheetIn<F>> }
  }
}

declare module '@/core/game/registry' {
  interface GameParts {
    simulator: GameSimulator
  }
}
