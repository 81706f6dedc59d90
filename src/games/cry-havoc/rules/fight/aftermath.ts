import { isAlive, isPerson } from '@/games/cry-havoc/rules/figure'
import { commanderOf, staffOf } from './command'
import { animalsOf, dissolve, dropGuard, interruptLoading, leaveFormation, unitOf } from './links'
import { fieldOf, witnessesOf } from './map/field'
import { valueOf, type HavocMove } from './plan'
import type { MoveBuilder } from './move-builder'
import {
  figuresIn,
  hasZoneOfControl,
  idsOf,
  isActive,
  isFighting,
  isOnTable,
  isStunned,
  type HavocFighter,
} from './state'
import { BOOK } from './words'

type Became = (holds: (figure: HavocFighter) => boolean) => boolean

const isDead = ({ sheet }: HavocFighter): boolean => !isAlive(sheet)
const isPanicked = ({ status }: HavocFighter): boolean => status.nerve === 'panicked'
const isRouted = ({ status }: HavocFighter): boolean => status.nerve === 'routed'

function upsetAnimals(builder: MoveBuilder, master: HavocFighter, became: Became): void {
  const lost = became(isDead) || became(isRouted)
  const shaken = became(isStunned) || became(isPanicked)
  if (!lost && !shaken) return
  const companions = animalsOf(builder.fight, master, 'companion')
  const pack = animalsOf(builder.fight, master, 'huntMaster')
  for (const animal of companions) {
    if (became(isDead)) {
      builder.mark(animal, { frenzied: true })
      builder.tell(animal, 'frenzied', BOOK.companion)
    } else if (master.status.nerve !== 'steady') builder.tell(animal, 'follows', BOOK.companion)
  }
  if (lost) builder.settle('scatter', pack)
  else builder.owe('scatter', master, pack)
  builder.owe('reaction', master, lost ? [...companions, ...pack] : companions)
}

function loseCommander(builder: MoveBuilder, figure: HavocFighter, became: Became): void {
  if (!became((it) => !isFighting(it) || isRouted(it))) return
  if (commanderOf(builder.fight, figure.sideId)?.id !== figure.id) return
  const allies = builder.fight.fighters.filter(
    (it) => it.sideId === figure.sideId && it.id !== figure.id && isFighting(it) && isPerson(it.sheet),
  )
  builder.tell(figure, 'commanderLost', BOOK.commander)
  builder.owe('commanderLost', figure, witnessesOf(builder, figure, allies))
}

function dropOut(builder: MoveBuilder, figure: HavocFighter): void {
  if (builder.now(figure).status.formation) {
    leaveFormation(builder, figure)
    builder.tell(figure, 'leftFormation', 'house')
  }
  builder.mark(figure, { braced: false, rallying: false, dive: null, clingsTo: null })
  interruptLoading(builder, figure)
  if (!isActive(figure)) dropGuard(builder, figure)
  if (isOnTable(figure)) return
  for (const bird of builder.fight.fighters) {
    if (bird.status.clingsTo === figure.id) builder.mark(bird, { clingsTo: null })
    if (bird.status.dive?.targetId === figure.id) builder.mark(bird, { dive: null })
  }
}

/** On the map, those whom a gap has left with too few beside them to be a wall. */
function cutOff(builder: MoveBuilder, members: readonly HavocFighter[], needed: number): HavocFighter[] {
  const field = fieldOf(builder)
  const placed = field?.all(idsOf(members)) ?? []
  return placed.filter((it) => field && field.countJoined(it, placed) < needed)
}

/** Only a formation that has just lost someone is counted, so one formed under strength by overruling stands. */
function dissolveThinned(builder: MoveBuilder): void {
  for (const { id } of builder.fight.fighters) {
    const [figure] = figuresIn(builder.fight, [id])
    if (!figure?.status.formation) continue
    const { formation } = figure.status
    const members = unitOf(builder.fight, figure)
    if (members.length >= unitOf(builder.before, figure).length) continue
    const front = members.filter(({ status }) => !status.secondRank).length
    const needed = valueOf(builder.rules, formation === 'pikes' ? 'headcount.pikes' : 'headcount.shieldWall')
    const loose = formation === 'shieldWall' ? cutOff(builder, members, needed) : []
    if (front - loose.length < needed) dissolve(builder, figure)
    else if (formation === 'spearWall' && front === members.length)
      for (const it of members) builder.mark(it, { formation: 'shieldWall' })
    else
      for (const it of loose) {
        leaveFormation(builder, it)
        builder.tell(it, 'leftFormation', BOOK.shieldWall)
      }
  }
}

export function winDuel(builder: MoveBuilder, winner: HavocFighter): void {
  builder.setFlow({
    duel: null,
    duelWinners: [...new Set([...builder.fight.flow.duelWinners, winner.sideId])],
  })
  builder.tell(winner, 'duelWon', BOOK.duel)
}

function endDuel(builder: MoveBuilder): void {
  const { duel } = builder.fight.flow
  if (!duel) return
  const [winner, other] = figuresIn(builder.fight, duel).filter((it) => isFighting(it) && !isRouted(it))
  if (!winner) builder.setFlow({ duel: null })
  else if (!other) winDuel(builder, winner)
}

/** Ends an action with all that follows from the states it changed, whether a die or a hand changed them. */
export function concluded(builder: MoveBuilder): HavocMove {
  const earlier = new Map(builder.before.fighters.map((it) => [it.id, it]))
  for (const figure of builder.fight.fighters) {
    const before = earlier.get(figure.id)
    if (!before || before === figure) continue
    const became: Became = (holds) => holds(figure) && !holds(before)
    if (
      became((it) => !hasZoneOfControl(it)) ||
      became((it) => !isActive(it)) ||
      became((it) => !isOnTable(it))
    )
      dropOut(builder, figure)
    upsetAnimals(builder, figure, became)
    loseCommander(builder, figure, became)
  }
  dissolveThinned(builder)
  endDuel(builder)
  for (const { id, name } of builder.fight.sides) {
    if (staffOf(builder.before, id).length > 0 && staffOf(builder.fight, id).length === 0)
      builder.tell(null, 'staffLost', BOOK.staff, { side: name })
  }
  return { fight: builder.fight, reports: builder.reports }
}
