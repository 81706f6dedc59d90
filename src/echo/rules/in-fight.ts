import { once } from 'es-toolkit/function'
import type { Fight, FightReport, Move, FightPlan } from '@/core/fight/fight'
import { areEnemies, fightersOf, fightReport } from '@/core/fight/fighters'
import { event } from '@/core/dice/log'
import { msg, type Label } from '@/core/i18n/message'
import type { Step } from '@/core/dice/step'
import { commanded, joinedBy, rowOf, underWay, inStepWith } from './activation'
import { sourceOfAction, type CombatAction } from '@/core/echo/deck'
import { actionsOn, lineOf, ordersOf, withLinesKept, type CardOrder } from './orders'
import type { Option } from './ranking'
import { sidesPlayed } from './sides'
import type { Echo } from '@/core/echo/state'
import { carryOut, planned } from '@/core/action/plan'
import type { EchoFighter, Table } from './table'
import { nameAction } from './wording'
import { waiting } from './queue'
import type { EchoPlan } from './steps'

type FighterIn<F extends Fight> = F['fighters'][number]

/** What the player says of one combat action. */
export interface Engagement {
  action: CombatAction
  /** It ends a charge. */
  charging: boolean
  /** How many opponents an area would cover. */
  caught: number
  /** In centimetres; null if it was not measured. */
  distance: number | null
  /** A place in `GameEcho.ranges`. The nearest if left out. */
  range?: number
}

/** How one fight of one game answers ECHO. */
export interface GameEcho<F extends Fight = Fight, Preset = unknown> extends Pick<
  Table,
  'turn' | 'playing' | 'initiative'
> {
  /** Still on the table, even if it cannot act just now. */
  isFighting(fighter: FighterIn<F>): boolean
  /** ECHO 7.6. */
  isHero(fighter: FighterIn<F>): boolean
  read(fighter: FighterIn<F>): Pick<EchoFighter, 'able' | 'known' | 'abilities' | 'engaged'>
  /** The game's test of command, or what comes nearest to it (ECHO 2.5). */
  command(fighter: FighterIn<F>): {
    label: Label
    chance: number
    roll(): Step<Move<F> & { passed: boolean }>
  }
  /** Whom it is in contact with, or last attacked. */
  quarryOf(fighter: FighterIn<F>): string | undefined
  options(fighter: FighterIn<F>, target: FighterIn<F>, engagement: Engagement): Option<Preset>[]
  /** What `Option.size` counts. */
  sizeLabel: Label
  /** Its options depend on `Engagement.distance`. */
  measures?: boolean
  /** In a game that shoots by bands of range: their names, the nearest first. */
  ranges?: readonly Label[]
  /** Orders are being given, and their attacks belong to a later phase. */
  plansOnly?: boolean
  /** In a game where figures take turns: brings some into the current one. */
  join?(ids: readonly string[]): Step<Move<F>>
  /** In a game with orders of its own: gives a figure the one that lets it carry out ECHO's. */
  obey?(fight: F, id: string, orders: readonly Pick<CardOrder, 'action' | 'skipped'>[]): F
}

function opponentsOf<F extends Fight>(fight: F, game: GameEcho<F>, fighter: FighterIn<F>): FighterIn<F>[] {
  return fight.fighters.filter((it) => areEnemies(fight, fighter, it) && game.isFighting(it))
}

/** Every player's character is a hero to ECHO's figures. */
export const isOpposingHero = <F extends Fight>(game: GameEcho<F>, it: FighterIn<F>): boolean =>
  it.hero || game.isHero(it)

export function tableOf<F extends Fight>(fight: F, game: GameEcho<F>): Table {
  const { turn, playing, initiative } = game
  const sideIds = sidesPlayed(fight)
  const acting = fight.echo && underWay(fight.echo)?.figureId
  const heroes = fight.fighters.filter((it) => game.isFighting(it) && isOpposingHero(game, it))
  const figures = fight.fighters
    // One who falls in its own activation stays until that is over.
    .filter((it) => sideIds.includes(it.sideId) && (game.isFighting(it) || it.id === acting))
    .map((fighter): EchoFighter => {
      // Most steps ask about one figure, and reading one is not cheap.
      const read = once(() => game.read(fighter))
      return {
        id: fighter.id,
        name: fighter.name,
        sideId: fighter.sideId,
        hero: game.isHero(fighter),
        fallen: !game.isFighting(fighter),
        facesHero: heroes.some((it) => areEnemies(fight, fighter, it)),
        get able() {
          return read().able
        },
        get known() {
          return read().known
        },
        get abilities() {
          return read().abilities
        },
        get engaged() {
          return read().engaged
        },
      }
    })
  return { seed: fight.seed, round: fight.round, turn, playing, initiative, figures }
}

/** Whom an order can be aimed at, the likeliest first. Only the player knows who is nearest. */
export function targetsFor<F extends Fight>(
  fight: F,
  game: GameEcho<F>,
  fighter: FighterIn<F>,
  { action, after }: Pick<CardOrder, 'action' | 'after'>,
): FighterIn<F>[] {
  if (action === 'support')
    return fight.fighters.filter((it) => it.id !== fighter.id && !areEnemies(fight, fighter, it))
  const opponents = opponentsOf(fight, game, fighter)
  const heroes = opponents.filter((it) => isOpposingHero(game, it))
  const quarry = game.quarryOf(fighter)
  return (after === 'killHero' && heroes.length > 0 ? heroes : opponents).toSorted(
    (a, b) => Number(b.id === quarry) - Number(a.id === quarry),
  )
}

/** The card and its row, for the log. Of an either-or, it names the line taken. */
function reportOn(fight: Fight, echo: Echo, table: Table): FightReport[] {
  const open = underWay(echo)
  if (!open?.row) return []
  const title = msg('echo.log.row', { number: open.card + 1, row: msg(`echo.row.${open.row}`) })
  const actions = actionsOn(rowOf(echo, open), lineOf(echo, table, open))
  const events = actions.map((it) => event(nameAction(it), sourceOfAction(it)))
  return [fightReport(fightersOf(fight, [open.figureId]), title, events)]
}

/** The fight with ECHO's new state. A row just settled goes in the log, and its figures get their game's own orders. */
export function withEcho<F extends Fight>(before: F, game: GameEcho<F>, next: Echo): Move<F> {
  const echo = withLinesKept(next, tableOf(before, game), ({ done }) => done)
  let fight: F = { ...before, echo }
  const [was, open] = [before.echo && underWay(before.echo), underWay(echo)]
  const table = tableOf(fight, game)
  if (open?.row && game.obey) {
    for (const figure of table.figures.filter(
      ({ id }) => id === open.figureId || open.companionIds.includes(id),
    ))
      fight = game.obey(fight, figure.id, ordersOf(echo, table, open, figure))
  }
  const isNews =
    !was?.row ||
    was.row !== open?.row ||
    was.figureId !== open?.figureId ||
    lineOf(echo, table, was) !== lineOf(echo, table, open) ||
    before.echo?.cycle !== echo.cycle
  return { fight, reports: isNews ? reportOn(fight, echo, table) : [] }
}

/** One of ECHO's own steps, as a step of the fight. `echo` is the game as it now stands. */
export function planInFight<F extends Fight>(
  fight: F,
  game: GameEcho<F>,
  echo: Echo,
  plan: EchoPlan,
): FightPlan<F> {
  return planned<F, Move<F>>(fight, plan.title, {
    problem: plan.problem,
    *play() {
      return withEcho(fight, game, (yield* carryOut(plan, echo)).echo)
    },
  })
}

export function planCommand<F extends Fight>(
  before: F,
  game: GameEcho<F>,
  echo: Echo,
  hero: FighterIn<F>,
): FightPlan<F> {
  const test = game.command(hero)
  return planned<F, Move<F>>(before, msg('echo.command'), {
    odds: [
      { label: msg('echo.command.passed'), chance: test.chance, tone: 'good' },
      { label: msg('echo.command.failed'), chance: 1 - test.chance, tone: 'bad' },
    ],
    *play() {
      const { fight, reports, passed } = yield* test.roll()
      const settled = withEcho(fight, game, commanded(echo, passed))
      return { fight: settled.fight, reports: [...reports, ...settled.reports] }
    },
  })
}

function* sweepIn<F extends Fight>(
  before: F,
  game: GameEcho<F>,
  echo: Echo,
  ids: readonly string[],
): Step<Move<F>> {
  const grown = joinedBy(echo, tableOf(before, game), ids)
  const open = underWay(grown)
  const joining = ids.filter((id) => open?.companionIds.includes(id))
  const { fight, reports } = game.join ? yield* game.join(joining) : { fight: before, reports: [] }
  const names = fightersOf(fight, joining).map(({ name }) => name)
  const report = fightReport(
    fightersOf(fight, [open?.figureId ?? '', ...joining]),
    msg('echo.log.joined', { names }),
  )
  return { fight: withEcho(fight, game, grown).fight, reports: [report, ...reports] }
}

export function planSweep<F extends Fight>(
  fight: F,
  game: GameEcho<F>,
  echo: Echo,
  ids: readonly string[],
): FightPlan<F> {
  return planned(fight, msg('echo.log.group'), { play: () => sweepIn(fight, game, echo, ids) })
}

/** Those of ECHO's figures whose turn it is, and who have no orders yet. */
export function yetToAct<F extends Fight>(fight: F, game: GameEcho<F>): FighterIn<F>[] {
  if (!fight.echo) return []
  const table = tableOf(fight, game)
  const echo = inStepWith(fight.echo, table)
  const open = underWay(echo)
  const undecided = table.figures.filter(({ id, able }) => able && id === open?.figureId && !open.row)
  const ids = [...undecided, ...waiting(echo, table)].map(({ id }) => id)
  return fightersOf(
    fight,
    ids.filter((id) => table.playing?.includes(id) ?? true),
  )
}
