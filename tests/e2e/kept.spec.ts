import { expectAccessible } from './accessibility'
import { expect, test } from './app'
import { playedRows, named, putRow } from './stored'

const levelField = (app) => app.page.getByRole('combobox', { name: 'The fight’s level' })
const expectLevel = (app, text) => expect(levelField(app).locator(':checked')).toHaveText(text)

async function openFight(app) {
  await app.go('Fights')
  await app.link('Fight 1').click()
}

async function onRoster(app, name, action) {
  await app.go('Roster')
  await app.page.getByLabel(`Select ${name}`).check()
  await app.page.getByRole('group', { name: 'Selection' }).getByRole('button', { name: action }).click()
}

async function openBin(app) {
  await app.go('Vault')
  await app.page.getByText('Bin', { exact: true }).click()
}

async function prepareFight(app) {
  await app.go('Fights')
  await app.button('New fight').click()
  await app.panel('Enemies').getByRole('button', { name: 'Templates and stand-ins' }).click()
  await app.field('Unggoy minor').fill('1')
  await app.button('Add').click()
}

test('a mission goes to the bin and comes back, and its fight keeps its level', async ({ app }) => {
  await app.launch({ size: [1024, 700] })
  await app.button('Ready-made party', false).click()
  await app.go('Campaign')
  await app.button('New mission').click()
  await app.page.keyboard.type('Cold Harbour')
  await app.field('Briefing').fill('Hold the relay.')
  await app.page.getByRole('radio', { name: 'Heroic' }).check()
  await prepareFight(app)
  await expectLevel(app, 'Mission’s level: Heroic')
  await app.button('Start the fight').click()
  await expectLevel(app, 'Level: Heroic')
  await expectAccessible(app)

  await test.step('even if it was started in format 1', async () => {
    await app.saved()
    const row = (await playedRows(app.page)).find(({ type }) => type === 'fight')
    const { level, ...data } = row.data
    await putRow(app.page, 'records', { ...row, version: 1, data })
    await app.restart()
    await app.go('Campaign')
    await app.page.getByRole('radio', { name: 'Easy' }).check()
    await app.button('Delete Cold Harbour').dblclick()
    await expect(app.page.getByText('Mission moved to the bin: Cold Harbour')).toBeVisible()
    await app.restart()
    await openFight(app)
    await expectLevel(app, 'Level: Heroic')
  })

  await test.step('a blow taken on a sheet is at the level chosen in the fight', async () => {
    await levelField(app).selectOption({ label: 'Level: Legendary' })
    await app.go('Roster')
    await app.link('Inès Valcourt').click()
    await app.link('Play').click()
    await app.button('Take damage').click()
    const field = app.page.getByRole('combobox', { name: 'Mission level' })
    await expect(field.locator(':checked')).toHaveText('Legendary')
    await expect(field).toBeDisabled()
    await app.field('Damage').fill('200')
    await app.button('Apply').click()
    await app.saved()
    const ines = async () => named(await playedRows(app.page), 'Inès Valcourt').data.sheet.state
    await expect.poll(async () => (await ines()).dead).toBe(true)
  })

  await openBin(app)
  await expect(app.panel('1 deleted item').getByRole('listitem')).toContainText([/Cold Harbour.*Mission/])
  await app.button('Restore Cold Harbour').dblclick()
  await expect(app.panel('Bin')).toContainText('The bin is empty')
  await app.go('Campaign')
  await expect(app.field('Briefing')).toHaveValue('Hold the relay.')
})

test('a fight keeps a character who is deleted or moved away, as he last was', async ({ app }) => {
  await app.launch()
  await app.button('Ready-made party', false).click()
  await prepareFight(app)
  const figures = () => app.panel('Players')
  const notice = () => app.page.getByText('The fight “Fight 1” keeps a copy of one character')
  for (const [name, renamed] of [
    ['Kenji Haugen', 'Kenji Two'],
    ['Noor Sarrazin', 'Noor Two'],
  ]) {
    await app.go('Roster')
    await app.link(name).click()
    await app.field('Name').fill(renamed)
  }
  await app.go('Roster')
  await app.restart()

  await onRoster(app, 'Kenji Two', 'Delete')
  await expect(notice()).toBeVisible()
  await app.button('Undo').click()
  await onRoster(app, 'Kenji Two', 'Delete')
  await expect(notice()).toBeVisible()

  await app.saved()
  const home = (await playedRows(app.page)).find(({ type }) => type === 'campaign')
  await putRow(app.page, 'records', { ...home, id: 'reach', data: { ...home.data, name: 'Reach' } })
  await app.restart()
  await onRoster(app, 'Noor Two', 'Move')
  await app.page
    .getByRole('dialog')
    .getByRole('combobox', { name: 'Campaign' })
    .selectOption({ label: 'Reach' })
  await app.page.getByRole('dialog').getByRole('button', { name: 'Move' }).click()
  await expect(notice()).toBeVisible()

  await app.restart()
  await openFight(app)
  // A copy's name can be typed over, and a character's cannot.
  await expect(figures().getByRole('textbox', { name: 'Name', exact: true })).toHaveCount(2)
  await openBin(app)
  await app.button('Restore Kenji Two').click()
  await openFight(app)
  await expect(figures().getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Noor Two')
  await expect(figures()).toContainText('Kenji Two')
})
