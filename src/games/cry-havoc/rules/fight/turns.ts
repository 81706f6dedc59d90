import { MAX_FIGHTERS } from '@/core/fight/fight'
import { begun, namesTaken, removeFighter } from '@/core/fight/setup'
import { planOpening } from '@/core/fight/start-and-end'
import { hashOf } from '@/core/data/hash'
import { msg, Refusal, type Label } from '@/core/i18n/message'
import { numbered } from '@/core/i18n/numbering'
import { textIn, type Language } from '@/core/i18n/text'
import { planned } from '@/core/action/plan'
import { animalFigures } from '@/games/cry-havoc/rules/animals'
import type { Sheet, State } from '@/games/cry-havoc/rules/sheet'
import { concluded } from './aftermath'
import { dissolve } from './links'
import type { HavocMove, HavocPlan } from './plan'
import { MoveBuilder } from './move-builder'
import {
  fightRules,
  figuresIn,
  playingSide,
  sidesToPlay,
  type Arena,
  type HavocFighter,
  type HavocFight,
  type Owed,
  type Status,
} from './state'
import { words } from './words'
import { atOnce } from './orders/order'
import { deployed } from '@/core/map/deploy'
import { geometryOf } from '@/core/map/placement'
import { mapRules } from './map/map-rules'

/** The masters whose animals have no counter on the table yet. */
export function mastersWaiting({ fighters }: HavocFight): HavocFighter[] {
  return fighters.filter(
    ({ id, sheet }) =>
      sheet.build.animals.length > 0 && !fighters.some(({ status }) => status.masterId === id),
  )
}

/** Gives each master's animals their own counters, after it in the list. */
function withAnimals(fight: HavocFight, language: Language): HavocFight {
  const kept = mastersWaiting(fight).flatMap((master) =>
    animalFigures(master.sheet).map((it) => ({ ...it, master })),
  )
  const names = numbered(
    kept.map(({ name }) => textIn(name, language)),
    namesTaken(fight),
  )
  const animals = kept.map(({ sheet, master: { id, sideId, hidden, groupId } }, index): HavocFighter => ({
    ...{ id: hashOf([id, fight.steps, index]), name: names[index] ?? '', sideId, hidden, groupId, sheet },
    ...{ characterId: null, portraitId: null, hero: false },
    status: { ...fightRules.newStatus(), masterId: id },
  }))
  const fighters = fight.fighters.flatMap((it) => [
    it,
    ...animals.filter(({ status }) => status.masterId === it.id),
  ])
  const opening = fight.phase === 'prepared' ? fight.opening : [...fight.opening, ...animals]
  if (Math.max(fighters.length, opening.length) > MAX_FIGHTERS)
    throw new Refusal(msg('fight.tooMany', { max: MAX_FIGHTERS }))
  return mastersWaiting(fight).reduce(besideMaster, { ...fight, fighters, opening })
}

/** On a map, its animals take the hexes around it. */
function besideMaster(fight: HavocFight, { id, place }: HavocFighter): HavocFight {
  const [geometry, animals] = [
    geometryOf(fight),
    fight.fighters.filter(({ status }) => status.masterId === id),
  ]
  return geometry && place
    ? deployed(fight, geometry, animals, place, ({ sheet }) => mapRules.radiusOf(sheet as Sheet))
    : fight
}

export function planStart({ fight, rules }: Arena, language: Language): HavocPlan {
  return planOpening(fight, () => {
    const builder = new MoveBuilder({ fight: begun(withAnimals(fight, language)), rules })
    builder.report(msg('board.started'), [])
    return concluded(builder)
  })
}

/** For the animals of masters who came as reinforcements. */
export function planRelease({ fight }: Arena, language: Language): HavocPlan {
  return planned<HavocFight, HavocMove>(fight, words('screen.release'), {
    play: () => ({ fight: withAnimals(fight, language), reports: [] }),
  })
}

/** A plan that takes no die, breaks no rule, and is logged under its title. */
function planPlain(
  arena: Arena,
  title: Label,
  figures: readonly HavocFighter[],
  act: (builder: MoveBuilder) => void,
): HavocPlan {
  return planned(arena.fight, title, { play: atOnce({ ...arena, title, actors: figures }, act) })
}

function openTurn(builder: MoveBuilder, figure: HavocFighter): void {
  const { posture, loaderId, shots } = figure.status
  const reloads = posture !== 'kneeling' || loaderId !== null
  builder.mark(figure, { ferocious: false, harassing: false, shots: reloads ? [] : shots })
  if (figure.status.march) builder.mark(figure, { march: undefined })
}

function openTurns(builder: MoveBuilder, sideId?: string): void {
  for (const figure of builder.fight.fighters) {
    if (figure.status.blows > 0 || figure.status.hasShot) builder.mark(figure, { blows: 0, hasShot: false })
    if (figure.sideId === sideId) openTurn(builder, figure)
  }
}

/** Opens the turn of the next side, in the next round once every side has played. */
export function passTurn(builder: MoveBuilder): void {
  builder.setFlow({ sideId: null })
  if (sidesToPlay(builder.fight).length === 0) {
    builder.fight = { ...builder.fight, round: builder.fight.round + 1 }
    builder.setFlow({ played: [] })
  }
  openTurns(builder, playingSide(builder.fight))
}

export const sideName = ({ fight }: Arena, sideId?: string): Label =>
  fight.sides.find(({ id }) => id === sideId)?.name ?? ''

/** Gives the turn to a side out of order, as an initiative roll may. */
export function planGiveTurn(arena: Arena, sideId: string): HavocPlan {
  return planPlain(arena, words('title.turnOf', { side: sideName(arena, sideId) }), [], (builder) => {
    builder.setFlow({ sideId })
    openTurns(builder, sideId)
  })
}

/** Passes over a test. A formation that gave ground and makes none is broken. */
export function planWaive(arena: Arena, owed: Owed): HavocPlan {
  const figures = figuresIn(arena.fight, owed.ids)
  return planPlain(
    arena,
    words('title.waived', { test: words(`order.${owed.kind}`) }),
    figures,
    (builder) => {
      builder.setFlow({ owed: arena.fight.flow.owed.filter((it) => it !== owed) })
      if (owed.kind === 'retreat') for (const figure of figures) dissolve(builder, figure)
    },
  )
}

/** Sets any state by hand. What would follow from a die follows from this too. */
export function planByHand(
  arena: Arena,
  ids: readonly string[],
  title: Label,
  status: Partial<Status>,
  state: Partial<State> = {},
): HavocPlan {
  const figures = figuresIn(arena.fight, ids)
  const unguarded = status.captivity && status.captivity !== 'held' ? { guardIds: [], untiedIn: [] } : {}
  return planPlain(arena, title, figures, (builder) => {
    for (const figure of figures) {
      builder.mark(figure, { ...status, ...unguarded })
      if (Object.keys(state).length > 0) builder.turnCounter(figure, state)
      builder.tell(figure, 'byHand', 'user')
    }
  })
}

/** It runs off the edge of the map. */
export function planLeaving(arena: Arena, id: string): HavocPlan {
  const figures = figuresIn(arena.fight, [id])
  return planPlain(arena, words('mark.gone'), figures, (builder) =>
    figures.forEach((it) => builder.mark(it, { gone: true })),
  )
}

/** It leaves the table, with all that follows from that, and then the list. A side left empty gives up its turn. */
export function planRemoval(arena: Arena, id: string): HavocPlan {
  const title = msg('fight.removeFighter')
  const actors = figuresIn(arena.fight, [id])
  const leave = atOnce({ ...arena, title, actors }, (builder) =>
    actors.forEach((it) => builder.mark(it, { gone: true })),
  )
  return planned<HavocFight, HavocMove>(arena.fight, title, {
    play() {
      const { fight, reports } = leave()
      const builder = new MoveBuilder({ ...arena, fight: removeFighter(fight, id) })
      if (!builder.fight.fighters.some(({ sideId }) => sideId === playingSide(fight))) passTurn(builder)
      return { fight: builder.fight, reports }
    },
  })
}
