import { computed, reactive } from 'vue'
import { findFighter, withStatus } from '@/core/fight/fighters'
import type { Point } from '@/core/map/plane'
import type { Preview } from '@/core/map/preview'
import { meleeOf } from '@/games/cry-havoc/rules/fight/engagement'
import { fieldOf, type Placed } from '@/games/cry-havoc/rules/fight/map/field'
import { canStrike, planMeleeOnMap } from '@/games/cry-havoc/rules/fight/map/melee'
import {
  attackPreview,
  figurePreview,
  formationMarks,
  lineTo,
  routePreview,
} from '@/games/cry-havoc/rules/fight/map/previews'
import { displaced } from '@/games/cry-havoc/rules/fight/map/march'
import { routeTo } from '@/games/cry-havoc/rules/fight/map/route'
import { planShotOnMap } from '@/games/cry-havoc/rules/fight/map/shooting'
import { shotOf } from '@/games/cry-havoc/rules/fight/shot'
import {
  fightRules,
  playingSide,
  type HavocFight,
  type HavocFighter,
} from '@/games/cry-havoc/rules/fight/state'
import { words } from '@/games/cry-havoc/rules/fight/words'
import { missileWeapons } from '@/games/cry-havoc/rules/figure'
import { useBoard } from '@/games/cry-havoc/ui/fight/board'
import type { MapPlay } from '@/ui/features/fight/map/play'

/** Joins the map to the board's selection. */
export function useMapPlay(): MapPlay<HavocFight> {
  const { arena, actorIds, targetIds, tab, shot } = useBoard()
  const field = computed(() => fieldOf(arena.value))
  const figureOf = (id?: string): Placed | undefined => field.value?.all([id ?? null])?.[0]
  const actor = computed(() => figureOf(actorIds.value[0]))

  const shoots = (figure: Placed, target: Placed): boolean =>
    missileWeapons(figure.sheet).length > 0 && !!field.value && !canStrike(field.value, figure, target)

  /** An attack is one figure against another. Elsewhere, each click adds a figure or takes it out. */
  function select(id: string): void {
    const { fight } = arena.value
    const isAttack = tab.value === 'melee' || tab.value === 'shot'
    const acts = findFighter(fight, id)?.sideId === playingSide(fight)
    const [own, other] = acts ? [actorIds, targetIds] : [targetIds, actorIds]
    if (other.value.includes(id)) other.value = other.value.filter((it) => it !== id)
    if (isAttack) own.value = [id]
    else own.value = own.value.includes(id) ? own.value.filter((it) => it !== id) : [...own.value, id]
    const target = figureOf(targetIds.value[0])
    if (isAttack && actor.value && target && actorIds.value.length === 1)
      tab.value = shoots(actor.value, target) ? 'shot' : 'melee'
  }

  function pointAt(id: string): Preview | null {
    const [figure, target] = [actor.value, figureOf(id)]
    if (!field.value || !figure || !target) return null
    if (target.id === figure.id) return resting.value
    if (target.sideId === figure.sideId) return null
    const plan = shoots(figure, target)
      ? planShotOnMap(arena.value, shotOf(figure.id, id, { weapon: shot.value.weapon }))
      : planMeleeOnMap(arena.value, meleeOf([figure.id], [id]))
    return attackPreview(field.value, figure, target, plan)
  }

  const resting = computed((): Preview | null => {
    if (!field.value) return { notes: [{ text: words('map.noHexes'), tone: 'warn' }], marks: [] }
    if (!actor.value) return null
    const { notes, marks } = figurePreview(field.value, actor.value)
    const target = figureOf(targetIds.value[0])
    return { notes, marks: target ? [...marks, lineTo(field.value, actor.value, target, 'muted')] : marks }
  })

  return reactive({
    ...{ select, pointAt, resting, aiming: null },
    chosen: computed(() => ({ actor: actorIds.value, target: targetIds.value })),
    lasting: computed(() => (field.value ? formationMarks(field.value) : [])),
    actorId: computed(() => actorIds.value[0] ?? null),
    targetId: computed(() => targetIds.value[0] ?? null),
    conditionsOf: (figure: HavocFighter) => fightRules.condition(figure, arena.value.rules),
    moveTo(id: string, point: Point) {
      const [on, figure] = [field.value, figureOf(id)]
      if (!on || !figure || figure.sideId !== playingSide(arena.value.fight)) return null
      const route = routeTo(on, figure, on.hexAt(point))
      return { plan: route.plan, preview: () => routePreview(on, figure, route) }
    },
    // The steps that it took no longer lead to where it stands.
    afterPlacing(fight: HavocFight, id: string): HavocFight {
      const march = findFighter(fight, id)?.status.march
      return march ? withStatus(fight, id, { march: { ...displaced(march), advance: undefined } }) : fight
    },
  })
}
