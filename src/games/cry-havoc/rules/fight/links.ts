import { msg } from '@/core/i18n/message'
import { bondWith, type Bond } from '@/games/cry-havoc/rules/animals'
import { profileOf } from '@/games/cry-havoc/rules/figure'
import type { Scene } from './scene'
import { figuresIn, isOnTable, type Figure, type HavocFight } from './state'
import { BOOK } from './words'

export const masterOf = (fight: HavocFight, { status }: Figure): Figure | undefined =>
  figuresIn(fight, [status.masterId])[0]

export function bondOf(fight: HavocFight, animal: Figure): Bond | null {
  const master = masterOf(fight, animal)
  return master ? bondWith(master.sheet, profileOf(animal.sheet)) : null
}

export const animalsOf = (fight: HavocFight, master: Figure, bond: Bond): Figure[] =>
  fight.fighters.filter(
    (it) => it.status.masterId === master.id && isOnTable(it) && bondOf(fight, it) === bond,
  )

export const unitOf = ({ fighters }: HavocFight, { status }: Figure): Figure[] =>
  fighters.filter((it) => status.formation !== null && it.status.unit === status.unit)

export const inWall = ({ status }: Figure): boolean =>
  (status.formation === 'shieldWall' || status.formation === 'spearWall') && !status.secondRank

export function leaveFormation(scene: Scene, figure: Figure): void {
  scene.mark(figure, { formation: null, unit: null, secondRank: false })
}

export function dissolve(scene: Scene, member: Figure): void {
  const figure = scene.now(member)
  const { formation } = figure.status
  if (!formation) return
  const members = unitOf(scene.fight, figure)
  for (const it of members) leaveFormation(scene, it)
  scene.settle('retreat', members)
  scene.tell(null, 'dissolved', BOOK[formation], { formation: msg(`cry-havoc.formation.${formation}`) })
}

/** One who shoots or fights from a wall breaks all of it, unless it stood at an end. */
export function stepOutOfWall(scene: Scene, figure: Figure, atEnd: boolean): void {
  if (!inWall(scene.now(figure))) return
  if (!atEnd) return dissolve(scene, figure)
  leaveFormation(scene, figure)
  scene.tell(figure, 'leftFormation', BOOK.shieldWall)
}

/** Parts a crossbowman from his loader, whichever of the two this is. */
export function interruptLoading(scene: Scene, { id }: Figure): void {
  for (const shooter of scene.fight.fighters) {
    const { loaderId } = shooter.status
    if (loaderId === null || (shooter.id !== id && loaderId !== id)) continue
    scene.mark(shooter, { loaderId: null })
    scene.tell(shooter, 'loaderLost', BOOK.loader)
  }
}

/** A prisoner gets away with its last guard. */
export function dropGuard(scene: Scene, { id }: Figure): void {
  for (const prisoner of scene.fight.fighters.filter(({ status }) => status.guardIds.includes(id))) {
    const guardIds = prisoner.status.guardIds.filter((it) => it !== id)
    const escapes = guardIds.length === 0 && isOnTable(prisoner)
    scene.mark(prisoner, escapes ? { guardIds, captivity: 'escaped' } : { guardIds })
    if (escapes) scene.tell(prisoner, 'escaped', BOOK.escape)
  }
}
