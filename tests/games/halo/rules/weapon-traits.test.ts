import { expect, it } from 'vitest'
import { WEAPON_CATEGORIES } from '@/games/halo/rules/vocabulary'
import { traitsOpenTo, weaponTraitsOf, weaponTraitsShape } from '@/games/halo/rules/weapon-traits'
import { loadGameMessages, translatorFor } from '@/locales/translator'
import { weapon } from '@tests/support/halo'

await loadGameMessages('halo')
const inFrench = (entry) => weaponTraitsOf(entry).map(({ label }) => translatorFor('fr').say(label))

it('lets a thrown weapon be sticky, and a firearm make headshots', () => {
  const categories = (trait) => WEAPON_CATEGORIES.filter((it) => traitsOpenTo(it)[trait])
  expect(categories('sticky')).toEqual(['thrown'])
  expect(categories('headshot')).toEqual(['pistol', 'rifle', 'heavy', 'fixed', 'sniper'])
})

it.each(Object.keys(weaponTraitsShape))('leaves %s off a weapon that was stored without it', (trait) => {
  expect(weaponTraitsShape[trait].parse(undefined)).toBeFalsy()
})

it('names the traits that a weapon has, a number with its value', () => {
  expect(inFrench(weapon('thrown'))).toEqual([])
  expect(inFrench(weapon('thrown', { sticky: true }))).toEqual(['Collante'])
  expect(inFrench({ headshot: 3 })).toEqual([expect.stringMatching(/^Headshot\s3$/)])
})
