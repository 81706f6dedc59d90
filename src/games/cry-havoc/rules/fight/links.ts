import { msg } from '@/core/i18n/message'
import { bondWith, type Bond } from '@/games/cry-havoc/rules/animals'
import { profileOf } from '@/games/cry-havoc/rules/figure'
import type { MoveBuilder } from './move-builder'
import { figuresIn, isOnTable, type HavocFighter, type HavocFight } from './state'
import { BOOK } from './words'

export const masterOf = (fight: HavocFight, { status }: HavocFighter): HavocFighter | undefined =>
  figuresIn(fight, [status.masterId])[0]

export function bondOf(fight: HavocFight, animal: HavocFighter): Bond | null {
  const master = masterOf(fight, animal)
  return master ? bondWith(master.sheet, profileOf(animal.sheet)) : null
}

export const animalsOf = (fight: HavocFight, master: HavocFighter, bond: Bond): HavocFighter[] =>
  fight.fighters.filter(
    (it) => it.status.masterId === master.id && isOnTable(it) && bondOf(fight, it) === bond,
  )

export const unitOf = ({ fighters }: HavocFight, { status }: HavocFighter): HavocFighter[] =>
  fighters.filter((it) => status.formation !== null && it.status.unit === status.unit)

export const inWall = ({ status }: HavocFighter): boolean =>
  (status.formation === 'shieldWall' || status.formation === 'spearWall') && !status.secondRank

export function leaveFormation(builder: MoveBuilder, figure: HavocFighter): void {
  builder.mark(figure, { formation: null, unit: null, secondRank: false })
}

export function dissolve(builder: MoveBuilder, member: HavocFighter): void {
  const figure = builder.now(member)
  const { formation } = figure.status
  if (!formation) return
  const members = unitOf(builder.fight, figure)
  for (const it of members) leaveFormation(builder, it)
  builder.settle('retreat', members)
  builder.tell(null, 'dissolved', BOOK[formation], { formation: msg(`cry-havoc.formation.${formation}`) })
}

/** One who shoots or fights from a wall breaks all of it, unless it stood at an end. */
export function stepOutOfWall(builder: MoveBuilder, figure: HavocFighter, atEnd: boolean): void {
  if (!inWall(builder.now(figure))) return
  if (!atEnd) return dissolve(builder, figure)
  leaveFormation(builder, figure)
  builder.tell(figure, 'leftFormation', BOOK.shieldWall)
}

/** Parts a crossbowman from his loader, whichever of the two this is. */
export function interruptLoading(builder: MoveBuilder, { id }: HavocFighter): void {
  for (const shooter of builder.fight.fighters) {
    const { loaderId } = shooter.status
    if (loaderId === null || (shooter.id !== id && loaderId !== id)) continue
    builder.mark(shooter, { loaderId: null })
    builder.tell(shooter, 'loaderLost', BOOK.loader)
  }
}

/** A prisoner gets away with its last guard. */
export function dropGuard(builder: MoveBuilder, { id }: HavocFighter): void {
  for (const prisoner of builder.fight.fighters.filter(({ status }) => status.guardIds.includes(id))) {
    const guardIds = prisoner.status.guardIds.filter((it) => it !== id)
    const escapes = guardIds.length === 0 && isOnTable(prisoner)
    builder.mark(prisoner, escapes ? { guardIds, captivity: 'escaped' } : { guardIds })
    if (escapes) builder.tell(prisoner, 'escaped', BOOK.escape)
  }
}
