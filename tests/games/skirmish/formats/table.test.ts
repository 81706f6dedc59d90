import { expect, it } from 'vitest'
import { exportRoster } from '@/formats/table/roster/export'
import { translatorFor } from '@/locales/translator'
import { customCopy, editCopy } from '@/core/catalogue/entry'
import { newCharacter } from '@/core/records/records'
import { addWeapon, changeWeapon, editProfile } from '@/games/skirmish/rules/build'
import { blankEntry } from '@/games/skirmish/rules/entries'
import { blankSheet } from '@/games/skirmish/rules/sheet'
import { catalogue, figure, game, newId, rules, wounded } from '@tests/support/skirmish-figures'
import { planOf, targetOf } from '@tests/support/roster-table'

const { say } = translatorFor('en')

async function read(file) {
  const plan = await planOf(file, targetOf({ game: 'skirmish' }), { kind: 'character' })
  const sheets = plan.characters.map(({ record }) => record.data.sheet)
  return { sheets, problems: plan.problems.map(say), warnings: plan.warnings.map(say) }
}

async function write(sheets, language = 'en') {
  const records = sheets.map((sheet, index) => ({
    id: `figure-${index}`,
    type: 'character',
    data: { ...newCharacter('skirmish', 'campaign', sheet), name: `Figure ${index}` },
  }))
  return exportRoster(records, await targetOf({ game: 'skirmish', language }))
}

const arms = ({ weapons }) =>
  weapons.map(({ entry, mount }) => `${say(entry.name)}/${entry.magazines}/${mount}`)

it('reads an armour class in either kind of numeral', async () => {
  const { sheets } = await read('Name,Profile,AC\nA,Ranger,2\nB,Ranger,IV\nC,Ranger sergeant,0')
  expect(sheets.map(({ profile }) => profile.entry.armorClass)).toEqual(['ii', 'iv', 'none'])
})

it('takes a profile from the catalogue, and lets the row override it', async () => {
  const { sheets, problems, warnings } = await read(
    'Nom;Profil;T;CA;Grade;Armes\nAbe;Ranger;;;;\nBo;ranger;14;III;sous-officier;Thompson ×6, Couteau ×2\nCy;Ranger;;;;aucune',
  )
  expect([problems, warnings]).toEqual([[], []])
  expect(sheets.map(arms)).toEqual([
    ['Rifle/4/hand', 'Grenade/2/hand', 'Bayonet/0/hand'],
    ['Thompson/6/hand', 'Knife/0/hand', 'Knife/0/hand'],
    [],
  ])
  expect(sheets[1].profile.entry).toMatchObject({ shooting: 14, combat: 11, armorClass: 'iii', rank: 'nco' })
  expect(sheets[1].profile.entry.sources).toEqual({ shooting: 'user', armorClass: 'user', rank: 'user' })
})

it('reads a soldier of no profile, with a weapon of his own, and says what it assumed', async () => {
  const { sheets, warnings } = await read('Name,T,C,E,M,Weapon,Damage,Magazines\nIvan,12,9,13,8,Mosin,5,2')
  expect(sheets[0].profile.entry).toMatchObject({ kind: 'soldier', shooting: 12, morale: 8, initiative: 10 })
  expect(sheets[0].weapons[0].entry).toMatchObject({ name: 'Mosin', damage: 5, magazines: 2, source: 'user' })
  expect(warnings).toEqual([
    expect.stringContaining('10 for S'),
    expect.stringContaining('“Mosin” is not in the catalogue'),
  ])
})

it('tells a vehicle by its columns, and replaces the weapons of one mount only', async () => {
  const { sheets } = await read(
    'Name,Profile,Front armour,Speed,Turret weapons,Hull weapons\nA,T-34,17,55 cm,75 mm gun,\nB,Medium tank,,,,Heavy machine gun',
  )
  expect(sheets[0].profile.entry).toMatchObject({
    kind: 'vehicle',
    name: 'T-34',
    front: 17,
    speed: 55,
    turret: true,
  })
  expect(arms(sheets[0])).toEqual(['75 mm gun/12/turret'])
  expect(arms(sheets[1])).toEqual(['75 mm gun/12/turret', 'Machine gun/4/turret', 'Heavy machine gun/4/hull'])
})

it.each([
  ['T', '31', /row 2.*31/i],
  ['Armour class', 'VI', /row 2.*VI/i],
  ['Weapons', '12', /“12” is not a weapon’s name/],
  ['Weapons', 'Knife ×21', /row 2.*20/i],
])('refuses %s of %s, with place and cause', async (heading, cell, expected) => {
  expect((await read(`Name,Profile,${heading}\nAbe,Ranger,${cell}`)).problems).toEqual([
    expect.stringMatching(expected),
  ])
})

it.each(['fr', 'en'])('brings back in %s every profile, edited or custom', async (language) => {
  const tank = editProfile(figure('medium-tank'), 'rear', 3)
  const odd = { ...blankEntry('weapon', 'odd', 'Sten, mk (2)'), damage: 7, burst: 'automatic', magazines: 1 }
  const sheets = [
    ...[...catalogue.values()].flatMap(({ entry }) => (entry.kind === 'weapon' ? [] : figure(entry.id))),
    changeWeapon(tank, tank.weapons[2].uid, (it) => editCopy(it, 'magazines', 9)),
    addWeapon(editProfile(blankSheet(), 'size', 'small'), customCopy(odd), newId()),
    editProfile(blankSheet('vehicle'), 'crew', 4),
  ]
  const { bytes, leftOut } = await write(sheets, language)
  const back = await read(bytes)
  expect([leftOut, back.problems]).toEqual([[], []])
  expect(back.sheets.map(arms)).toEqual(sheets.map(arms))
  const derived = (sheet) => game.statBlock(sheet, rules).derived
  expect(back.sheets.map(derived)).toEqual(sheets.map(derived))
})

it('says what a table cannot hold', async () => {
  const ranger = figure('ranger', wounded(2))
  const { leftOut } = await write([
    changeWeapon(ranger, ranger.weapons[1].uid, (it) => editCopy(it, 'blast', 9)),
  ])
  expect(leftOut.map(say)).toEqual([expect.stringContaining('Wounds'), expect.stringContaining('“Grenade”')])
})
