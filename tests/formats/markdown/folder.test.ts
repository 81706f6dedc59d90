import { expect, it } from 'vitest'
import { storySoFar } from '@/core/secrets/mission-view'
import { gmCopy, playersView } from '@/core/secrets/players-view'
import { notesFolder } from '@/formats/markdown/folder'
import { translatorFor } from '@/locales/translator'
import { relay } from '@tests/print/missions'
import { pageRecord, preparedCampaign } from '@tests/support/notes'

const folderOf = (records) =>
  Object.fromEntries(
    notesFolder(gmCopy(records), translatorFor('en')).map((it) => [
      `${it.folder}/${it.name}`,
      new TextDecoder().decode(it.bytes),
    ]),
  )

it('writes each text as a file whose links name other files', () => {
  const files = folderOf(preparedCampaign())
  expect(files['Missions/Raid.md']).toBe(
    [
      ...[
        '# Raid',
        '## Briefing',
        'Read [[orders]], find [[James Okafor|the masked man]] at [[classified-lair|the mill]].',
      ],
      ...['## GM notes', 'classified ![[classified-plan.png]]', '## Cast', '- [[James Okafor]]\n'],
    ].join('\n\n'),
  )
  expect(Object.keys(files)).toContain('Pictures/classified-plan.png')
  expect(files['Pages/classified-lair.md']).toContain('\\<b>x\\</b> \\![x](https://example.org)')
})

it('gives namesakes and awkward names files of their own', () => {
  const files = folderOf([
    pageRecord('a', '[[page:b|dock]] [[page:c|../Pier #4]] [[page:gone|Lost]]', { name: 'Dock' }),
    pageRecord('b', '', { name: 'dock' }),
    pageRecord('c', '', { name: '../Pier #4' }),
  ])
  expect(Object.keys(files)).toEqual(['Pages/Dock.md', 'Pages/dock (2).md', 'Pages/Pier 4.md'])
  expect(files['Pages/Dock.md']).toContain('[[dock (2)|dock]] [[Pier 4|../Pier #4]] Lost')
})

it('gives the players the missions done and the current one, and none to come', () => {
  const records = relay()
  const missionsOf = () =>
    Object.keys(folderOf(storySoFar(playersView(records)))).filter((it) => it.startsWith('Missions/'))
  expect(missionsOf()).toEqual(['Missions/The silent relay.md'])
  records.find(({ type }) => type === 'campaign').data.missions[0].done = true
  expect(missionsOf()).toEqual(['Missions/SECRET sequel.md', 'Missions/The silent relay.md'])
})
