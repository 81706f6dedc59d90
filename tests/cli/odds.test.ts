import { expect, it } from 'vitest'
import { shellWith } from '../support/cli'

const ROSTER = `Nom,D,E,PV,Armure,Bonus d'armure,Catégorie d'armure,Arme,Bonus d'arme,Dégâts,Types de dégâts
James,47,40,40,,,,Fusil,2,15,B
Unggoy 1,30,32,22,Plaques,6,moyenne,,,,
Unggoy 12,30,32,22,Plaques,6,moyenne,,,,
Lékgolo,33,65,90,Carapace,10,lourde,,,,
`
const odds = (...args) => shellWith({ 'cast.csv': ROSTER }).run('odds', 'cast.csv', ...args)

it('gives scripts the exact figures: +6 against AC 9, for 15 − 6 − 3', async () => {
  const { out, code } = await odds('James', 'Unggoy 1', '--json')
  expect([code, JSON.parse(out)]).toMatchObject([
    0,
    [{ weapon: 'Fusil', hitChance: 0.9, expectedHpLoss: 5.4 }],
  ])
})

it('says why a weapon cannot work, and finds a name by a part of it', async () => {
  expect((await odds('jam', 'lekgolo')).out).toMatch(/Fusil +75% +0% +0% +0\.00 +15 damage against 16 soak/)
})

it('warns of an attacker with no weapon', async () => {
  const { out, error } = await odds('Unggoy 1', 'James', '--json')
  expect([JSON.parse(out), error]).toEqual([[], expect.stringContaining('Unggoy 1 has no weapon')])
})

it.each([
  ['Kate', 'cast.csv: nobody is called “Kate” among James, Unggoy 1'],
  ['unggoy', 'cast.csv: “unggoy” could be any of Unggoy 1, Unggoy 12'],
])('refuses the name %s', async (name, message) => {
  expect(await odds('James', name)).toMatchObject({
    code: 1,
    out: '',
    error: expect.stringContaining(message),
  })
})
