import { describe, expect, it } from 'vitest'
import { LANGUAGES } from '@/core/i18n/text'
import { newCharacter } from '@/core/records/records'
import { copyFor } from '@/core/secrets/players-view'
import { charactersPost, PROSE_PARTS } from '@/formats/post/character'
import { POST_FORMATS } from '@/formats/post/post'
import { writePost } from '@/formats/post/write'
import { sheetFromProfile } from '@/games/cry-havoc/rules/build'
import { sheetWith } from '@/games/skirmish/rules/build'
import { copyOf } from '@/core/catalogue/entry'
import { listedOfKind } from '@/core/catalogue/pack'
import { translatorFor } from '@/locales/translator'
import { ready } from '@tests/support/npcs'
import { playedCharacter } from '@tests/support/played'
import { read } from '@tests/support/table-summary'
import { planOf, targetOf } from '@tests/support/roster-table'

const { say } = translatorFor('en')
const dataOf = ({ characters }) => characters.map(({ record }) => record.data)

const SHEETS = {
  halo: () => [
    ...ready.templates.map(({ sheet }) => sheet),
    ...[1, 2, 3, 4, 5, 6, 7, 8].map((seed) => playedCharacter('a', seed).record.data.sheet),
  ],
  'cry-havoc': ({ catalogue }) =>
    listedOfKind(catalogue, 'profile').map((listed, at) => {
      const sheet = sheetFromProfile(listed, catalogue)
      return {
        ...sheet,
        state: { ...sheet.state, health: at % 3 ? 'healthy' : 'wounded', tired: at % 4 === 0 },
      }
    }),
  skirmish: ({ catalogue, newId }) =>
    listedOfKind(catalogue, 'soldier', 'vehicle').map((listed, at) => {
      const sheet = sheetWith(copyOf(listed), catalogue, newId)
      const harm =
        listed.entry.kind === 'soldier'
          ? { wounds: [{ damage: 2, location: null }] }
          : { halvings: 1, armorLost: { left: 1 } }
      const weapons = Object.fromEntries(
        sheet.weapons.map(({ uid }) => [uid, { spent: 1, used: 1, repair: 'working' }]),
      )
      return at % 2 ? sheet : { ...sheet, state: { ...sheet.state, ...harm, weapons } }
    }),
}

describe.each(Object.keys(SHEETS))('the app’s own posts for %s', (game) => {
  const cases = POST_FORMATS.flatMap((format) => LANGUAGES.map((language) => [format, language]))

  it.each(cases)('read back from %s in %s with every figure that they show', async (format, language) => {
    const target = await targetOf({ game })
    const post = (characters) => {
      const records = characters.map((data, at) => ({ id: `c${at}`, type: 'character', data }))
      return writePost(
        charactersPost(copyFor(true, [target.campaign, ...records]), PROSE_PARTS, translatorFor(language)),
        format,
      )
    }
    const text = post(
      SHEETS[game](target).map((sheet, at) => ({
        ...newCharacter(game, 'campaign', sheet),
        ...{
          name: `No. ${at} *star* [b]`,
          player: at % 2 ? 'Léa' : '',
          story: at % 3 ? '' : 'Born on Reach.\n\n# 2: a_b',
          gmNotes: at % 4 ? '' : 'A spy',
        },
      })),
    )
    const plan = await planOf(text, target)
    expect(plan.problems.map(say)).toEqual([])
    expect(post(dataOf(plan)).split('\n')).toEqual(text.split('\n'))

    // As some editors give it back.
    const spaced = text.replace(/^.* · .*$/gm, (line) => line.replaceAll(' ', '\u00a0 '))
    expect(post(dataOf(await planOf(spaced, target))).split('\n')).toEqual(text.split('\n'))
  })
})

it('puts a sight back on the weapon whose attack counts it', async () => {
  const { people } = await read(`Inès
Characteristics: A 35 (+3) · C 50 (+5) · D 42 (+4)
Weapons: M6D pistol +6 (14 B) · BR55 battle rifle +8 (16 B)
Equipment: Bipod · Laser sight`)
  const { items, adjustments } = people[0].sheet.build
  expect([items.map(({ mountedOn }) => mountedOn), adjustments]).toEqual([
    [null, null, null, items[1].uid],
    [],
  ])
})
