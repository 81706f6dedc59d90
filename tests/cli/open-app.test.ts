import { expect, it, vi } from 'vitest'
import { msg } from '@/core/i18n/message'
import { shellWith } from '@tests/support/cli'

const FILES = { squad: '', show: '' }

it.each([[], ['a.matricule', 'b.csv'], ['squad'], ['--user-data-dir=profile'], ['./show']].map((it) => [it]))(
  'opens the app with %j, and gives its exit code',
  async (args) => {
    const openApp = vi.fn(async () => 7)
    expect(await shellWith(FILES, { openApp }).run(...args)).toEqual({ code: 7, out: '', error: '' })
    expect(openApp).toHaveBeenCalledExactlyOnceWith(args)
  },
)

it.each([
  [['--help'], 0, 'With no command, matricule opens the app'],
  [['-V'], 0, '.'],
  [['show'], 1, 'FILE'],
  [['pfd', 'a.csv'], 1, 'Did you mean pdf?'],
])('answers %j in the terminal', async (args, expected, text) => {
  const openApp = vi.fn()
  const { code, out, error } = await shellWith(FILES, { openApp }).run(...args)
  expect(code).toBe(expected)
  expect(out + error).toContain(text)
  expect(openApp).not.toHaveBeenCalled()
})

it('says why the window cannot open', async () => {
  const { code, error } = await shellWith({}, { openApp: async () => msg('start.noDownload') }).run()
  expect(code).toBe(1)
  expect(error).toContain('cannot open its window: Electron could not be downloaded.')
})
