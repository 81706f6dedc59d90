// It installs the package on this system and removes it, as root, so only .ci/run asks for it.
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { expect } from '@playwright/test'
import { readPdf } from '@tests/support/pdf'
import manifest from '../../../package.json' with { type: 'json' }
import { test } from './outside'

const DEB = resolve(`dist/matricule-${manifest.version}-linux-amd64.deb`)
const AS_NOBODY = ['--reuid=nobody', '--regid=nogroup', '--clear-groups']

/** A PDF viewer that keeps a copy of what it is given. */
function installViewer(outside) {
  mkdirSync(outside.path('.local/share/applications'), { recursive: true })
  mkdirSync(outside.path('config'))
  const entry = [
    '[Desktop Entry]',
    'Type=Application',
    'Name=Viewer',
    `Exec=cp %f ${outside.path('viewed.pdf')}`,
  ]
  writeFileSync(outside.path('.local/share/applications/viewer.desktop'), `${entry.join('\n')}\n`)
  writeFileSync(
    outside.path('config/mimeapps.list'),
    '[Default Applications]\napplication/pdf=viewer.desktop\n',
  )
}

/** By the filter that Chromium's sandbox puts on the page's process. */
async function isSandboxed(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo')
  const { id } = processInfo.find(({ type }) => type === 'renderer')
  return (
    /^Seccomp:\s+2$/m.test(readFileSync(`/proc/${id}/status`, 'utf8')) &&
    !readFileSync(`/proc/${id}/cmdline`, 'utf8').includes('no-sandbox')
  )
}

test('the deb installs, opens a file from the desktop, prints, and leaves the data when it is removed', async ({
  outside,
}) => {
  test.setTimeout(400_000)
  const apt = (...args) =>
    outside.run('apt-get', ['-y', '-qq', '-o', 'DPkg::Lock::Timeout=120', ...args], {
      DEBIAN_FRONTEND: 'noninteractive',
    })
  await apt('install', DEB)
  try {
    installViewer(outside)
    copyFileSync('resources/examples/ambush.matricule', outside.path('ambush.matricule'))
    await outside.run('chown', ['-R', 'nobody', outside.folder])
    const { browser, page } = await outside.connectTo(
      outside.start('setpriv', [...AS_NOBODY, 'matricule', '--remote-debugging-port=0']),
    )
    await page.getByRole('heading', { name: 'Matricule' }).waitFor()
    expect(await isSandboxed(browser)).toBe(true)

    outside.start('setpriv', [...AS_NOBODY, 'gio', 'open', 'ambush.matricule'])
    await expect(page.getByRole('main')).toContainText('Inès Valcourt', { timeout: 60_000 })
    await page.keyboard.press('Control+p')
    await page.getByRole('dialog').getByRole('button', { name: 'Open to print', exact: true }).click()
    await expect(async () => {
      expect((await readPdf(readFileSync(outside.path('viewed.pdf')))).text).toMatch(/Inès Valcourt/i)
    }).toPass({ timeout: 60_000 })
    await expect(page.getByTestId('save-status')).toHaveClass(/\bsaved\b/)
    await browser.close()
  } finally {
    await outside.stop()
    await apt('purge', 'matricule')
  }
  expect(existsSync('/opt/Matricule/matricule')).toBe(false)
  const mirror = outside.path('config/Matricule/data/mirror')
  const files = readdirSync(mirror, { recursive: true }).filter((name) => /\.jsonl?$/.test(name))
  expect(files.map((name) => readFileSync(`${mirror}/${name}`, 'utf8')).join()).toContain('Inès Valcourt')
})
