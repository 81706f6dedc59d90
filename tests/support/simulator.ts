import { halo } from '@/games/halo/rules/game'
import { catalogue, sequentialIds } from './halo'
import { generate, ready, template } from './npcs'

// Sides for `fightOf`.

export const readyParty = () =>
  Object.fromEntries(halo.readyMade(catalogue, sequentialIds()).map(({ name, sheet }) => [name, sheet]))

const minions = (members) =>
  Object.fromEntries(
    members.flatMap((member) =>
      generate([member]).map(({ name, sheet }) => [name, { sheet, templateId: member.template.id }]),
    ),
  )

/** From `{ template: count }`. */
export const sideOf = (counts) =>
  minions(Object.entries(counts).map(([id, count]) => ({ template: template(id), count })))

export const squadSide = (id) => minions(ready.squads.find((it) => it.id === id).members)
