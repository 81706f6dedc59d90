import {
  cpSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { readBackup } from '@/formats/backup'
import { FORMAT_VERSION } from '@/formats/migrations'
import { Mirror } from '@/node/mirror'
import { NOW, rowOf, temporaryFolder } from '@tests/support/files'
import { refusalOf } from '@tests/support/records'

const mark = (sequence, databaseId = 'ours') => ({ databaseId, sequence, version: FORMAT_VERSION })
const row = (id, data = 'first', type = 'character') => rowOf({ id, type, data })
const BEHIND = 'the database was replaced or emptied'

const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => name.replaceAll('\\', '/'))
    .sort()
const contentOf = (folder) =>
  filesUnder(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')])

async function mirrorWith(rows, databaseId = 'ours') {
  const root = temporaryFolder()
  const mirror = new Mirror(join(root, 'mirror'))
  await mirror.attach(mark(0, databaseId), false)
  await mirror.write(mark(5, databaseId), rows)
  return { mirror, root, at: (name) => join(mirror.folder, name) }
}

describe('writing', () => {
  it('keeps each record as a readable file', async () => {
    const { mirror, at } = await mirrorWith([row('james'), row('face', 'pixels', 'portrait')])
    expect(filesUnder(mirror.folder)).toEqual(['character/james.json', 'mirror.json', 'portrait/face.json'])
    expect(JSON.parse(readFileSync(at('character/james.json')))).toEqual(row('james'))
    expect(await mirror.status()).toEqual({ mark: mark(5), hasRecords: true })
  })

  it('replaces a file whole, and never writes into the old one', async () => {
    const { mirror, root, at } = await mirrorWith([row('james')])
    linkSync(at('character/james.json'), join(root, 'old'))
    await mirror.write(mark(6), [row('james', 'second')])
    expect(JSON.parse(readFileSync(join(root, 'old'))).data).toBe('first')
    expect((await mirror.read(row('james'))).data).toBe('second')
  })

  it('touches only what changed', async () => {
    const { mirror, at } = await mirrorWith([row('james'), row('kate')])
    const stamps = () =>
      ['character/james.json', 'character/kate.json', 'mirror.json'].map((name) => statSync(at(name)).ino)
    const before = stamps()
    await mirror.write(mark(5), [row('kate', 'second')])
    expect(stamps().map((stamp, index) => stamp === before[index])).toEqual([true, false, true])
  })

  it('reports a failure, with a mark that covers what did get written, and succeeds later', async () => {
    const { mirror, at } = await mirrorWith([row('james')])
    mkdirSync(at('character/kate.json'))
    const write = () => mirror.write(mark(6), [row('kate'), row('james', 'second')])
    expect(await refusalOf(write)).toBeTruthy()
    expect((await mirror.status()).mark).toEqual(mark(6))
    rmSync(at('character/kate.json'), { recursive: true })
    await write()
    expect(await mirror.read(row('kate'))).toEqual(row('kate'))
  })

  it('clears what a crash left half written', async () => {
    const { mirror, at } = await mirrorWith([row('james')])
    writeFileSync(at('character/james.json.tmp-0123456789abcdef'), '{"id":')
    expect(await new Mirror(mirror.folder).attach(mark(5), false)).toEqual(['james'])
    expect(filesUnder(mirror.folder)).toEqual(['character/james.json', 'mirror.json'])
  })
})

describe('the mirror is never overwritten', () => {
  const setMark = (text) => (at) => writeFileSync(at('mirror.json'), text)

  it.each([
    ['by another database', mark(9, 'theirs'), () => {}, BEHIND],
    ['by an older copy of its database', mark(4), () => {}, BEHIND],
    ['when its mark is damaged', mark(5), setMark('{"data'), BEHIND],
    ['by an older release', mark(5), setMark(JSON.stringify({ ...mark(5), version: 99 })), 'newer Matricule'],
  ])('%s', async (_, intruder, prepare, cause) => {
    const { mirror, at } = await mirrorWith([row('james')])
    prepare(at)
    const before = contentOf(mirror.folder)
    expect(await refusalOf(() => mirror.attach(intruder, false))).toContain(cause)
    expect(await refusalOf(() => mirror.write(intruder, [row('james', 'second')]))).toContain(BEHIND)
    expect(contentOf(mirror.folder)).toEqual(before)
  })

  it('when another profile’s folder is put in its place while the app runs', async () => {
    const { mirror } = await mirrorWith([row('james')])
    const theirs = (await mirrorWith([row('james', 'theirs')], 'theirs')).mirror
    cpSync(theirs.folder, mirror.folder, { recursive: true })
    expect(await refusalOf(() => mirror.write(mark(6), [row('james', 'second')]))).toContain(BEHIND)
    expect(contentOf(mirror.folder)).toEqual(contentOf(theirs.folder))
  })

  it('but passes to a database that has taken it in', async () => {
    const { mirror } = await mirrorWith([row('james')])
    expect(await mirror.attach(mark(1, 'theirs'), true)).toEqual(['james'])
    expect((await mirror.status()).mark).toEqual(mark(1, 'theirs'))
  })

  it('and is moved aside whole', async () => {
    const { mirror, root } = await mirrorWith([row('james')])
    const before = contentOf(mirror.folder)
    await mirror.moveTo(join(root, 'aside', 'today'))
    expect(contentOf(join(root, 'aside', 'today'))).toEqual(before)
    expect(await mirror.attach(mark(0, 'theirs'), false)).toEqual([])
  })
})

describe('no id or type steers a path', () => {
  it.each([
    '..',
    '../james',
    'a/b',
    'a\\b',
    '/james',
    'c:james',
    '.',
    'james.',
    'james ',
    'james\n',
    'a\0',
    'James',
    '_con',
    '',
  ])('%j is refused, with the rest of its batch', async (name) => {
    const { mirror, root } = await mirrorWith([row('james')])
    const before = contentOf(root)
    for (const bad of [row(name), row('james', 'second', name)]) {
      expect(await refusalOf(() => mirror.write(mark(6), [row('kate'), bad]))).toMatch(/^(id|type): /)
      expect(await refusalOf(() => mirror.read(bad))).toMatch(/^(id|type): /)
    }
    expect(contentOf(root)).toEqual(before)
  })

  it.each(['con', 'nul', 'aux', 'prn', 'com1', 'lpt9'])(
    '%s, which Windows reserves, is escaped',
    async (id) => {
      const reserved = row(id, 'first', 'nul')
      const { mirror } = await mirrorWith([reserved])
      expect(filesUnder(mirror.folder)).toEqual([`_nul/_${id}.json`, 'mirror.json'])
      expect([await mirror.read(reserved), await mirror.attach(mark(5), false)]).toEqual([reserved, [id]])
    },
  )
})

describe('reading', () => {
  it('backs up every sound file, and names the others', async () => {
    const { mirror, at } = await mirrorWith([row('james'), row('cut'), row('deep'), row('edited')])
    writeFileSync(at('character/cut.json'), '{"id": "cut"')
    const abyss = '['.repeat(100_000) + ']'.repeat(100_000)
    writeFileSync(at('character/deep.json'), JSON.stringify(row('deep')).replace('"first"', abyss))
    writeFileSync(at('character/edited.json'), `\ufeff${JSON.stringify(row('edited', 'Cœur'))}`)
    const { rows, problems } = await readBackup(await mirror.asBackup(NOW))
    expect(rows).toEqual([row('edited', 'Cœur'), row('james')])
    expect(problems.map(({ params }) => params.file)).toEqual(['character/cut.json', 'character/deep.json'])
  })

  it('does not take one record for another', async () => {
    const { mirror, at } = await mirrorWith([row('james')])
    cpSync(at('character/james.json'), at('character/kate.json'))
    expect(await mirror.read(row('kate'))).toBeNull()
  })
})
