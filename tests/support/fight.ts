import { addFighters, newFight } from '@/core/fight/setup'
import { fightRules } from '@/games/halo/rules/fight/fight-rules'
import { defaultRules } from '@/games/halo/rules/outline'
import { catalogue, sequentialIds } from './halo'

/**
 * A prepared Halo fight, from `{ side: { fighter: sheet } }`, whose keys are both ids and names. The first side is
 * friendly and made of heroes. In place of a sheet, `{ sheet, status, hidden, templateId, … }` sets more.
 */
export function fightOf(sides, details = {}) {
  const blank = newFight(
    {
      ...{ game: 'halo', campaignId: 'campaign', missionId: null, name: 'Fight', seed: 1 },
      sides: Object.keys(sides).map((id, index) => ({ id, name: id, friendly: index === 0 })),
    },
    fightRules,
  )
  let fight = blank
  for (const { id: sideId, friendly } of blank.sides) {
    for (const [id, given] of Object.entries(sides[sideId])) {
      const { status, ...recruit } = 'sheet' in given ? given : { sheet: given }
      const blanks = { ...fightRules, newStatus: () => ({ ...fightRules.newStatus(), ...status }) }
      fight = addFighters(fight, sideId, [{ name: id, hero: friendly, ...recruit }], blanks, () => id)
    }
  }
  return { ...fight, ...details }
}

export const fighterIn = (fight, id) => fight.fighters.find((it) => it.id === id)

export const arenaOf = (details = {}) => ({
  rules: defaultRules(),
  catalogue,
  level: 'normal',
  newId: sequentialIds('new'),
  ...details,
})
