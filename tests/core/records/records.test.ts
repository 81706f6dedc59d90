import { expect, test } from 'vitest'
import { GAME_SCHEMAS, newCampaign, newCharacter, portraitSchema } from '@/core/records/records'
import { defaultGame, isGame, loadGame } from '@/core/game/registry'

const game = await loadGame(defaultGame())

test('a new campaign and a new character are valid', () => {
  const campaign = newCampaign(game, 'Reach')
  const character = newCharacter(game.id, 'reach', game.blankSheet())
  expect(GAME_SCHEMAS.campaign(game).parse(campaign)).toEqual(campaign)
  expect(GAME_SCHEMAS.character(game).parse(character)).toEqual(character)
})

test('the game decides what a valid sheet is', () => {
  expect(GAME_SCHEMAS.character(game).safeParse(newCharacter(game.id, 'reach', {})).success).toBe(false)
})

test.each(['chess', 'constructor'])('%s is no game', async (id) => {
  expect(isGame(id)).toBe(false)
  await expect(async () => loadGame(id)).rejects.toThrow(RangeError)
})

test('a portrait is a JPEG or a PNG in base64', () => {
  const accepts = (mime, base64) => portraitSchema.safeParse({ mime, base64 }).success
  expect(accepts('image/png', 'AAAA')).toBe(true)
  expect(accepts('image/svg+xml', 'AAAA')).toBe(false)
  expect(accepts('image/png', 'not base64')).toBe(false)
})
