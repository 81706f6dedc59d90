import type { Hex } from '@/core/map/grid'
import { withPlace } from '@/core/map/placement'
import type { Engagement } from '@/games/cry-havoc/rules/fight/engagement'
import type { MoveBuilder } from '@/games/cry-havoc/rules/fight/move-builder'
import { isActive, type HavocFighter } from '@/games/cry-havoc/rules/fight/state'
import { BOOK } from '@/games/cry-havoc/rules/fight/words'
import { fieldOf, type Field, type Placed } from './field'
import { stepTerms } from './ground'
import { beside, directionTo, SIDE, turned } from './hexes'
import { displaced, marchOf } from './march'

/** A free hex among the three away from an enemy: outside any enemy zone if it can, then straight back. */
export function refugeOf(field: Field, figure: Placed, from: Hex): Hex | undefined {
  if (figure.status.immobilised) return undefined
  const away = directionTo(from, figure.at)
  const free = [0, -1, 1]
    .map((aside) => beside(figure.at, turned(away, aside)))
    .filter(
      (hex) => field.knownTo(figure, field.on(hex)).length === 0 && stepTerms(field, figure, figure.at, hex),
    )
  return free.find((hex) => !field.enemiesOf(figure).some((it) => field.controls(it, hex))) ?? free[0]
}

/** One hex, without turning. An immobilised figure has no MVT, with a map or without. */
export function fallBack(builder: MoveBuilder, target: HavocFighter, by?: HavocFighter): void {
  if (builder.now(target).status.immobilised) return builder.tell(target, 'heldFast', BOOK.immobilised)
  const field = fieldOf(builder)
  const [figure, enemy] = [field?.placed(builder.now(target)), by && field?.placed(builder.now(by))]
  if (!field || !figure || !enemy) return
  const hex = refugeOf(field, figure, enemy.at)
  if (!hex) return builder.tell(target, 'cornered', 'house')
  builder.fight = withPlace(builder.fight, figure.id, {
    ...field.pointOf(hex),
    facing: figure.at.facing * SIDE,
  })
  // The players' log drops a line that names a hidden figure.
  for (const { name } of field.on(hex)) builder.tell(figure, 'runsInto', 'house', { other: name })
  if (figure.status.march) builder.mark(target, { march: displaced(figure.status.march) })
}

/** An attack ends a move, but for a passing charge that goes on, and an advance into the hex that it cleared. */
export function closeMelee(builder: MoveBuilder, it: Engagement, repulsed: boolean): void {
  const [before, after] = [fieldOf(it), fieldOf(builder)]
  if (!before || !after) return
  const defenders = it.defenders.flatMap((figure) => before.placed(figure) ?? [])
  const lostPike = (defender: Placed): boolean =>
    defender.status.pike === 'held' && builder.now(defender).status.pike === 'destroyed'
  for (const figure of it.countering ? it.defenders : it.attackers) {
    const attacker = after.placed(builder.now(figure))
    if (!attacker) continue
    const cleared = defenders.find((defender) => {
      const hex = beside(attacker.at, directionTo(attacker.at, defender.at))
      return (
        (lostPike(defender) || before.touch(attacker, defender)) &&
        after.knownTo(attacker, after.on(hex)).length === 0
      )
    })
    const ridesOn = it.melee.tactic === 'passingCharge' && !repulsed
    const { posture, immobilised } = attacker.status
    const isFree = isActive(attacker) && posture === 'standing' && !immobilised && !figure.status.braced
    const advances = cleared && !ridesOn && !repulsed && !it.countering && isFree
    const { spent, steps, earlier } = marchOf(attacker)
    const advance = advances ? { advance: directionTo(attacker.at, cleared.at) } : {}
    builder.mark(figure, {
      march: { spent, steps, earlier, sequel: ridesOn ? 'ridesOn' : 'halts', ...advance },
    })
    if (advances) builder.tell(figure, 'mayAdvance', lostPike(cleared) ? BOOK.pikes : 'house')
  }
}
