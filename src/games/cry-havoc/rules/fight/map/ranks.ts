import { staffOf } from '@/games/cry-havoc/rules/fight/command'
import { inWall } from '@/games/cry-havoc/rules/fight/links'
import { idsOf, type Arena, type HavocFighter } from '@/games/cry-havoc/rules/fight/state'
import { commandRadius } from '@/games/cry-havoc/rules/scores'
import { fieldOf, type Field, type Placed } from './field'
import { hexesApart, isAhead, SIDE, turned } from './hexes'

const comradesBeside = (field: Field, figure: Placed): Placed[] =>
  field.alliesOf(figure).filter((it) => it.status.unit === figure.status.unit && field.touch(figure, it))

/** The map has it beside none of the others. */
export function standsApart(arena: Arena, figure: HavocFighter, group: readonly HavocFighter[]): boolean {
  const field = fieldOf(arena)
  const [own, ...others] = field?.all(idsOf([figure, ...group.filter((it) => it !== figure)])) ?? []
  return !!field && !!own && others.length > 0 && !others.some((it) => field.touch(own, it))
}

/** The map has it facing as none of the others do. */
export function facesAway(arena: Arena, figure: HavocFighter, group: readonly HavocFighter[]): boolean {
  const [own, ...others] = fieldOf(arena)?.all(idsOf([figure, ...group.filter((it) => it !== figure)])) ?? []
  return !!own && others.length > 0 && !others.some(({ at }) => at.facing === own.at.facing)
}

export const isAtWallEnd = (field: Field, figure: Placed): boolean =>
  inWall(figure) && comradesBeside(field, figure).filter(inWall).length <= 1

/** A straight rank zigzags over hexes, so only a declared second rank counts on all three rear hexes. */
export const hasRankBehind = (field: Field, figure: Placed): boolean =>
  comradesBeside(field, figure).some(
    ({ status, at }) =>
      (figure.status.formation !== null || (figure.status.braced && status.braced)) &&
      isAhead(
        { ...figure.at, facing: turned(figure.at.facing, 3) },
        at,
        status.secondRank && inWall(figure) ? 2 * SIDE : 0,
      ),
  )

export const isOutflanked = (figure: Placed, by: Placed): boolean => !isAhead(figure.at, by.at)

/** Its musician and standard bearer are within the radius that the leader has alone (État-major). */
export function isStaffGathered(field: Field, sideId: string): boolean {
  const { fight, rules } = field.arena
  const [leader, ...others] = staffOf(fight, sideId).flatMap((it) => field.placed(it) ?? [])
  const radius = leader && commandRadius({ sheet: leader.sheet, rules })?.value
  return !leader || others.every(({ at }) => hexesApart(leader.at, at) <= (radius ?? 0))
}

/** In hexes. Undefined for a figure that commands nobody. */
export function radiusOf(field: Field, { id, sheet, sideId }: Placed): number | undefined {
  const { fight, rules } = field.arena
  const hasStaff = staffOf(fight, sideId)[0]?.id === id && isStaffGathered(field, sideId)
  return commandRadius({ sheet, rules }, hasStaff)?.value
}

export const commands = (field: Field, leader: Placed, { at }: Placed): boolean =>
  hexesApart(leader.at, at) <= (radiusOf(field, leader) ?? -1)
