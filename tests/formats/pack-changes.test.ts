import { expect, it } from 'vitest'
import { cellWriter } from '@/formats/table/catalogue-columns'
import { comparePacks, isAddition, withDifferences } from '@/formats/pack-changes'
import { prepareGame } from '@/formats/matricule/record-check'
import { loadEchoMessages, translatorFor } from '@/locales/translator'
import { withField } from '@/core/catalogue/entry'
import { withFigure } from '@/core/catalogue/layers'
import { blankCard } from '@/echo/rules/editing'
import { gameIds } from '@/core/game/registry'

const game = await prepareGame('halo')
await loadEchoMessages()
const { say } = translatorFor('en')
const write = cellWriter(new Map(), 'en')
const rifle = game.starterPack().entries.find(({ id }) => id === 'br55')
const deck = (...cards) => ({ id: 'raiders', name: 'Raiders', source: 'user', credit: '', cards })
const card = (...general) => ({ ...blankCard(), general })
const pack = (name, entries, decks, step) =>
  withFigure({ game: 'halo', name, entries, tables: {}, decks }, 'fatigue.weakenedStep', step)

const here = pack(
  'Mine',
  [withField(rifle, 'damage', 20), { ...rifle, id: 'new', name: 'Made since' }],
  [deck(card('charge'), card('run'))],
  7,
)
const older = pack(
  'Draft',
  [withField(rifle, 'damage', 18), { ...rifle, id: 'old', name: 'Dropped since' }],
  [deck(card('advance'))],
  6,
)
const changes = comparePacks(game, here, older, write)
const differencesOf = (some) => some.flatMap((it) => it.differences)
const said = ({ subject, kind, before, after }) =>
  `${subject.map(say).join(' › ')}: ${kind === 'changed' ? `${say(before)} → ${say(after)}` : kind}`

it('tells every difference between two versions of a pack', () => {
  expect(changes.flatMap(({ lines }) => lines.map(said))).toEqual([
    'Pack name: Mine → Draft',
    'Fatigue › Weakened limit, per Endurance step: 7 → 6',
    'ECHO decks › Raiders › Card 1 › General: Charge! → Advance',
    'ECHO decks › Raiders › Card 2: removed',
    'Weapons › BR55 battle rifle › Damage: 20 → 18',
    'Weapons › Dropped since: added',
    'Weapons › Made since: removed',
  ])
  expect(comparePacks(game, { ...here, own: true }, here, write)).toEqual([])
})

it('gives the file’s version with all of them, and loses nothing with the additions', () => {
  expect(withDifferences(here, differencesOf(changes))).toEqual(older)
  expect(withDifferences(here, differencesOf(changes.filter(isAddition)))).toEqual({
    ...here,
    entries: [...here.entries, older.entries[1]],
  })
})

it.each(gameIds())('names all that a pack of %s can hold', async (id) => {
  const other = await prepareGame(id)
  const starter = other.starterPack()
  const all = comparePacks(other, { ...starter, entries: [], tables: {} }, starter, write)
  expect(all).toHaveLength(starter.entries.length + Object.keys(starter.tables).length)
  expect(all.flatMap(({ lines }) => lines.map(said)).filter((it) => it.includes(`${id}.`))).toEqual([])
})
