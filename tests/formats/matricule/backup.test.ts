import { gunzipSync, gzipSync } from 'node:zlib'
import { describe, expect, it, vi } from 'vitest'
import { backupText, scanBackup, startsAsBackup } from '@/formats/matricule/backup'
import { gzipped } from '@/formats/bytes/gzip'
import { readBackup, writeBackup } from '@tests/support/backups'
import { fixture, NOW, rowOf } from '@tests/support/files'
import { campaignRecord, characterRecord, refusalOf } from '@tests/support/records'

vi.mock('@/formats/limits', async (original) => ({ ...(await original()), MAX_FILE_BYTES: 1_000_000 }))

const ROWS = [rowOf(campaignRecord()), rowOf(characterRecord('eloise', { name: 'Éloïse Cœurdevey' }))]

it('a backup may be larger than any other file, and is read no faster than it is used', async () => {
  let written = 0
  function* rows() {
    for (; written < 200; written++) yield rowOf({ id: `a-${written}`, type: 'aside', data: noise() })
  }
  const noise = () => Buffer.from(crypto.getRandomValues(new Uint8Array(60_000))).toString('base64')
  const ahead = []
  await scanBackup(
    () => ((written = 0), gzipped(backupText(rows(), NOW))),
    () => void ahead.push(written - ahead.length),
  )
  expect(ahead).toHaveLength(200)
  expect(Math.max(...ahead)).toBeLessThan(20)
})

describe('a backup that an editor has saved', async () => {
  const text = gunzipSync(await writeBackup(ROWS, NOW)).toString()
  const indented = JSON.stringify(JSON.parse(text), null, 2)

  it.each([
    ['unpacked', Buffer.from(text)],
    ['indented', Buffer.from(indented)],
    ['indented and packed again', gzipSync(indented)],
    ['with Windows line ends', Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['in UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['in Windows-1252', Buffer.from(text.replace('œ', '\x9c'), 'latin1')],
    ['with one row spread over lines', Buffer.from(text.replace('"name":"Éloïse', '\n"name":"Éloïse'))],
  ])('reads the same: %s', async (_, bytes) => {
    const { rows, problems } = await readBackup(bytes)
    expect([[...new Map(rows.map((row) => [row.id, row])).values()], problems]).toEqual([ROWS, []])
  })
})

it('a backup that is cut or garbled is refused, wherever that happens', async () => {
  const bytes = await writeBackup(ROWS, NOW)
  for (const at of [30, bytes.length >> 1, bytes.length - 6]) {
    expect(await refusalOf(() => readBackup(bytes.subarray(0, at)))).toContain('damaged')
    expect(await refusalOf(() => readBackup(bytes.with(at, bytes[at] ^ 1)))).toContain('damaged')
  }
})

it('a backup is known by its first line, in every format', async () => {
  const names = ['backup.matricule', 'characters.matricule', 'pack.matricule', 'filled.pdf']
  for (const version of [1, 2]) {
    const known = await Promise.all(names.map((name) => startsAsBackup(() => [fixture(name, version)])))
    expect(known).toEqual([true, false, false, false])
  }
})
