import type { Fight, FightEntry, Fighter } from './fight'
import type { Game } from './game'
import { isMessage, type Label, type Param } from './message'
import type { Ruleset } from './ruleset'

const PUBLIC_ROLLS = 6

export interface PublicFigure<Words = Label> {
  id: string
  name: string
  portraitId: string | null
  friendly: boolean
  accent: string
  current: boolean
  /** It can no longer fight. */
  out: boolean
  condition: Words[]
  /** Only a player's character has any. */
  pools: { name: Words; current: number; max: number }[]
}

export interface PublicRoll<Words = Label> {
  key: string
  name: string
  title: Words | null
  sides: number
  face: number
  /** Only for a player's character: anyone else's would give its modifier away. */
  total: number | null
  success: boolean | null
}

/** All that the players may know of a fight. Its name is not part of it: "Ambush" would say too much. */
export interface PublicFight<Words = Label> {
  round: number
  over: boolean
  /** In a game of bands, the sides that have a figure in sight. */
  bands?: Words[]
  /** In the order of play. */
  figures: PublicFigure<Words>[]
  /** Newest first. */
  rolls: PublicRoll<Words>[]
}

function someParam(param: Param, test: (leaf: Param) => boolean): boolean {
  if (Array.isArray(param)) return param.some((it) => someParam(it, test))
  if (typeof param === 'number' || !isMessage(param)) return test(param)
  return Object.values(param.params ?? {}).some((it) => someParam(it, test))
}

/** A screen that showed nobody's turn would betray a hidden figure, so the turn before it lingers. */
function apparentTurn(order: string[], current: string[], inSight: Map<string, Fighter>): string[] {
  const visible = current.filter((id) => inSight.has(id))
  const [first] = current
  if (first === undefined || visible.length > 0) return visible
  const earlier = order.slice(0, Math.max(0, order.indexOf(first))).flatMap((id) => inSight.get(id) ?? [])
  const last = earlier.at(-1)
  return earlier
    .filter((it) => it === last || (it.groupId !== null && it.groupId === last?.groupId))
    .map(({ id }) => id)
}

/** What of a fight's log must be kept from the players. */
export interface Discretion {
  isPublic(entry: FightEntry): boolean
  namesHidden(label: Label): boolean
  /** A number in a title may be an enemy's. */
  titleGivesAway(entry: FightEntry): boolean
}

export function discretionOf({ fighters }: Fight): Discretion {
  const inSight = fighters.filter(({ hidden }) => !hidden)
  const idsInSight = new Set(inSight.map(({ id }) => id))
  const heroIds = new Set(fighters.flatMap(({ id, hero }) => (hero ? id : [])))
  const namesInSight = new Set(inSight.map(({ name }) => name))
  const secretNames = new Set<unknown>(
    fighters.map(({ name }) => name).filter((name) => !namesInSight.has(name)),
  )
  const namesHidden = (label: Label): boolean => someParam(label, (it) => secretNames.has(it))
  return {
    namesHidden,
    isPublic: ({ secret, fighterIds, title }) =>
      !secret && fighterIds.every((id) => idsInSight.has(id)) && !namesHidden(title),
    titleGivesAway: ({ fighterIds, title }) =>
      fighterIds.some((id) => !heroIds.has(id)) && someParam(title, (it) => typeof it === 'number'),
  }
}

/** An entry's events, its terms and the number to reach are full of the enemy's figures, and never go. */
function publicRolls(fight: Fight, inSight: Map<string, Fighter>, inTheOpen: boolean): PublicRoll[] {
  const { isPublic, titleGivesAway } = discretionOf(fight)
  const entries = fight.log.filter((entry) => entry.roll !== null && isPublic(entry))
  return entries.slice(0, PUBLIC_ROLLS).flatMap((entry, index) => {
    const { roll, title, fighterIds } = entry
    const roller = inSight.get(fighterIds[0] ?? '')
    if (!roll || !roller) return []
    return {
      key: String(entries.length - index),
      name: roller.name,
      title: !inTheOpen && titleGivesAway(entry) ? null : title,
      sides: roll.sides,
      face: roll.face,
      total: inTheOpen || roller.hero ? roll.total : null,
      success: roll.success,
    }
  })
}

/** The only thing that the players' screen is ever given. Null until the fight starts. */
export function publicFight(game: Game, fight: Fight, rules: Ruleset): PublicFight | null {
  if (fight.phase === 'prepared') return null
  const inSight = new Map(fight.fighters.filter(({ hidden }) => !hidden).map((it) => [it.id, it]))
  const { order, current } = game.fights.turnOrder(fight)
  const playing = fight.phase === 'running' ? apparentTurn(order, current, inSight) : []

  function figureOf(fighter: Fighter): PublicFigure {
    const { id, name, portraitId, sideId, hero, sheet } = fighter
    const { accent, figures } = game.glance(sheet, rules)
    const pools = game.columns.flatMap(({ key, short }) => {
      const figure = figures[key]
      return hero && Array.isArray(figure) ? { name: short, current: figure[0], max: figure[1] } : []
    })
    return {
      ...{ id, name, portraitId, accent, pools },
      friendly: fight.sides.some((side) => side.id === sideId && side.friendly),
      current: playing.includes(id),
      out: !game.fights.isFighting(fighter, rules),
      condition: game.fights.condition(fighter, rules),
    }
  }

  return {
    round: fight.round,
    over: fight.phase !== 'running',
    ...(game.bands && {
      bands: fight.sides
        .filter(({ id }) => [...inSight.values()].some(({ sideId }) => sideId === id))
        .map(({ name }) => name),
    }),
    // Reinforcements that have no place yet come last.
    figures: [...new Set([...order, ...inSight.keys()])].flatMap((id) => inSight.get(id) ?? []).map(figureOf),
    // In a miniatures game both sides are players, and profiles are no secret.
    rolls: publicRolls(fight, inSight, game.bands !== undefined),
  }
}
