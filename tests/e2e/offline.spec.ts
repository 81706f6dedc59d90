import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { test as base, expect } from './app'
import { importSquad, mirrored, rowsIn } from './stored'

/** The only address that these tests aim at: a loopback server of their own, which lists who connected. */
const test = base.extend<{ server: { url: string; connections: unknown[] } }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures wanted from this pattern.
  server: async ({}, use) => {
    const connections: unknown[] = []
    const server = createServer((_request, response) => response.end('reached'))
    server.on('connection', ({ remotePort }) => connections.push(remotePort))
    await once(server.listen(0, '127.0.0.1'), 'listening')
    await use({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, connections })
    server.closeAllConnections()
    server.close()
  },
})

/** Every URL requested, name looked up and socket connected, by any part of Chromium. */
function networkUse(path) {
  const { constants, events } = JSON.parse(readFileSync(path, 'utf8'))
  const types = new Map(Object.entries(constants.logEventTypes).map(([name, type]) => [type, name]))
  const targets = events
    .filter(({ type }) => /REQUEST|HOST_RESOLVER|DNS_TRANSACTION|CONNECT|WEBSOCKET/.test(types.get(type)!))
    .flatMap(({ params }) => params?.url ?? params?.host ?? params?.hostname ?? params?.address ?? [])
  return [...new Set(targets)]
}

/** Opens each tab of the screen, and those that appear under it. Navigation links, steps and segments all count. */
async function walkTabs(page, atEachStop) {
  const tabs = page
    .locator('main')
    .locator('nav a, nav button:not([aria-haspopup]), [role=tab], [role=radiogroup] label')
  const seen = new Set()
  for (;;) {
    const names = await tabs.evaluateAll((all) =>
      all.map((tab) =>
        tab.checkVisibility() && !tab.matches(':disabled, :has(:disabled)')
          ? (tab.getAttribute('href') ?? (tab.title || tab.textContent))
          : null,
      ),
    )
    // From the end, so that what a tab holds is visited before the next tab replaces it.
    const next = names.findLastIndex((name) => name !== null && !seen.has(name))
    if (next < 0) return
    seen.add(names[next])
    await tabs.nth(next).evaluate((tab) => tab.click())
    await atEachStop()
  }
}

test('a tour of a fresh profile makes no network request, and markup stays text', async ({ app, server }) => {
  const netLog = join(app.folder, 'net-log.json')
  const page = await app.launch({ args: [`--log-net-log=${netLog}`] })
  // A request that the app's filter cancels never reaches the net log, but is a fault all the same.
  const loading = new Set()
  const asked: string[] = []
  page.on('request', (request) => (loading.add(request), asked.push(request.url())))
  page.on('requestfinished', (request) => loading.delete(request))
  page.on('requestfailed', (request) => loading.delete(request))
  const stops = new Set<string>()
  async function look() {
    do await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))))
    while (loading.size > 0)
    const [hash, marked] = await page.evaluate(
      () => [location.hash, document.querySelectorAll('[data-markup]').length] as const,
    )
    expect(marked, hash).toBe(0)
    stops.add(hash)
  }

  await app.button('Ready-made party', false).click()
  await expect(app.link('Kenji Haugen')).toBeVisible()
  const markup = `<img data-markup src="${server.url}"><b data-markup>{name}</b>`
  await importSquad(app, await mirrored(app), 'stranger', 1, {
    name: markup,
    player: markup,
    story: markup,
    notes: markup,
  })
  await expect(app.field('Name')).toHaveValue(markup)
  await app.button('Roll Initiative', false).click()
  await walkTabs(page, look)
  await app.saveAs('sheet.pdf')
  await app.button('PDF sheet').click()
  await app.button('Save the PDF…').click()
  await expect(page.getByText('sheet.pdf was saved.')).toBeVisible()

  await app.link('Story').click()
  await expect(app.field('Notes')).toHaveValue(markup)
  // Typing is what would wake a spellchecker, which downloads its dictionaries.
  await app.field('Notes').pressSequentially('mispeled ')
  await app.go('Vault')
  await app.button('Back up now').click()
  await app.button('Preview the backup', false).first().click()
  await expect(page.getByRole('dialog')).toContainText(markup)
  await look()
  await page.keyboard.press('Escape')
  await app.menu('newCharacter')
  await app.button('Next', false).waitFor()
  await walkTabs(page, look)

  const rail = page.locator('.shell > nav a')
  for (const link of await rail.all()) {
    await link.click()
    await expect(link).toHaveClass(/\bhere\b/)
    await look()
    // Help has hundreds of links, and Chromium ignores changes of address that come so fast.
    if (!page.url().includes('/help')) await walkTabs(page, look)
  }
  expect([...stops]).toEqual(
    expect.arrayContaining(['#/character/stranger-0/gear', '#/library/packs', '#/safety/bin', '#/settings']),
  )
  expect(asked.filter((url) => !/^(app|data|blob):/.test(url))).toEqual([])

  // The control: one request from a session of the test's own, with no filter, must show in the log.
  // Even that one must go no further: no look-up and no socket.
  const control = `${server.url}control`
  await app.inMain(async ({ session }, url) => {
    const own = session.fromPartition('control')
    own.webRequest.onBeforeRequest(null)
    await own.fetch(url).catch(() => undefined)
  }, control)
  await app.close()
  expect(networkUse(netLog)).toEqual([control])
  expect(server.connections).toEqual([])
  console.log(`${stops.size} addresses toured, with no network request`)
})

test('the page cannot navigate away, open a window or name a path', async ({ app, server }) => {
  const netLog = join(app.folder, 'net-log.json')
  const page = await app.launch({ args: [`--log-net-log=${netLog}`] })
  await app.button('Ready-made party', false).click()
  await expect(app.link('Kenji Haugen')).toBeVisible()
  const [row] = await mirrored(app)
  const outside = join(app.folder, 'outside.html')
  writeFileSync(outside, '<p>outside</p>')

  await app.inMain(({ dialog }) => {
    dialog.showSaveDialog = async (_window, { defaultPath }) => (
      (globalThis.suggested = defaultPath),
      { canceled: true }
    )
  })
  const [{ databaseId, sequence, version, writers }] = await rowsIn(page, 'meta')
  const replies = await page.evaluate(
    async ({ lineage, row, outside }) => {
      const { ask } = window.matricule
      await ask.saveFile({ kind: 'pdf', title: '../../elsewhere/x', bytes: new Uint8Array() })
      const write = (change) =>
        ask.writeMirror({ lineage, rows: [JSON.stringify({ ...row, ...change })], waiting: 0 })
      const readBackup = async (name) => ask.pull((await ask.readBackup(name)).value)
      const all = [
        await write({}),
        await write({ id: '../../../../escaped' }),
        await write({ type: '../../..', id: 'escaped' }),
        await ask.readMirror(['../settings']),
        await readBackup('../../../outside.html'),
        await readBackup(outside),
        await ask.pickFiles(outside),
        await ask.chooseBackupFolder(outside),
      ]
      return all.map(({ ok }) => ok)
    },
    { lineage: { databaseId, sequence, version, writers }, row, outside },
  )
  expect(replies).toEqual([true, false, false, false, false, false, false, false])
  expect(existsSync(join(app.folder, 'escaped.json'))).toBe(false)
  const paths = await app.inMain(({ app }) => [globalThis.suggested, app.getPath('documents')])
  expect(dirname(paths[0])).toBe(paths[1])

  for (const url of [server.url, pathToFileURL(outside).href]) {
    const outcome = await page.evaluate(async (target) => {
      const add = (tag, fields) =>
        document.body.appendChild(Object.assign(document.createElement(tag), fields))
      const pause = () => new Promise((resolve) => setTimeout(resolve, 100))
      const opened = window.open(target)
      const fetched = await fetch(target).then(
        () => true,
        () => false,
      )
      for (const attempt of [
        () => add('iframe', { src: target }),
        () => add('a', { href: target, target: '_blank' }).click(),
        () => add('form', { action: target }).submit(),
        () => add('a', { href: target }).click(),
        () => location.assign(target),
      ]) {
        attempt()
        await pause()
      }
      return { opened, fetched, origin: location.origin }
    }, url)
    expect(outcome).toEqual({ opened: null, fetched: false, origin: 'app://matricule' })
  }
  const shown = await app.inMain(({ webContents }) =>
    webContents.getAllWebContents().map((contents) => contents.getURL()),
  )
  expect(shown).toEqual(['app://matricule/#/'])
  expect(server.connections).toEqual([])
  await app.close()
  expect(networkUse(netLog)).toEqual([])
  // The refusals above are logged, as they should be.
  app.errors = app.errors.filter((error) => !/Content Security Policy|local resource/.test(error))
})
