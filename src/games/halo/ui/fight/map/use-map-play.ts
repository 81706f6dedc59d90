import { computed, reactive, type Ref } from 'vue'
import { findFighter } from '@/core/fight/fighters'
import { msg } from '@/core/i18n/message'
import { geometryOf, placeOf } from '@/core/map/placement'
import { tidy, type Point } from '@/core/map/plane'
import type { Preview } from '@/core/map/preview'
import { armsOf, attacksWith, isBlast, weaponOf } from '@/games/halo/rules/fight/attack/attack'
import { markAt } from '@/games/halo/rules/fight/map/areas'
import { afterPlacing } from '@/games/halo/rules/fight/map/contact'
import { arcOf, attackPreview, emptyBlastPreview, routePreview } from '@/games/halo/rules/fight/map/previews'
import { routeTo } from '@/games/halo/rules/fight/map/route'
import type { HaloFight, HaloFighter } from '@/games/halo/rules/fight/state'
import type { Speed } from '@/games/halo/rules/vocabulary'
import { useFight } from '@/ui/features/fight/context'
import type { MapPlay, MapTool } from '@/ui/features/fight/map/play'
import { useArena } from '@/games/halo/ui/fight/arena'
import type { Draft } from '@/games/halo/ui/fight/attack/use-order'
import { conditionsOf } from '@/games/halo/ui/fight/tracker/figure-state'
import type { Selection } from '@/games/halo/ui/fight/tracker/use-selection'
import { occupantsOf } from '@/core/fight/seats'
import { moverOf } from '@/games/halo/rules/fight/vehicles/crew'
import { armed } from '@/games/halo/rules/fight/vehicles/mounted'

/** Joins the map to the tracker's selection and to the attack being put together. */
export function useMapPlay(
  selection: Selection,
  draft: () => Draft | undefined,
  speed: Readonly<Ref<Speed | null>>,
  onAimed: () => void,
): MapPlay<HaloFight> {
  const { fight } = useFight('halo')
  const arena = useArena()
  const actor = computed(() => {
    const fighter = findFighter(fight.value, selection.actorId)
    return fighter && placeOf(fight.value, fighter) ? armed(fight.value, fighter.id) : undefined
  })

  function blastAt(attacker: HaloFighter, { way, orderWith }: Draft, point: Point): Preview {
    const order = orderWith(way, { point })
    return order
      ? attackPreview(fight.value, order, arena.value)
      : emptyBlastPreview(fight.value, attacker, way, point, arena.value)
  }

  const aiming = computed((): MapTool | null => {
    const [attacker, drafted] = [actor.value, draft()]
    if (!attacker || !drafted || !isBlast(weaponOf(attacker.sheet, drafted.way))) return null
    const spotAt = (point: Point): Point => tidy(geometryOf(fight.value)?.onMap(point) ?? point)
    return {
      hint: msg('halo.map.aimHint'),
      preview: (point) => blastAt(attacker, drafted, spotAt(point)),
      pick(picked) {
        const point = spotAt(picked)
        const mark = markAt(fight.value, attacker, drafted.way, point, arena.value.rules)
        drafted.point = point
        if (mark && mark.id !== attacker.id) selection.aimAt(mark.id)
        onAimed()
      },
    }
  })

  const resting = computed((): Preview | null => {
    const [attacker, drafted] = [actor.value, draft()]
    if (!attacker || !drafted) return null
    const { order, emptyPoint } = drafted
    const empty = emptyPoint && blastAt(attacker, drafted, emptyPoint)
    const shown = order ? attackPreview(fight.value, order, arena.value) : (empty ?? { notes: [], marks: [] })
    return { ...shown, marks: [...arcOf(fight.value, attacker), ...shown.marks] }
  })

  return reactive({
    ...{ aiming, resting },
    actorId: computed(() => selection.actorId),
    targetId: computed(() => selection.targetId),
    select(id: string): void {
      const fighter = findFighter(fight.value, id)
      const aboard = occupantsOf(fight.value, id).map((it) => it.id)
      // A vehicle's token stands for whoever is playing aboard it.
      const playing = [selection.actorId, ...fight.value.flow.current].find((it) => it && aboard.includes(it))
      if (playing || !selection.isHostile(id)) return selection.actWith(playing ?? id)
      if (aiming.value && fighter?.place) return void aiming.value.pick(fighter.place)
      selection.aimAt(id)
      onAimed()
    },
    conditionsOf: (fighter: HaloFighter) => conditionsOf(fighter, arena.value.rules).map(({ text }) => text),
    pointAt(id: string): Preview | null {
      const drafted = draft()
      const order =
        actor.value && selection.isHostile(id) && drafted?.orderWith(drafted.way, { targetId: id })
      return order ? attackPreview(fight.value, order, arena.value) : null
    },
    moveTo(id: string, point: Point) {
      const piece = findFighter(fight.value, id)
      const mover = piece && armed(fight.value, moverOf(fight.value, piece).id)
      if (!mover || !fight.value.flow.current.includes(mover.id)) return null
      const route = routeTo(fight.value, id, point, arena.value.rules, speed.value)
      const way =
        (mover.id === selection.actorId && draft()?.way) || attacksWith(armsOf(mover.sheet)[0] ?? null)[0]
      const order = { ...way, attackerId: mover.id, targetId: selection.targetId }
      return route && { plan: route.plan, preview: () => routePreview(route, order, arena.value) }
    },
    afterPlacing: (placed: HaloFight, id: string) => afterPlacing(placed, id, arena.value.rules),
  })
}
