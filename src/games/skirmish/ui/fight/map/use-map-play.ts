import { computed, reactive } from 'vue'
import { areEnemies, findFighter } from '@/core/fight/fighters'
import { occupantsOf } from '@/core/fight/seats'
import { msg } from '@/core/i18n/message'
import { geometryOf, placeOf } from '@/core/map/placement'
import { distance, tidy, type Point } from '@/core/map/plane'
import type { Preview } from '@/core/map/preview'
import { fightRules } from '@/games/skirmish/rules/fight/fight-rules'
import { isVehicle } from '@/games/skirmish/rules/fight/figures'
import { impactOf, withImpact, wreckOf } from '@/games/skirmish/rules/fight/map/blasts'
import { sighted } from '@/games/skirmish/rules/fight/map/line-of-fire'
import { withContacts } from '@/games/skirmish/rules/fight/map/measure'
import {
  attackPreview,
  barrels,
  blastPreview,
  paceRings,
  routePreview,
} from '@/games/skirmish/rules/fight/map/previews'
import { driveTo, marchTo, type Route } from '@/games/skirmish/rules/fight/map/route'
import { plainDrive, plainMarch } from '@/games/skirmish/rules/fight/movement'
import { waiting } from '@/games/skirmish/rules/fight/sequence'
import type { SkirmishFight, SkirmishFighter } from '@/games/skirmish/rules/fight/state'
import type { Drafts } from '@/games/skirmish/ui/fight/drafts'
import { useTable } from '@/games/skirmish/ui/fight/use-table'
import type { MapPlay, MapTool } from '@/ui/features/fight/map/play'
import { echoIntent } from '@/ui/features/fight/echo'
import { sidesPlayed } from '@/echo/rules/sides'

/** What the board has open and chosen. */
export interface Board {
  drafts: Drafts
  actor?: SkirmishFighter
  target?: SkirmishFighter
  /** The Blast tab is open. */
  settles: boolean
}

export interface Choices {
  actWith(id: string): void
  /** Null aims at the ground. */
  aimAt(id: string | null): void
}

/** Joins the map to the board's selection and to the open panel. */
export function useMapPlay(board: Board, { actWith, aimAt }: Choices): MapPlay<SkirmishFight> {
  const { fight, rules, edit } = useTable()
  const spotAt = (point: Point): Point => tidy(geometryOf(fight.value)?.onMap(point) ?? point)
  const isDue = (id: string): boolean => waiting(fight.value).some((it) => it.id === id)
  const isToMove = (id: string): boolean => fight.value.flow.phase === 'movement' && isDue(id)
  const blast = computed(() => (board.settles ? fight.value.flow.blasts[0] : undefined))

  const withBarrels = (shown: Preview): Preview => ({
    ...shown,
    marks: [...barrels(fight.value), ...shown.marks],
  })

  function isFoe(id: string): boolean {
    const other = findFighter(fight.value, id)
    return !!board.actor && !!other && areEnemies(fight.value, board.actor, other)
  }

  function attackOn(targetId: string | null, point?: Point): Preview | null {
    const attack = board.drafts.attack?.setup.value.attack
    if (!attack) return null
    const sighting = sighted(fight.value, { ...attack, targetId }, rules.value, { point })
    const shown = attackPreview(fight.value, sighting, rules.value)
    return shown && withBarrels(shown)
  }

  const aiming = computed((): MapTool | null => {
    const [waits, draft] = [blast.value, board.drafts.attack]
    if (waits && !wreckOf(fight.value, waits))
      return {
        hint: msg('skirmish.map.hint.impact'),
        preview: (point) => blastPreview(fight.value, { ...spotAt(point), radius: 0 }, waits.radius),
        pick(point) {
          const seenWith = fight.value.map?.blast?.fighterIds
          edit(msg('skirmish.map.impact'), withImpact(fight.value, spotAt(point), waits.radius, seenWith))
        },
      }
    if (draft?.setup.value.kind !== 'shell' || !board.actor || !placeOf(fight.value, board.actor)) return null
    // The map is showing ECHO's own aim.
    if (echoIntent.value?.figureId === board.actor.id) return null
    return {
      hint: msg('skirmish.map.hint.aim'),
      preview(point) {
        // A token that is pointed at gives its own place, and a click on it aims at the figure.
        const foe = fight.value.fighters.find(
          ({ id, place }) => place && distance(place, point) === 0 && isFoe(id),
        )
        return attackOn(foe?.id ?? null, spotAt(point)) ?? { notes: [], marks: [] }
      },
      pick(point) {
        draft.point.value = spotAt(point)
        aimAt(null)
      },
    }
  })

  function stated(): Preview | null {
    const [{ attack, march }, impact] = [board.drafts, impactOf(fight.value)]
    if (blast.value) return impact && blastPreview(fight.value, impact, blast.value.radius)
    if (attack)
      return attackPreview(
        fight.value,
        { attack: attack.setup.value.attack, facts: attack.facts.value },
        rules.value,
      )
    if (!march || !board.actor || !isToMove(board.actor.id)) return null
    return { notes: [], marks: paceRings(fight.value, board.actor, march(), rules.value) }
  }

  function routeOf(mover: SkirmishFighter, point: Point): Route | null {
    const { march, drive } = mover.id === board.actor?.id ? board.drafts : ({} as Drafts)
    return isVehicle(mover)
      ? driveTo(fight.value, drive?.() ?? plainDrive(mover), point, rules.value)
      : marchTo(fight.value, march?.() ?? plainMarch(mover), point, rules.value)
  }

  return reactive({
    aiming,
    resting: computed(() => withBarrels(stated() ?? { notes: [], marks: [] })),
    actorId: computed(() => board.actor?.id ?? null),
    targetId: computed(() => board.target?.id ?? null),
    select(id: string): void {
      const { actor, drafts } = board
      // An enemy who has yet to act takes over from a soldier who has acted, unless ECHO plays it.
      const aims = actor && (isVehicle(actor) ? !!(drafts.attack ?? drafts.drive) : !!drafts.attack)
      const mayAct =
        isDue(id) && !sidesPlayed(fight.value).includes(findFighter(fight.value, id)?.sideId ?? '')
      const isNext = !!actor && !isDue(actor.id) && mayAct && (!isVehicle(actor) || !drafts.attack)
      if (blast.value || (aims && isFoe(id) && !isNext)) return aimAt(id)
      actWith((isDue(id) ? undefined : occupantsOf(fight.value, id).find((it) => isDue(it.id))?.id) ?? id)
    },
    conditionsOf: (fighter: SkirmishFighter) => fightRules.condition(fighter, rules.value),
    pointAt: (id: string) => (isFoe(id) ? attackOn(id) : null),
    moveTo(id: string, point: Point) {
      const mover = findFighter(fight.value, id)
      const route = mover && isToMove(id) ? routeOf(mover, point) : null
      return route && { plan: route.plan, preview: () => routePreview(route) }
    },
    afterPlacing: withContacts,
  })
}
