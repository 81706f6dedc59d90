import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect } from '@playwright/test'
import { readPdf } from '@tests/support/pdf'
import manifest from '../../../package.json' with { type: 'json' }
import { onPhone } from '../phone'
import { test } from './outside'

const TARBALL = resolve(`matricule-${manifest.version}.tgz`)
const INSTALL = ['install', '--prefer-offline', '--no-audit', '--no-fund']

async function expectToWork(outside, matricule) {
  writeFileSync(outside.path('roster.csv'), 'Nom,D,E\nJames Okafor,47,40\nKate Lefèvre,52,35\n')
  await outside.run(matricule, ['pdf', 'roster.csv', '-o', 'roster.pdf'], { DISPLAY: '' })
  const { text } = await readPdf(new Uint8Array(readFileSync(outside.path('roster.pdf'))))
  for (const words of ['JAMES OKAFOR', 'KATE LEFÈVRE', 'DEXTERITY 52']) expect(text).toContain(words)
  await outside.run(matricule, ['convert', 'roster.csv', '-o', 'roster.html'], { DISPLAY: '' })
  await onPhone({}, ({ open }) => open(outside.path('roster.html')))

  // With no argument there is no port to look through, but only the running page makes its database.
  const printed = outside.start(matricule, [])
  const database = outside.path('config/Matricule/IndexedDB')
  await expect.poll(() => existsSync(database) || printed(), { timeout: 60_000 }).toBe(true)
  await outside.stop()
}

test('installed globally from a git URL, matricule prints a roster and opens the app', async ({
  outside,
}) => {
  test.setTimeout(600_000)
  // A repository of the files as they are now, committed or not.
  const repository = outside.path('source.git')
  const git = (...args) =>
    outside.run('git', [`--git-dir=${repository}`, `--work-tree=${resolve('.')}`, ...args])
  await outside.run('git', ['init', '--bare', repository])
  await git('add', '--all')
  await git('-c', 'user.name=Test', '-c', 'user.email=test@matricule.invalid', 'commit', '-m', 'Test')

  const prefix = outside.path('global')
  await outside.run('npm', [...INSTALL, '--global', '--prefix', prefix, `git+${pathToFileURL(repository)}`])
  await expectToWork(outside, outside.path('global/bin/matricule'))
})

test('installed from the tarball, matricule prints a roster, opens the app or a file, or says why not', async ({
  outside,
}) => {
  writeFileSync(outside.path('package.json'), '{}')
  await outside.run('npm', [...INSTALL, TARBALL])
  const matricule = outside.path('node_modules/.bin/matricule')
  await expectToWork(outside, matricule)
  await outside.expectToOpenFile(matricule, [`--user-data-dir=${outside.path('other')}`])

  await expect(
    outside.run(matricule, [], { ELECTRON_OVERRIDE_DIST_PATH: outside.path('nowhere') }),
  ).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining('a folder without Electron') })
})
