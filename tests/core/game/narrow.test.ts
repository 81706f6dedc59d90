import { expect, it } from 'vitest'
import { asCharacter, asFight, asSetting } from '@/core/game/narrow'
import { fightOf } from '@tests/support/fight'
import { campaignRecord, characterRecord } from '@tests/support/records'

const campaign = campaignRecord().data
const character = characterRecord().data
const fight = fightOf({})
const catalogue = new Map()

it('gives a game its own records as they are', () => {
  expect(asSetting('halo', { campaign, catalogue })).toEqual({ rules: campaign.ruleset, catalogue })
  expect(asCharacter('halo', character)).toBe(character)
  expect(asFight('halo', fight)).toBe(fight)
})

it('refuses a game those of another', () => {
  const refusal = 'A record of "halo" was given to "skirmish"'
  expect(() => asSetting('skirmish', { campaign, catalogue })).toThrow(refusal)
  expect(() => asCharacter('skirmish', character)).toThrow(refusal)
  expect(() => asFight('skirmish', fight)).toThrow(refusal)
})
