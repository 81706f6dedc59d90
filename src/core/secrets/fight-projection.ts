import type { Fight, FightEntry, Fighter } from '@/core/fight/fight'
import { fightersOf, findFighter } from '@/core/fight/fighters'
import { fighterEmblem, type Emblem } from '@/core/emblem/emblem'
import type { Game } from '@/core/game/game'
import { msg, someParam, type Label } from '@/core/i18n/message'
import type { Cleared } from './players-view'
import type { Ruleset } from '@/core/explain/ruleset'

const PUBLIC_ROLLS = 6

export interface PublicFigure<Words = Label> {
  id: string
  name: string
  portraitId: string | null
  emblem: Emblem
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
  /** Shown while nobody is playing. */
  idleWords: Words[]
  figuresTitle: Words
  /** In the order of play. */
  figures: PublicFigure<Words>[]
  /** Newest first. */
  rolls: PublicRoll<Words>[]
}

/** A number in a title may be an enemy's. */
export function titleGivesAway({ fighters }: Fight, { fighterIds, title }: FightEntry): boolean {
  const isHero = (id: string): boolean => fighters.some((it) => it.id === id && it.hero)
  return !fighterIds.every(isHero) && someParam(title, (it) => typeof it === 'number')
}

/** An entry's events, its terms and the number to reach are full of the enemy's figures, and never go. */
function publicRolls(fight: Fight, inTheOpen: boolean): PublicRoll[] {
  const entries = fight.log.filter(({ roll }) => roll !== null)
  return entries.slice(0, PUBLIC_ROLLS).flatMap((entry, index) => {
    const { roll, title, fighterIds } = entry
    const roller = findFighter(fight, fighterIds[0])
    if (!roll || !roller) return []
    return {
      key: String(entries.length - index),
      name: roller.name,
      title: !inTheOpen && titleGivesAway(fight, entry) ? null : title,
      sides: roll.sides,
      face: roll.face,
      total: inTheOpen || roller.hero ? roll.total : null,
      success: roll.success,
    }
  })
}

/** The only thing that the players' screen is ever given. Null until the fight starts. */
export function publicFight(game: Game, fight: Cleared<Fight>, rules: Ruleset): PublicFight | null {
  if (fight.phase === 'prepared') return null
  const { order, current } = game.fights.turnOrder(fight)
  const playing = fight.phase === 'running' ? current : []

  function figureOf(fighter: Fighter): PublicFigure {
    const { id, name, portraitId, sideId, hero, sheet } = fighter
    const { accent, figures } = game.glance(sheet, rules)
    const pools = game.columns.flatMap(({ key, short }) => {
      const figure = figures[key]
      return hero && Array.isArray(figure) ? { name: short, current: figure[0], max: figure[1] } : []
    })
    return {
      ...{ id, name, portraitId, accent, pools },
      emblem: fighterEmblem(game, fighter),
      friendly: fight.sides.some((side) => side.id === sideId && side.friendly),
      current: playing.includes(id),
      out: !game.fights.isFighting(fighter, rules),
      condition: game.fights.condition(fighter, rules),
    }
  }

  return {
    round: fight.round,
    over: fight.phase !== 'running',
    idleWords: game.style.idleWords(fight),
    figuresTitle: msg(game.style.figuresTitle),
    // Reinforcements that have no place yet come last.
    figures: fightersOf(fight, [...new Set([...order, ...fight.fighters.map(({ id }) => id)])]).map(figureOf),
    rolls: publicRolls(fight, game.style.rollsInTheOpen),
  }
}
