import { expect, it } from 'vitest'
import { exportRoster } from '@/formats/table/roster/export'
import { translatorFor } from '@/locales/translator'
import { listedOfKind } from '@/core/catalogue/pack'
import { newCharacter } from '@/core/records/records'
import { addAnimal, editField, setMount } from '@/games/cry-havoc/rules/copies'
import { profileOf, statusCode } from '@/games/cry-havoc/rules/figure'
import { withBuild, withState } from '@/games/cry-havoc/rules/sheet'
import { scoreLine } from '@/games/cry-havoc/rules/stat-block'
import { catalogue, copy, figure, under } from '@tests/support/cry-havoc-figures'
import { planOf, targetOf } from '@tests/support/roster-table'

const { say } = translatorFor('en')

async function read(file) {
  const plan = await planOf(file, targetOf({ game: 'cry-havoc' }), { kind: 'character' })
  const { problems, warnings } = plan
  const sheets = plan.characters.map(({ record }) => record.data.sheet)
  return { sheets, sheet: sheets[0], problems: problems.map(say), warnings: warnings.map(say) }
}

async function write(sheets, language) {
  const records = sheets.map((sheet, index) => ({
    id: `c${index}`,
    type: 'character',
    data: { ...newCharacter('cry-havoc', 'campaign', sheet), name: `F${index}` },
  }))
  return exportRoster(records, await targetOf({ game: 'cry-havoc', language }))
}

it('makes a whole figure from a profile’s name, in either language', async () => {
  const { sheets } = await read('Nom;Profil\nGauvain;chevalier\nRob;Hunt master')
  expect(sheets).toEqual([figure('knight'), figure('hunt-master')])
})

it.each(['Nom;Profil;Bande;Commandant', 'Name;Profile;Band;Commander'])(
  'knows the game’s own words: %s',
  async (headings) => {
    const { problems, warnings } = await read(`${headings}\nGauvain;Chevalier;Ost;x`)
    expect([problems, warnings]).toEqual([[], []])
  },
)

it('reads a counter with no profile, and works out its other faces', async () => {
  const { sheet, problems } = await read(
    'Name,ATT,DEF,MVT,Status,Weapons,Marksmanship\nWat,9,6,8,L8,Longbow,-2',
  )
  expect(problems).toEqual([])
  expect([statusCode(profileOf(sheet)), scoreLine(under(sheet))]).toEqual(['L8', '9-6-8'])
  expect(scoreLine(under(withState(sheet, { health: 'wounded' })))).toBe('5-3-4')
  expect(sheet.build).toMatchObject({ marksmanship: -2, weapons: [{ entry: { id: 'longbow' } }] })
})

it('lets a row override its profile, and says what it made up', async () => {
  const { sheet, warnings } = await read(
    'Name,Profile,ATT,Mount,Animals\nHugh,Knight,20,None,"Wolf x2, Bear"',
  )
  expect(scoreLine(under(sheet))).toBe('20-13-4')
  expect(sheet.build.animals.map(({ entry, count }) => [say(entry.name), entry.nature, count])).toEqual([
    ['Wolf', 'beast', 2],
    ['Bear', 'beast', 1],
  ])
  expect(warnings).toEqual([expect.stringContaining('“Bear” is not in the catalogue')])
})

it.each([
  ['DEF', '0'],
  ['Status', 'R0'],
  ['Marksmanship', '4'],
  ['Armour', 'Kevlar'],
  ['Animals', 'Dog x21'],
])('refuses %s %s, with its place', async (heading, value) => {
  const { problems } = await read(`Name,Profile,${heading}\nWat,Archer,${value}`)
  expect(problems).toEqual([expect.stringMatching(new RegExp(`row 2.*${heading}`, 'i'))])
})

it.each(['fr', 'en'])('gives back every profile and edit from an export in %s', async (language) => {
  const sheets = [
    ...listedOfKind(catalogue, 'profile').map(({ entry }) => figure(entry.id)),
    withBuild(setMount(figure('knight', { specialRules: [] }), null), { weapons: [] }),
    withBuild(setMount(figure('archer', { attack: 9 }), copy('rouncey')), {
      marksmanship: -3,
      companionMount: true,
    }),
    addAnimal(figure('falconer'), copy('eagle'), 2),
  ]
  const { bytes, leftOut } = await write(sheets, language)
  const back = await read(bytes)
  expect(leftOut).toEqual([])
  expect([...back.problems, ...back.warnings]).toEqual([])
  expect(back.sheets).toEqual(sheets)
})

it('says what an export leaves out', async () => {
  const sheet = withState(editField(figure('archer'), 'weapon-0', 'longRange', 5), { tired: true })
  const { leftOut } = await write([sheet], 'en')
  expect(say(leftOut)).toMatch(/Wounds and states.*edited figures of Longbow/)
})
