import { expectAccessible } from './accessibility'
import { expect, test } from './app'

test('a GM makes NPCs, squads and a template of their own, one undo step each', async ({ app }) => {
  let page = await app.launch()
  const radio = (name) => page.getByRole('radio', { name, exact: true })
  const preview = () => page.getByRole('table', { name: 'Preview of the NPCs' })
  const type = (label, value) => page.getByLabel(label, { exact: true }).fill(value)
  await app.go('NPCs')

  await test.step('the preview is what gets made, and numbers go on', async () => {
    await page.getByRole('searchbox').fill('UNGGOY mineur')
    await page.keyboard.press('Enter')
    await expect(app.panel('Preview')).toContainText('Unggoy Combat armour')
    await type('Count', '3')
    await app.seed('117')
    await radio('Veteran').check()
    await expect(preview().getByRole('button')).toHaveText([
      'Unggoy minor 1',
      'Unggoy minor 2',
      'Unggoy minor 3',
    ])
    await app.button('Unggoy minor 2').click()
    const promised = await preview().locator('dl').textContent()
    await expectAccessible(app)
    await app.button('Create 3 NPCs').click()
    await expect(preview().getByRole('button').first()).toHaveText('Unggoy minor 4')
    await app.link('See in the roster').click()
    await app.button('Table').click()
    await page
      .getByRole('row')
      .filter({ has: app.link('Unggoy minor 2') })
      .getByRole('cell')
      .nth(4)
      .click()
    await expect(page.getByRole('complementary', { name: 'Preview' }).locator('dl')).toHaveText(promised)
  })

  await test.step('a lance in one click, twice, and undone once', async () => {
    await app.go('NPCs')
    await radio('Squads').check()
    await app.button('Create: Standard lance').dblclick()
    await expect(page.getByRole('main')).toContainText('Squad created: Standard lance 1')
    await app.button('Create: Standard lance').click()
    await expect(page.getByRole('main')).toContainText('Squad created: Standard lance 2')
    await page.keyboard.press('Control+z')
    await expect(app.link('See in the roster')).toHaveCount(0)
    await page.getByRole('button', { name: /^Standard lance/ }).click()
    await expect(app.field('Squad name')).toHaveAttribute('placeholder', 'Standard lance 2')
    await expect(preview()).toContainText('Unggoy minor 8')
    await expectAccessible(app)
    await app.button('Start from scratch').click()
  })

  await test.step('a vehicle is copied, renamed, and put in a squad', async () => {
    await radio('Templates').check()
    await radio('Warthog').check()
    await app.button('Copy and edit').click()
    await expect(app.panel('Vehicle')).toContainText(/Seats\s*3|3\s*Seats/)
    await expect(app.panel('Fatigue')).toHaveCount(0)
    await expectAccessible(app)
    await app.field('Name').fill('Puma')
    await app.saved()
    await app.go('NPCs')
    await expect(radio('Puma')).toBeChecked()
    await app.button('Add to a squad').click()
    await page.getByLabel('Template to add').selectOption({ label: 'Marine sergeant' })
    await app.button('Add').click()
    await app.button('Put in command: Marine sergeant').click()
    await app.field('Squad name').fill('Patrol')
    await app.button('Create the squad (2)').click()
    await app.link('See in the roster').click()
    await expect(page.getByRole('table').getByRole('link')).toHaveText(['Marine sergeant 1', 'Puma 1'])
  })

  await test.step('all of it is there after a restart', async () => {
    await app.saved()
    page = await app.restart()
    await expect(page.getByText('13 characters')).toBeVisible()
    const lance = page.getByRole('row').filter({ hasText: 'Standard lance 1' })
    await expect(lance).toHaveCount(7)
    await expect(lance.filter({ has: page.getByLabel('Squad leader') })).toContainText('Sangheili minor 1')
  })
})
