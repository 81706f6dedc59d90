import { bringTo, term, type Explained, type Term } from '@/core/explain/explained'
import type { RuleEvent } from '@/core/dice/log'
import { msg, type Label } from '@/core/i18n/message'
import type { Step } from '@/core/dice/step'
import { tickedTerms, type Tick } from '@/core/explain/ticks'
import { planned } from '@/core/action/plan'
import type { Weapon } from '@/games/cry-havoc/rules/entries'
import {
  carries,
  isElite,
  isMounted,
  isPerson,
  missileWeapons,
  profileOf,
} from '@/games/cry-havoc/rules/figure'
import type { Rules, TableKey } from '@/games/cry-havoc/rules/ruleset'
import { concluded } from './aftermath'
import { isSwarm } from './engagement'
import { BLOWS, CASUALTIES, chanceAmong, fateOf, inflict, outcomeOf, type Harm } from './harm'
import { interruptLoading, inWall, stepOutOfWall } from './links'
import { attackUnmet } from './melee-checks'
import {
  absent,
  broken,
  d10,
  FACES,
  figureTerm,
  cannot,
  lacking,
  listed,
  numberOf,
  overFaces,
  rolled,
  tickOf,
  userTerm,
  type HavocMove,
  type HavocPlan,
} from './plan'
import { cellAt, MISSILE_COLUMNS, resultsIn, type Cell, type Result, type ResultTable } from './results'
import { MoveBuilder } from './move-builder'
import { figuresIn, playingSide, isOnTable, type Arena, type HavocFighter, type HavocFight } from './state'
import { BOOK, reminder, words } from './words'

export const RANGES = ['short', 'medium', 'long'] as const
export type Range = (typeof RANGES)[number]

export type ShotTick =
  | 'indirect'
  | 'moving'
  | 'aimed'
  | 'behindAlly'
  | 'overKneeling'
  | 'onAxis'
  | 'outOfView'
  | 'notNearest'
  | 'directed'
  | 'flank'
  | 'wallEnd'
  | 'fire'

export interface Shot {
  shooterId: string | null
  targetId: string | null
  /** Among the shooter's missile weapons. Past the last one, it throws a stone. */
  weapon: number
  range: Range
  ticks: readonly ShotTick[]
  /** The user's own die modifier. */
  extra: number
  /** The result read on the user's own table, in place of the app's roll. */
  read: Result | null
  /** What the map gives a target, by its id, in place of the cover that is set on it. */
  covers?: Record<string, Term>
}

export function shotOf(shooterId: string | null, targetId: string | null, rest: Partial<Shot> = {}): Shot {
  return { shooterId, targetId, weapon: 0, range: 'short', ticks: [], extra: 0, read: null, ...rest }
}

/** Anyone with hands can throw a stone. */
export const missilesOf = ({ sheet }: HavocFighter): Label[] =>
  listed<Label>(...missileWeapons(sheet).map(({ name }) => name), isPerson(sheet) && words('shot.stone'))

export function missileColumn(weapon?: Weapon): number {
  const light = !weapon || weapon.category === 'thrown'
  return MISSILE_COLUMNS.indexOf(weapon?.heavyDamage ? 'heavy' : light ? 'light' : 'medium')
}

const missileTable = ({ sheet }: HavocFighter): ResultTable =>
  isMounted(sheet) ? 'missileMounted' : 'missile'

/** A wall's cover takes the place of any lesser one. */
export function coverTerms(target: HavocFighter, rules: Rules, flank: boolean, onMap?: Term): Term[] {
  const { cover, posture, formation } = target.status
  const ground = onMap ?? term(words('term.cover'), cover, 'user')
  const terms = listed(
    ground.amount > 0 && ground,
    posture === 'kneeling' && figureTerm(rules, 'shot.kneeling'),
  )
  if (flank || (formation !== 'shieldWall' && formation !== 'spearWall')) return terms
  const byTable = formation === 'spearWall' && rules.options.spearWallCoverFromTable
  const wall = figureTerm(rules, byTable ? 'shot.spearWall' : 'shot.wall')
  const gain = bringTo(wall.amount, terms, wall.label, wall.source)
  return gain.amount > 0 ? [...terms, gain] : terms
}

export function armourTerm({ sheet }: HavocFighter, rules: Rules): Term | false {
  const { armour } = profileOf(sheet)
  return (
    armour !== 'none' && { ...figureTerm(rules, `shot.${armour}`), label: msg(`cry-havoc.armour.${armour}`) }
  )
}

export const rangeTerm = (range: Range, rules: Rules): Term | false =>
  range !== 'short' && figureTerm(rules, `shot.${range}`)

/** What the shooter brings to any shot. */
export function shooterTerms({ sheet }: HavocFighter, rules: Rules): Term[] {
  const { marksmanship } = sheet.build
  return listed(
    marksmanship !== 0 && term(words('term.marksmanship'), marksmanship, BOOK.marksmanship),
    sheet.state.tired && figureTerm(rules, 'shot.tired'),
    sheet.state.health === 'wounded' && figureTerm(rules, 'shot.wounded'),
  )
}

const phaseOf = (fight: HavocFight, { sideId }: HavocFighter): 'offensive' | 'defensive' =>
  playingSide(fight) === sideId ? 'offensive' : 'defensive'

/** What stops a figure from loosing this weapon now, alone or in a volley. */
export function loosingUnmet({ fight }: Arena, shooter: HavocFighter, weapon?: Weapon): Label[] {
  const { shots, loaderId, posture, rallying } = shooter.status
  const phase = phaseOf(fight, shooter)
  const spent = weapon?.category === 'crossbow' && (loaderId ? shots.includes(phase) : shots.length > 0)
  const only = (holds: boolean): HavocFighter[] => (holds ? [shooter] : [])
  return [
    ...broken(loaderId ? 'alreadyShot' : 'unloaded', only(spent)),
    ...broken('hasShot', only(shooter.status.hasShot && !spent)),
    ...broken('kneelingThrow', only(weapon?.category === 'thrown' && posture === 'kneeling')),
    ...broken('rallying', only(rallying && phase === 'offensive')),
    ...broken('bound', only(shooter.status.captivity === 'escaped')),
    ...broken('duelShot', only(fight.flow.duel !== null)),
  ]
}

export function loose(
  builder: MoveBuilder,
  shooter: HavocFighter,
  weapon: Weapon | undefined,
  atEnd: boolean,
): void {
  builder.mark(shooter, { hasShot: true })
  stepOutOfWall(builder, shooter, atEnd)
  if (builder.fight.fighters.some(({ status }) => status.loaderId === shooter.id))
    interruptLoading(builder, shooter)
  if (weapon?.category !== 'crossbow') return
  builder.mark(shooter, { shots: [...new Set([...shooter.status.shots, phaseOf(builder.fight, shooter)])] })
}

/** Regulars and irregulars take the most threatening target, unless they are Elite. */
const followsPriority = ({ sheet }: HavocFighter, rules: Rules): boolean =>
  ['regular', 'irregular'].includes(profileOf(sheet).status) && !isElite({ sheet, rules })

/** What the user can state of this shot. An amount is added to the die. */
export function shotTicks({ fight, rules }: Arena, shot: Shot): Tick<ShotTick>[] {
  const [[shooter], [target]] = [figuresIn(fight, [shot.shooterId]), figuresIn(fight, [shot.targetId])]
  if (!shooter || !target) return []
  const onDie = (id: ShotTick, key: TableKey): Tick<ShotTick> =>
    tickOf(id, rules.tables[key].source, { amount: rules.tables[key].value, heading: words('number.die') })
  const plain = (id: ShotTick, source: Tick['source']): Tick<ShotTick> =>
    tickOf(id, source, { heading: words('heading.situation') })
  const bound = followsPriority(shooter, rules)
  const postures = fight.fighters
    .filter((it) => it.sideId === shooter.sideId && it !== shooter && isOnTable(it))
    .map(({ status }) => status.posture)
  const kneels = postures.includes('kneeling')
  const screens = !kneels || postures.includes('standing')
  return listed(
    onDie('indirect', 'shot.indirect'),
    !target.status.immobilised && onDie('moving', 'shot.moving'),
    onDie('aimed', 'shot.aimed'),
    screens && { ...plain('behindAlly', BOOK.ranks), ...(kneels && { group: 'ally' }) },
    kneels && { ...plain('overKneeling', BOOK.kneel), group: 'ally' },
    screens && shot.ticks.includes('behindAlly') && plain('onAxis', BOOK.ranks),
    isMounted(shooter.sheet) && plain('outOfView', BOOK.view),
    bound && plain('notNearest', BOOK.priority),
    bound && shot.ticks.includes('notNearest') && plain('directed', BOOK.priority),
    (target.status.formation === 'shieldWall' || target.status.formation === 'spearWall') &&
      plain('flank', BOOK.shieldWall),
    inWall(shooter) && plain('wallEnd', BOOK.shieldWall),
    isSwarm(target) && plain('fire', BOOK.swarm),
  )
}

interface Aim extends Arena {
  shot: Shot
  shooter: HavocFighter
  target: HavocFighter
  weapon: Weapon | undefined
  has(tick: ShotTick): boolean
}

function dieOf(aim: Aim): Explained {
  const { rules, shot, shooter, target, weapon } = aim
  return numberOf(
    'die',
    'shooting',
    listed(
      rangeTerm(shot.range, rules),
      ...tickedTerms(shotTicks(aim, shot), shot.ticks),
      ...shooterTerms(shooter, rules),
      !weapon && carries(shooter.sheet, 'thrown') && figureTerm(rules, 'shot.trainedThrow'),
      ...coverTerms(target, rules, aim.has('flank'), shot.covers?.[target.id]),
      armourTerm(target, rules),
      target.status.immobilised && figureTerm(rules, 'shot.immobile'),
      userTerm(shot.extra),
    ),
  )
}

function shotUnmet(aim: Aim): Label[] {
  const { rules, shot, shooter, target, weapon, has } = aim
  // A rider shoots over an adjacent ally whatever the weapon.
  const blocked = has('behindAlly') && !has('indirect') && !isMounted(shooter.sheet)
  const thrown = !weapon || weapon.category === 'thrown'
  return [
    ...attackUnmet(aim, [shooter], [target], has('fire')),
    ...loosingUnmet(aim, shooter, weapon),
    ...lacking('aimedShot', has('aimed') ? [shooter] : [], rules),
    ...listed(
      has('aimed') &&
        carries(shooter.sheet, 'crossbow') &&
        weapon?.category !== 'crossbow' &&
        words('unmet.aimedWeapon'),
      has('indirect') && shot.range === 'short' && words('unmet.indirectShort'),
      blocked && thrown && words('unmet.thrownBehind'),
      blocked && !thrown && !has('onAxis') && words('unmet.offAxis'),
      has('outOfView') && words('unmet.outOfView'),
      has('notNearest') && !has('directed') && words('unmet.priority'),
    ),
  ]
}

function shotReminders({ rules, shooter, weapon, has }: Aim): RuleEvent[] {
  const { sheet, status } = shooter
  return listed(
    followsPriority(shooter, rules) && reminder('priority', BOOK.priority),
    isMounted(sheet) && reminder('view', BOOK.view),
    has('aimed') && reminder('aimed', BOOK.aimed),
    has('behindAlly') && reminder('ranks', BOOK.ranks),
    has('overKneeling') && reminder('overKneeling', BOOK.kneel),
    weapon?.category === 'crossbow' && status.loaderId !== null && reminder('loader', BOOK.loader),
    inWall(shooter) && reminder('breaksWall', BOOK.shieldWall),
  )
}

export interface ShotPlan extends HavocPlan {
  /** Missing when the shot is impossible. */
  reading?: { table: ResultTable; column: number; die: Explained }
  /** The chance that the target is stunned, wounded or killed. */
  casualtyChance?: number
  /** What each face of the die does to the target. */
  harms?: Harm[]
}

export function planShot(arena: Arena, shot: Shot): ShotPlan {
  const { fight, rules } = arena
  const [[shooter], [target]] = [figuresIn(fight, [shot.shooterId]), figuresIn(fight, [shot.targetId])]
  if (!shooter || !target) return cannot(arena, 'chooseShot')
  const gone = absent(arena, [shooter, target])
  if (gone) return gone
  if (shooter === target) return cannot(arena, 'bothSides')
  const missile = missilesOf(shooter)[shot.weapon]
  if (!missile) return cannot(arena, 'noMissile', { name: shooter.name })
  const table = missileTable(target)
  const { read } = shot
  if (read && !resultsIn(table).includes(read)) return cannot(arena, 'notOnTable', { code: read })

  const offered = shotTicks(arena, shot).map(({ id }) => id)
  const weapon = missileWeapons(shooter.sheet)[shot.weapon]
  const has = (tick: ShotTick): boolean => shot.ticks.includes(tick) && offered.includes(tick)
  const aim: Aim = { fight, rules, shot, shooter, target, weapon, has }
  const [die, column] = [dieOf(aim), missileColumn(weapon)]
  const cellOf = (face: number): Omit<Cell, 'row'> =>
    read ? { result: read, source: 'user' } : cellAt(rules, table, column, face + die.value)
  const title = words('title.attack', { action: missile, targets: target.name })

  function* play({ shooter, target }: Aim): Step<HavocMove> {
    const builder = new MoveBuilder(arena)
    const face = read ? null : yield* d10(title)
    const { result, source } = cellOf(face ?? 0)
    builder.report(title, [shooter, target], face === null ? null : rolled(face, die))
    builder.tell(null, 'shot', source, {
      range: words(`range.${shot.range}`),
      result: words(`result.${result}`),
    })
    loose(builder, shooter, weapon, has('wallEnd'))
    yield* inflict(builder, target, BLOWS[result], source, shooter)
    return concluded(builder)
  }

  const harms = FACES.map((face) => fateOf(target, BLOWS[cellOf(face).result].harm, rules).harm)
  return {
    ...planned(arena.fight, title, {
      unmet: shotUnmet(aim),
      reminders: shotReminders(aim),
      numbers: [die],
      odds: overFaces((face) => outcomeOf(target, BLOWS[cellOf(face).result], rules)),
      play: () => play(aim),
    }),
    reading: { table, column, die },
    harms,
    casualtyChance: chanceAmong(harms, CASUALTIES),
  }
}
