// What an attack does beyond its own targets.
import { relabelled, type Step } from '@/core/dice/step'
import { withFighter, type FightReport } from '@/core/fight/fight'
import { fighterOf, fightReport } from '@/core/fight/fighters'
import { msg } from '@/core/i18n/message'
import type { MapInPlay } from '@/core/map/in-play'
import { caughtAt, scatter } from '@/games/halo/rules/fight/map/areas'
import { lineOfFire } from '@/games/halo/rules/fight/map/line-of-fire'
import type { Arena, HaloFight, HaloFighter, HaloMove } from '@/games/halo/rules/fight/state'
import { weaponName, weaponOf, type DeclaredAttack } from './attack'
import { exchangeOf } from './exchange'
import { targetIn, type Situation } from './orders'
import { aftermath, strikeStrays, type Amendments, type AttackResult } from './resolve'

interface Burst {
  blast?: MapInPlay['blast']
  /** Caught only because it went astray. Their strikes follow those of the targets. */
  strays: HaloFighter[]
  reports: FightReport[]
}

/** Where a blast on the map goes off: at its point, unless it hit nobody there (H177). Adds to `result`. */
export function* burst(
  fight: HaloFight,
  order: DeclaredAttack,
  { attacker, attack, figures }: Situation,
  result: AttackResult,
  arena: Arena,
  amendments?: Amendments,
): Step<Burst> {
  const { rules } = arena
  const radius = weaponOf(attacker.sheet, order)?.entry.blastRadius ?? 0
  const line = radius > 0 && lineOfFire(fight, order, rules)
  if (!line) return { strays: [], reports: [] }
  if (result.strikes.some(({ verdict }) => verdict !== 'miss'))
    return { blast: { x: line.to.x, y: line.to.y, radius }, strays: [], reports: [] }

  const { landing, event } = yield* scatter(fight, line.to, rules)
  const strays = caughtAt(fight, landing, radius)
    .filter((it) => !figures.some(({ id }) => id === it.id))
    .map((it) => (it.id === attacker.id ? attacker : it))
  const targets = strays.map((it) => ({
    ...targetIn(fight, attacker.id, it, rules, landing),
    ...{ bystander: true, self: it === attacker },
  }))
  yield* strikeStrays(result, attacker.sheet, attack, targets, arena, amendments)
  const title = msg('halo.map.stray', { weapon: weaponName(attacker.sheet, order) })
  return { blast: { ...landing, radius }, strays, reports: [fightReport([attacker], title, [event])] }
}

/** Suppressing fire pins those around its target as it pins the target, and wounds none of them (H178). */
export function* pinAround(
  start: HaloFight,
  { attacker, attack, suppressed }: Situation,
  arena: Arena,
): Step<HaloMove> {
  const { rules } = arena
  let fight = start
  const reports: FightReport[] = []
  for (const figure of suppressed.map(({ id }) => fighterOf(start, id))) {
    const { id, name } = figure
    const { blow } = exchangeOf(
      { sheet: attacker.sheet, rules },
      attack,
      targetIn(start, attacker.id, figure, rules),
    )
    const step = aftermath({ sheet: figure.sheet, events: [], dealt: 0, tests: [] }, blow, 'miss', arena)
    const { sheet, events } = yield* relabelled(step, (purpose) =>
      msg('halo.attack.die.of', { purpose, name }),
    )
    fight = withFighter(fight, id, { sheet })
    if (events.length > 0)
      reports.push(fightReport([attacker, figure], msg('halo.map.underFire', { name }), events))
  }
  return { fight, reports }
}
