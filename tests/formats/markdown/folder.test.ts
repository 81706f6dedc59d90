import { expect, it } from 'vitest'
import { gmCopy } from '@/core/secrets/players-view'
import { notesFolder } from '@/formats/markdown/folder'
import { translatorFor } from '@/locales/translator'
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
