import { msg } from '@/core/i18n/message'
import type { Tick } from '@/core/explain/ticks'
import type { Rules, TableKey } from '@/games/skirmish/rules/ruleset'
import type { Carried } from '@/games/skirmish/rules/sheet'
import { isShocked, isVehicle } from './figures'
import type { SkirmishFighter } from './state'

type Printed = Extract<TableKey, `shot.${string}` | `melee.${string}`>
/** Two ticks have no amount, since they replace the test. */
export type TickId = Printed | 'blindFire' | 'unconscious'

type Heading = 'range' | 'shooter' | 'attacker' | 'target' | 'targetMove' | 'opponent'
type Listing = Partial<Record<Heading, (TickId | TickId[])[]>>

const MOVED = [
  'shot.moved11',
  'shot.moved21',
  'shot.moved31',
  'shot.moved41',
  'shot.moved51',
  'shot.moved61',
] as const

/** Those in one array exclude each other. */
const SHOT: Listing = {
  range: [['shot.shortRange', 'shot.longRange'], 'shot.longBurst', 'shot.group', 'blindFire'],
  shooter: [
    'shot.fireOrder',
    'shot.silencer',
    'shot.recovered',
    'shot.gasMask',
    'shot.closedTank',
    'shot.shooterSurprised',
  ],
  target: [
    ['shot.veryLarge', 'shot.large', 'shot.small'],
    ['shot.prone', 'shot.diving'],
    'shot.obstacle',
    'shot.targetSurprised',
    'shot.returnFire',
    'shot.ineligible',
  ],
  targetMove: [[...MOVED]],
}
const MELEE: Listing = {
  attacker: [['melee.charging', 'melee.attackerProne'], 'melee.attackerSurprised'],
  opponent: [
    ['unconscious', 'melee.shocked'],
    ['melee.large', 'melee.small'],
    'melee.targetSurprised',
    'melee.obstacle',
    'melee.shield',
    'melee.higher',
    'melee.down',
    'melee.behind',
  ],
}
const BULLETS_ONLY: TickId[] = ['shot.longBurst', 'shot.silencer', 'blindFire']

export type AttackKind = 'shot' | 'shell' | 'melee'

function listTicks(kind: AttackKind, { tables }: Rules): Tick<TickId>[] {
  function tickOf(id: TickId): Omit<Tick<TickId>, 'id'> {
    if (id === 'blindFire') {
      const { value, source } = tables['firing.blindFire']
      return { label: msg('skirmish.tick.blindFire', { value }), source }
    }
    if (id === 'unconscious') return { label: msg('skirmish.tick.unconscious'), source: 'book:Combat' }
    return { label: msg(`skirmish.table.${id}`), amount: tables[id].value, source: tables[id].source }
  }
  const sections = Object.entries(kind === 'melee' ? MELEE : SHOT) as [Heading, (TickId | TickId[])[]][]
  return sections
    .flatMap(([heading, lines]) =>
      lines.flatMap((line) =>
        [line].flat().map((id) => ({
          id,
          ...tickOf(id),
          heading: msg(`skirmish.tick.heading.${heading}`),
          ...(Array.isArray(line) && { group: line.join() }),
        })),
      ),
    )
    .filter(({ id }) => kind !== 'shell' || !BULLETS_ONLY.includes(id))
}

const listed = new WeakMap<Rules, Partial<Record<AttackKind, Tick<TickId>[]>>>()

/** Listed once for a ruleset, since every attack weighed asks for them. */
export function ticksOf(kind: AttackKind, rules: Rules): Tick<TickId>[] {
  const known = listed.get(rules) ?? {}
  listed.set(rules, known)
  return (known[kind] ??= listTicks(kind, rules))
}

const held = (conditions: Partial<Record<TickId, boolean>>): TickId[] =>
  (Object.keys(conditions) as TickId[]).filter((id) => conditions[id])

/** Moves are measured to the half centimetre: anything over 10 is in the first band. @internal */
export function movementTick(cm: number): TickId | undefined {
  return MOVED[Math.min(MOVED.length, Math.ceil(cm / 10) - 1) - 1]
}

/** A passenger moves as its `carrier` does, and is behind it as behind an obstacle. */
function targetTicks(shooter: SkirmishFighter, target: SkirmishFighter, carrier?: SkirmishFighter): TickId[] {
  const { status } = target
  const { acted, moved, speed } = (carrier ?? target).status
  const { size } = target.sheet.profile.entry
  // A vehicle under way is a moving target before its own move too.
  const moving = movementTick(acted.includes('movement') ? moved : Math.max(moved, speed))
  const lying = !isVehicle(target) && status.posture === 'prone'
  return held({
    ...(size !== 'normal' && { [`shot.${size}`]: true }),
    ...(moving && { [moving]: true }),
    'shot.targetSurprised': status.surprised,
    'shot.returnFire': status.shotAt === shooter.id,
    'shot.obstacle': status.cover !== 'none' || carrier !== undefined,
    'shot.prone': lying && !status.dived,
    'shot.diving': lying && status.dived,
  })
}

/** What the fight's own state says of a shot. A distance of 0 was not measured. */
export function knownShotTicks(
  shooter: SkirmishFighter,
  target: SkirmishFighter | undefined,
  { entry, recovered }: Carried,
  distance: number,
  { tables }: Rules,
  carrier?: SkirmishFighter,
): TickId[] {
  const { status } = shooter
  const short = distance > 0 && distance <= tables['firing.shortRange'].value
  const own = held({
    'shot.shortRange': short,
    'shot.longRange': !short && entry.longRange > 0 && distance > entry.longRange,
    'shot.fireOrder': status.order === 'fire',
    'shot.silencer': entry.category === 'firearm' && entry.silenced,
    'shot.recovered': recovered,
    'shot.gasMask': status.gasMask,
    'shot.closedTank': isVehicle(shooter) && status.closed,
    'shot.shooterSurprised': status.surprised,
  })
  return target ? [...own, ...targetTicks(shooter, target, carrier)] : own
}

export function knownMeleeTicks({ status }: SkirmishFighter, target: SkirmishFighter | undefined): TickId[] {
  const size = target?.sheet.profile.entry.size
  return held({
    'melee.charging': status.ran && status.posture !== 'prone',
    'melee.attackerProne': status.posture === 'prone',
    'melee.attackerSurprised': status.surprised,
    ...(target && {
      unconscious: target.sheet.state.condition !== 'conscious',
      'melee.shocked': isShocked(target),
      'melee.large': size === 'large' || size === 'veryLarge',
      'melee.small': size === 'small',
      'melee.targetSurprised': target.status.surprised,
      'melee.obstacle': target.status.cover !== 'none',
      'melee.down': target.status.posture !== 'standing',
    }),
  })
}
