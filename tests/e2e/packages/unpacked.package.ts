import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { extractFile, listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { expect } from '@playwright/test'
import { ROOT_FLAGS } from '../app'
import { test } from './outside'
import { EXECUTABLE, UNPACKED } from './unpacked'

const [OFF, ON] = ['0', '1'].map((digit) => digit.charCodeAt(0))

test('the package has its fuses set, and opens a file in its window while ignoring Node’s switches', async ({
  outside,
}) => {
  expect(await getCurrentFuseWire(EXECUTABLE)).toMatchObject({
    [FuseV1Options.RunAsNode]: OFF,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: OFF,
    [FuseV1Options.EnableNodeCliInspectArguments]: OFF,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: OFF,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: ON,
    [FuseV1Options.OnlyLoadAppFromAsar]: ON,
  })
  const printed = await outside.expectToOpenFile(EXECUTABLE, [...ROOT_FLAGS, '--inspect=0'], {
    ELECTRON_RUN_AS_NODE: '1',
  })
  expect(printed).not.toContain('Debugger listening')
  expect(existsSync(outside.path('config/Matricule/data'))).toBe(true)
})

test('the package holds the bundles, fonts, licences and two languages, and nothing else', () => {
  const archive = join(UNPACKED, 'resources', 'app.asar')
  const files = listPackage(archive, { isPack: false })
  const expected =
    /^\/(LICENSE$|package\.json$|out($|\/(main|preload|renderer))|resources($|\/(fonts|icons)))/
  expect(files.filter((it) => !expected.test(it) || /\.(ts|vue|map)$/.test(it))).toEqual([])
  for (const [file, text] of [
    ['LICENSE', 'MIT'],
    ['out/main/LICENSES.md', '## pdf-lib'],
    ['out/renderer/LICENSES.md', '## dexie'],
    ['resources/fonts/SourceSans3-LICENSE.md', 'Open Font License'],
    ['resources/fonts/BarlowCondensed-LICENSE.txt', 'Open Font License'],
    ['resources/icons/Lucide-LICENSE.txt', 'ISC'],
  ]) {
    expect(extractFile(archive, file).toString()).toContain(text)
  }
  const locales = readdirSync(join(UNPACKED, 'locales'))
  expect(new Set(locales.map((name) => name.slice(0, 2)))).toEqual(new Set(['en', 'fr']))
})
