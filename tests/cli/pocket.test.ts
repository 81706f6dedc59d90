import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { readMatricule, writeMatricule } from '@/formats/matricule/matricule-file'
import { PLAYED_MARK } from '@/formats/pocket/blocks'
import { pocketShellWith } from '@tests/support/cli'
import { campaignRecord, characterRecord } from '@tests/support/records'

const HOSTILE = '</script><img src=x onerror=alert(1)><!--'

const shellFor = (...characters) =>
  pocketShellWith({
    'in.matricule': writeMatricule({
      content: 'characters',
      records: [campaignRecord(), ...characters.map((it, at) => characterRecord(`c${at}`, it))],
    }),
  })
const charactersIn = async (path) =>
  (await readMatricule(readFileSync(path))).records.filter(({ type }) => type === 'character')

describe('convert to .html', () => {
  it('writes a page that converts back to the same characters', async () => {
    const { run, path } = shellFor({ name: 'Ada', notes: 'Two\nlines' }, { name: 'Bo' })
    expect(await run('convert', 'in.matricule', '-o', 'party.html')).toMatchObject({ code: 0 })
    expect(await run('convert', 'party.html', '-o', 'back.matricule')).toMatchObject({ code: 0 })
    expect(await charactersIn(path('back.matricule'))).toEqual(await charactersIn(path('in.matricule')))
  })

  it('keeps a user’s text as text, in the page and in its data', async () => {
    const { run, path } = shellFor({ name: HOSTILE, story: HOSTILE, notes: HOSTILE })
    await run('convert', 'in.matricule', '-o', 'out.html')
    expect(readFileSync(path('out.html'), 'utf8')).not.toMatch(/<img|<!--/)
    expect(await charactersIn(path('out.html'))).toMatchObject([{ data: { name: HOSTILE, notes: HOSTILE } }])
  })

  it('has no GM’s copy', async () => {
    const { run, path } = shellFor({ name: 'Ada' })
    const { code, error } = await run('convert', 'in.matricule', '-o', 'out.html', '--gm-notes')
    expect([code, existsSync(path('out.html'))]).toEqual([1, false])
    expect(error).toContain('never holds a secret')
  })

  it('refuses more than 50 characters', async () => {
    const { run } = shellFor(...Array.from({ length: 51 }, (_, at) => ({ name: `Marine ${at}` })))
    expect((await run('convert', 'in.matricule', '-o', 'out.html')).error).toContain('at most 50 characters')
  })

  it('replaces its own export, but neither one that was played nor another page', async () => {
    const { run, path } = shellFor({ name: 'Ada' })
    const again = () => run('convert', 'in.matricule', '-o', 'out.html')
    await again()
    expect((await again()).code).toBe(0)
    const played = readFileSync(path('out.html'), 'utf8').replace('<title>', `${PLAYED_MARK}<title>`)
    for (const [page, cause] of [
      [played, 'a player sent back'],
      ['<!doctype html><p>My site', 'not a pocket sheet'],
    ]) {
      writeFileSync(path('out.html'), page)
      expect((await again()).error).toContain(cause)
      expect(readFileSync(path('out.html'), 'utf8')).toBe(page)
    }
  })

  it('says so when a page holds no character', async () => {
    const { run } = pocketShellWith({ 'site.html': '<!doctype html><p>My site' })
    expect(await run('show', 'site.html')).toMatchObject({
      code: 1,
      error: expect.stringContaining('site.html'),
    })
  })
})
