import { expect, it } from 'vitest'
import { fighterAsCharacter } from '@/core/fight/characters'
import { fighterIn, fightOf } from '@tests/support/fight'
import { sheetOf } from '@tests/support/halo'

it('makes of a fighter a character of the fight’s campaign, under its own name', () => {
  const sheet = sheetOf()
  const fight = fightOf({ covenant: { zuka: { sheet, name: 'Zuka', hero: false } } }, { campaignId: 'reach' })
  expect(fighterAsCharacter(fight, fighterIn(fight, 'zuka'))).toMatchObject({
    game: 'halo',
    campaignId: 'reach',
    name: 'Zuka',
    role: 'npc',
    sheet,
  })
})
