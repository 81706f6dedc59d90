import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import AXE from 'axe-core'
import { expect, test } from './app'
import { onPhone } from './phone'

async function exported(app, name) {
  const path = await app.saveAs(name)
  await app.menu('exportPocket')
  await expect(app.page.getByText(`${name} was saved.`)).toBeVisible()
  return path
}

async function sergeant(app) {
  await app.launch()
  await app.button('Ready-made party', false).click()
  await app.link('Inès Valcourt').click()
  await app.field('Hit points left').waitFor()
}

const tap = (page, name) => page.getByRole('button', { name, exact: true }).tap()
const hitPoints = (page) => page.getByRole('textbox', { name: 'Hit points left' })

async function takeDamage(page, amount) {
  await tap(page, 'Health')
  await tap(page, 'Take damage')
  await page.getByRole('textbox', { name: 'Damage', exact: true }).fill(String(amount))
  await tap(page, 'Apply')
}

test('a pocket sheet is played offline on a phone, survives a reload, and comes back', async ({ app }) => {
  await sergeant(app)
  await app.link('Story').click()
  await app.field('GM notes').fill('Reports to ONI')
  const path = await exported(app, 'ines.html')
  expect(statSync(path).size).toBeLessThan(1_000_000)
  expect(readFileSync(path, 'utf8')).not.toContain('Reports to ONI')
  const sent = join(app.folder, 'sent.html')

  await onPhone({}, async ({ page, open }) => {
    await open(path)
    await tap(page, 'Fight')
    const rifle = page.getByRole('group', { name: 'BR55 battle rifle' })
    await rifle.getByRole('button', { name: /Salvo/ }).tap()
    await expect(page.getByRole('region', { name: 'Latest result' })).toContainText('−3 rounds, 33 left')
    await tap(page, 'Use: Hold the line')
    // Her soak is 10.
    await takeDamage(page, 14)
    await expect(hitPoints(page)).toHaveValue('36')
    await takeDamage(page, 13)
    await expect(hitPoints(page)).toHaveValue('33')
    await tap(page, 'Undo')
    await tap(page, 'Dice')
    await page.getByRole('textbox', { name: 'Dice to roll' }).fill('2d6+100')
    await tap(page, 'Roll these dice')
    await expect(page.getByRole('main')).toContainText(/2D6\+100.*1(0[2-9]|1[0-2])/s)
    await tap(page, 'Notes')
    await page.getByRole('textbox', { name: 'Notes' }).fill('</script><b>Owes Kenji a beer</b>')
    await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('a beer')

    await page.reload()
    await expect(hitPoints(page)).toHaveValue('36')
    await tap(page, 'Notes')
    const download = page.waitForEvent('download')
    await tap(page, 'Send to the GM')
    await (await download).saveAs(sent)
  })

  await app.willOpen(sent)
  await app.menu('import')
  await expect(app.page.getByRole('dialog')).toContainText('Owes Kenji a beer')
  await app.page.getByRole('dialog').locator('[type=submit]').click()
  await app.go('Roster')
  await app.link('Inès Valcourt').click()
  await expect(app.field('Hit points left')).toHaveValue('36')
  await expect(app.panel('Weapons')).toContainText('33/36')
  await expect(app.page.getByRole('slider', { name: 'Uses left: Hold the line' })).toHaveAttribute(
    'aria-valuenow',
    '0',
  )
  await app.link('Story').click()
  await expect(app.field('Notes')).toHaveValue('</script><b>Owes Kenji a beer</b>')
  await expect(app.field('GM notes')).toHaveValue('Reports to ONI')
})

test('a newer export neither replaces nor hides the play on an older one', async ({ app }) => {
  await sergeant(app)
  const older = await exported(app, 'older.html')
  await app.field('Hit points left').fill('31')
  await app.page.keyboard.press('Enter')
  const newer = await exported(app, 'newer.html')

  await onPhone({}, async ({ page, open }) => {
    const notice = page.getByText('You played Inès Valcourt on another sheet')
    await open(older)
    await takeDamage(page, 14)
    await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('hitPointsLost')
    await open(newer)
    await expect(hitPoints(page)).toHaveValue('31')
    await expect(notice).toBeVisible()
    await tap(page, 'Go back to the other')
    await expect(hitPoints(page)).toHaveValue('36')
    await page.getByRole('banner').getByRole('button', { name: 'Undo' }).tap()
    await expect(hitPoints(page)).toHaveValue('31')
    await expect(notice).toBeHidden()
    await open(older)
    await expect(hitPoints(page)).toHaveValue('36')
  })
})

test('a pocket sheet reads with scripts off, and says when it cannot keep anything', async ({ app }) => {
  await sergeant(app)
  const path = await exported(app, 'ines.html')
  await onPhone({ javaScriptEnabled: false }, async ({ page, picture }) => {
    await page.goto(pathToFileURL(path).href)
    await expect(page.getByRole('heading')).toHaveText('Inès Valcourt')
    await expect(page.getByRole('main')).toContainText(
      /HP 40\/40.*Tactics \+7.*BR55 battle rifle.*dock supervisor/s,
    )
    await picture('pocket-plain')
  })
  await onPhone({}, async ({ page, open }) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        configurable: true,
        get() {
          throw new DOMException('Denied', 'SecurityError')
        },
      }),
    )
    await open(path)
    await expect(page.getByRole('alert')).toContainText('This browser is not keeping your changes')
    await takeDamage(page, 14)
    await expect(hitPoints(page)).toHaveValue('36')
  })
})

test('a party’s pocket sheet fits 360 px, in both languages and both themes', async ({ app }) => {
  await app.launch()
  await app.button('Ready-made party', false).click()
  await app.link('Inès Valcourt').waitFor()
  const path = await exported(app, 'party.html')
  for (const [locale, colorScheme] of [
    ['fr-FR', 'dark'],
    ['en-GB', 'light'],
  ])
    await onPhone({ locale, colorScheme }, async ({ page, open, picture }) => {
      await open(path)
      await page.getByRole('banner').getByRole('combobox').selectOption({ label: 'Tiago Fofana' })
      await page.evaluate(AXE.source)
      for (const [index, tab] of (await page.getByRole('navigation').getByRole('button').all()).entries()) {
        await tab.tap()
        if (index === 1) await page.locator('.use').first().tap()
        const main = page.getByRole('main')
        await expect(main).not.toContainText(/\b(halo|pocket)\.\w/)
        expect(await main.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0)
        await picture(`pocket-${locale}-${index}`)
        const { violations } = await page.evaluate(() => axe.run())
        expect(violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))).toEqual([])
      }
    })
})
