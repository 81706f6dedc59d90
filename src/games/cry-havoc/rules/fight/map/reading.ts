import type { Tick } from '@/core/explain/ticks'
import type { Label, Params } from '@/core/i18n/message'
import { byRuling, namesOf, type HavocPlan } from '@/games/cry-havoc/rules/fight/plan'
import type { HavocFighter } from '@/games/cry-havoc/rules/fight/state'
import { words, type Words } from '@/games/cry-havoc/rules/fight/words'

/** A tick that the map makes in the user's place. */
export interface Finding<Id extends string> {
  id: Id
  why: Label
}

/** What the map says of an action. It says nothing unless all who take part are on it. */
export interface Reading<Id extends string> {
  found: Finding<Id>[]
  unmet: Label[]
}

export const SILENT: Reading<never> = { found: [], unmet: [] }

export const finding = <Id extends string>(id: Id, why: Words<'map.why.'>, params?: Params): Finding<Id> => ({
  id,
  why: words(`map.why.${why}`, params),
})

export const misplaced = (
  why: Words<'map.unmet.'>,
  figures: readonly HavocFighter[],
  params?: Params,
): Label[] => (figures.length > 0 ? [words(`map.unmet.${why}`, { names: namesOf(figures), ...params })] : [])

/** The user's own ticks, and those of the map that the user has not waived. */
export const tickedWith = <Id extends string>(
  { found }: Reading<Id>,
  stated: readonly Id[],
  waived: readonly string[],
): Id[] => [...new Set([...found.map(({ id }) => id).filter((id) => !waived.includes(id)), ...stated])]

export const withUnmet = <Plan extends HavocPlan>(plan: Plan, unmet: readonly Label[]): Plan =>
  plan.problem || unmet.length === 0 ? plan : { ...plan, unmet: [...plan.unmet, ...unmet] }

/** The map's ticks first, each with its reason. The text gives no arc and no run-up, so they are rulings. */
export function explainedTicks<Id extends string>(
  offered: readonly Tick<Id>[],
  { found }: Reading<Id>,
): Tick<Id>[] {
  const heading = words('map.heading')
  const explained = offered.flatMap((tick) => {
    const why = found.find(({ id }) => id === tick.id)?.why
    return why
      ? {
          ...tick,
          heading,
          source: byRuling(tick.source),
          label: words('map.because', { what: tick.label, why }),
        }
      : []
  })
  return [...explained, ...offered.filter((tick) => !found.some(({ id }) => id === tick.id))]
}
