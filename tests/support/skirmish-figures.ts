import { prepareGame } from '@/formats/record-check'
import { catalogueOf, findListed } from '@/rules/core/pack'
import { sheetFromProfile } from '@/rules/skirmish/build'
import { withState, type Sheet, type State } from '@/rules/skirmish/sheet'
import { defaultRules } from '@/rules/skirmish/outline'
import { starterPack } from '@/rules/skirmish/starter'

export const game = await prepareGame('skirmish')
export const catalogue = catalogueOf([['starter', starterPack()]])
export const rules = defaultRules()

let lastId = 0
export const newId = (): string => `id-${++lastId}`

/** A figure of the starter pack. */
export function figure(id: string, state: Partial<State> = {}): Sheet {
  return withState(
    sheetFromProfile(findListed(catalogue, id, 'soldier', 'vehicle')!, catalogue, newId),
    state,
  )
}

export const wounded = (...damages: number[]): Partial<State> => ({
  wounds: damages.map((damage) => ({ damage, location: 'body' })),
})
