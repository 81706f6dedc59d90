import { isAlive, isPerson } from '@/games/cry-havoc/rules/figure'
import { commanderOf, staffOf } from './command'
import { animalsOf, dissolve, dropGuard, interruptLoading, leaveFormation, unitOf } from './links'
import { valueOf, type HavocMove } from './plan'
import type { Scene } from './scene'
import { figuresIn, hasZoneOfControl, isActive, isFighting, isOnTable, isStunned, type Figure } from './state'
import { BOOK } from './words'

type Became = (holds: (figure: Figure) => boolean) => boolean

const isDead = ({ sheet }: Figure): boolean => !isAlive(sheet)
const isPanicked = ({ status }: Figure): boolean => status.nerve === 'panicked'
const isRouted = ({ status }: Figure): boolean => status.nerve === 'routed'

function upsetAnimals(scene: Scene, master: Figure, became: Became): void {
  const lost = became(isDead) || became(isRouted)
  const shaken = became(isStunned) || became(isPanicked)
  if (!lost && !shaken) return
  const companions = animalsOf(scene.fight, master, 'companion')
  const pack = animalsOf(scene.fight, master, 'huntMaster')
  for (const animal of companions) {
    if (became(isDead)) {
      scene.mark(animal, { frenzied: true })
      scene.tell(animal, 'frenzied', BOOK.companion)
    } else if (master.status.nerve !== 'steady') scene.tell(animal, 'follows', BOOK.companion)
  }
  if (lost) scene.settle('scatter', pack)
  else scene.owe('scatter', master, pack)
  scene.owe('reaction', master, lost ? [...companions, ...pack] : companions)
}

function loseCommander(scene: Scene, figure: Figure, became: Became): void {
  if (!became((it) => !isFighting(it) || isRouted(it))) return
  if (commanderOf(scene.fight, figure.sideId)?.id !== figure.id) return
  const allies = scene.fight.fighters.filter(
    (it) => it.sideId === figure.sideId && it.id !== figure.id && isFighting(it) && isPerson(it.sheet),
  )
  scene.tell(figure, 'commanderLost', BOOK.commander)
  scene.owe('commanderLost', figure, allies)
}

function dropOut(scene: Scene, figure: Figure): void {
  if (scene.now(figure).status.formation) {
    leaveFormation(scene, figure)
    scene.tell(figure, 'leftFormation', BOOK.formations)
  }
  scene.mark(figure, { braced: false, rallying: false, dive: null, clingsTo: null })
  interruptLoading(scene, figure)
  if (!isActive(figure)) dropGuard(scene, figure)
  if (isOnTable(figure)) return
  for (const bird of scene.fight.fighters) {
    if (bird.status.clingsTo === figure.id) scene.mark(bird, { clingsTo: null })
    if (bird.status.dive?.targetId === figure.id) scene.mark(bird, { dive: null })
  }
}

/** Only a formation that has just lost someone is counted, so one formed under strength by overruling stands. */
function dissolveThinned(scene: Scene): void {
  for (const { id } of scene.fight.fighters) {
    const [figure] = figuresIn(scene.fight, [id])
    if (!figure?.status.formation) continue
    const { formation } = figure.status
    const members = unitOf(scene.fight, figure)
    if (members.length >= unitOf(scene.before, figure).length) continue
    const front = members.filter(({ status }) => !status.secondRank).length
    const needed = valueOf(scene.rules, formation === 'pikes' ? 'headcount.pikes' : 'headcount.shieldWall')
    if (front < needed) dissolve(scene, figure)
    else if (formation === 'spearWall' && front === members.length)
      for (const it of members) scene.mark(it, { formation: 'shieldWall' })
  }
}

export function winDuel(scene: Scene, winner: Figure): void {
  scene.setFlow({ duel: null, duelWinners: [...new Set([...scene.fight.flow.duelWinners, winner.sideId])] })
  scene.tell(winner, 'duelWon', BOOK.duel)
}

function endDuel(scene: Scene): void {
  const { duel } = scene.fight.flow
  if (!duel) return
  const [winner, other] = figuresIn(scene.fight, duel).filter((it) => isFighting(it) && !isRouted(it))
  if (!winner) scene.setFlow({ duel: null })
  else if (!other) winDuel(scene, winner)
}

/** Ends an action with all that follows from the states it changed, whether a die or a hand changed them. */
export function concluded(scene: Scene): HavocMove {
  const earlier = new Map(scene.before.fighters.map((it) => [it.id, it]))
  for (const figure of scene.fight.fighters) {
    const before = earlier.get(figure.id)
    if (!before || before === figure) continue
    const became: Became = (holds) => holds(figure) && !holds(before)
    if (
      became((it) => !hasZoneOfControl(it)) ||
      became((it) => !isActive(it)) ||
      became((it) => !isOnTable(it))
    )
      dropOut(scene, figure)
    upsetAnimals(scene, figure, became)
    loseCommander(scene, figure, became)
  }
  dissolveThinned(scene)
  endDuel(scene)
  for (const { id, name } of scene.fight.sides) {
    if (staffOf(scene.before, id).length > 0 && staffOf(scene.fight, id).length === 0)
      scene.tell(null, 'staffLost', BOOK.staff, { side: name })
  }
  return { fight: scene.fight, reports: scene.reports }
}
