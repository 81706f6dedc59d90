import { cpSync, linkSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import pLimit from 'p-limit'
import { describe, expect, it } from 'vitest'
import { FORMAT_VERSION } from '@/formats/matricule/migrations'
import { nodeDisk } from '@/node/disk'
import { Mirror } from '@/vault/mirror'
import { readBackup, writeBackup } from '@tests/support/backups'
import { NOW, rowOf, temporaryFolder } from '@tests/support/files'
import { refusalOf } from '@tests/support/records'

const mark = (sequence, databaseId = 'ours') => ({
  databaseId,
  sequence,
  version: FORMAT_VERSION,
  writer: 'window',
  waiting: 0,
})
const lineage = (sequence, databaseId = 'ours', writer = 'window') => ({
  ...mark(sequence, databaseId),
  writers: [[writer, sequence]],
})
const mirrorIn = (root) => new Mirror(nodeDisk, root, pLimit(1))
const write = (mirror, from, rows) =>
  mirror.write(
    from,
    rows.map((it) => JSON.stringify(it)),
    0,
  )
const read = async (mirror, id) => (await mirror.rows([id]).next()).value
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
  const mirror = mirrorIn(root)
  await mirror.attach(lineage(0, databaseId), false)
  await write(mirror, lineage(5, databaseId), rows)
  await mirror.contents.flush()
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
    await write(mirror, lineage(6), [row('james', 'second')])
    expect(JSON.parse(readFileSync(join(root, 'old'))).data).toBe('first')
    expect((await read(mirror, 'james')).data).toBe('second')
  })

  it('touches only what changed', async () => {
    const { mirror, at } = await mirrorWith([row('james'), row('kate')])
    const stamps = () =>
      ['character/james.json', 'character/kate.json', 'mirror.json'].map((name) => statSync(at(name)).ino)
    const before = stamps()
    await write(mirror, lineage(5), [row('kate', 'second')])
    expect(stamps().map((stamp, index) => stamp === before[index])).toEqual([true, false, true])
  })

  it('reports a failure, with a mark that covers what did get written, and succeeds later', async () => {
    const { mirror, at } = await mirrorWith([row('james')])
    writeFileSync(at('portrait'), '')
    const kate = row('kate', 'first', 'portrait')
    const writeBoth = () => write(mirror, lineage(6), [kate, row('james', 'second')])
    expect(await refusalOf(writeBoth)).toBeTruthy()
    expect((await mirror.status()).mark).toEqual(mark(6))
    rmSync(at('portrait'))
    await writeBoth()
    expect(await read(mirror, 'kate')).toEqual(kate)
  })

  it('clears what a crash left half written', async () => {
    const { mirror, at } = await mirrorWith([row('james')])
    writeFileSync(at('character/james.json.tmp-0123456789abcdef'), '{"id":')
    expect(await mirrorIn(dirname(mirror.folder)).attach(lineage(5), false)).toEqual(['james'])
    expect(filesUnder(mirror.folder)).toEqual(['character/james.json', 'mirror.json'])
  })
})

describe('the mirror is never overwritten', () => {
  const setMark = (text) => (at) => writeFileSync(at('mirror.json'), text)

  it.each([
    ['by another database', lineage(9, 'theirs'), () => {}, BEHIND],
    ['by an older copy of its database', lineage(4), () => {}, BEHIND],
    ['by a copy of its database that went its own way', lineage(9, 'ours', 'elsewhere'), () => {}, BEHIND],
    ['when its mark is damaged', lineage(5), setMark('{"data'), BEHIND],
    [
      'by an older release',
      lineage(5),
      setMark(JSON.stringify({ ...mark(5), version: 99 })),
      'newer Matricule',
    ],
  ])('%s', async (_, intruder, prepare, cause) => {
    const { root, at } = await mirrorWith([row('james')])
    prepare(at)
    const mirror = mirrorIn(root)
    const before = contentOf(mirror.folder)
    expect(await refusalOf(() => mirror.attach(intruder, false))).toContain(cause)
    expect(await refusalOf(() => write(mirror, intruder, [row('james', 'second')]))).toContain(cause)
    expect(contentOf(mirror.folder)).toEqual(before)
  })

  it('when another profile’s folder is put in its place while the app runs', async () => {
    const { mirror } = await mirrorWith([row('james')])
    const theirs = (await mirrorWith([row('james', 'theirs')], 'theirs')).mirror
    cpSync(theirs.folder, mirror.folder, { recursive: true })
    expect(await refusalOf(() => write(mirror, lineage(6), [row('james', 'second')]))).toContain(BEHIND)
    expect(contentOf(mirror.folder)).toEqual(contentOf(theirs.folder))
  })

  it('but passes to a database that has taken it in', async () => {
    const { mirror } = await mirrorWith([row('james')])
    expect(await mirror.attach(lineage(1, 'theirs'), true)).toEqual(['james'])
    expect((await mirror.status()).mark).toEqual(mark(1, 'theirs'))
  })

  it('and is moved aside whole', async () => {
    const { mirror, root } = await mirrorWith([row('james')])
    const before = contentOf(mirror.folder)
    await mirror.setAside()
    expect(contentOf(join(root, 'set-aside', readdirSync(join(root, 'set-aside'))[0]))).toEqual(before)
    expect(await mirror.attach(lineage(0, 'theirs'), false)).toEqual([])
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
      expect(await refusalOf(() => write(mirror, lineage(6), [row('kate'), bad]))).toMatch(/^(id|type): /)
    }
    expect(contentOf(root)).toEqual(before)
  })

  it.each(['con', 'nul', 'aux', 'prn', 'com1', 'lpt9'])(
    '%s, which Windows reserves, is escaped',
    async (id) => {
      const reserved = row(id, 'first', 'nul')
      const { mirror } = await mirrorWith([reserved])
      expect(filesUnder(mirror.folder)).toEqual([`_nul/_${id}.json`, 'mirror.json'])
      expect([await read(mirror, id), await mirror.attach(lineage(5), false)]).toEqual([reserved, [id]])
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
    const { rows, problems } = await readBackup(await writeBackup(mirror.rows(), NOW))
    expect(rows.toSorted((a, b) => a.id.localeCompare(b.id))).toEqual([row('edited', 'Cœur'), row('james')])
    expect(problems.flatMap(({ params }) => params.file ?? []).sort()).toEqual([
      'character/cut.json',
      'character/deep.json',
    ])
  })

  it('does not take one record for another', async () => {
    const { mirror, at } = await mirrorWith([row('james')])
    cpSync(at('character/james.json'), at('character/kate.json'))
    expect(await read(mirror, 'kate')).toBe('character/kate.json')
  })
})
