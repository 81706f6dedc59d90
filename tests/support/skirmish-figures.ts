import { prepareGame } from '@/formats/matricule/record-check'
import { catalogueOf, findListed } from '@/core/catalogue/pack'
import { sheetFromProfile } from '@/games/skirmish/rules/build'
import { withState, type Sheet, type State } from '@/games/skirmish/rules/sheet'
import { defaultRules } from '@/games/skirmish/rules/outline'
import { starterPack } from '@/games/skirmish/rules/starter'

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
