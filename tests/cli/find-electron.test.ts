import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { findElectron } from '@/cli/find-electron'

const WINDOWS = { platform: 'win32', env: {}, version: 'v22.12.0', features: { require_module: true } }
const INSTALLER = `fs = require('fs'); fs.mkdirSync(__dirname + '/dist'); for (const it of ['dist/electron.exe', 'path.txt']) fs.writeFileSync(__dirname + '/' + it, '')`

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'matricule-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

const withInstaller = (script) =>
  folderWith({ 'node_modules/electron/package.json': '{}', 'node_modules/electron/install.js': script })

function found(folder, computer) {
  const told = []
  const outcome = findElectron(folder, ({ key }) => told.push(key), { ...WINDOWS, ...computer })
  return [outcome.key ?? outcome, ...told]
}

it.each([
  ['win32', 'electron.exe'],
  ['darwin', 'Electron.app/Contents/MacOS/Electron'],
  ['linux', 'electron'],
])('finds the program of %s in the folder that the user names', (platform, name) => {
  const folder = folderWith({ [name]: '' })
  const env = { ELECTRON_OVERRIDE_DIST_PATH: folder, DISPLAY: ':0' }
  expect(found('.', { platform, env })).toEqual([join(folder, name)])
})

it('says that it downloads, the first time only', () => {
  const folder = withInstaller(INSTALLER)
  const path = join(folder, 'node_modules/electron/dist/electron.exe')
  expect(found(folder)).toEqual([path, 'start.downloading'])
  expect(found(folder)).toEqual([path])
})

it('names the cause when there is no Electron to run', () => {
  expect(found(withInstaller(INSTALLER), { features: {} })).toEqual(['start.oldNode'])
  expect(found(withInstaller('process.exit(1)'))).toEqual(['start.noDownload', 'start.downloading'])
  expect(found('.', { env: { ELECTRON_OVERRIDE_DIST_PATH: folderWith({}) } })).toEqual(['start.noOverride'])
})
