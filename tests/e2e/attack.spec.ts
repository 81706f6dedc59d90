import { expectAccessible } from './accessibility'
import { expect, test } from './app'
import { sampleFileWithoutMap } from './sample'

test('an attack is rolled, amended and undone, and minions repeat theirs', async ({ app }) => {
  const page = await app.launch({ args: [sampleFileWithoutMap(app.folder)] })
  await page.getByText('ambush.matricule').waitFor()
  await app.go('Fights')
  await page.locator('a[href*="/fight/"]').first().click()
  await app.button('Start the fight').click()
  const panel = app.panel('Attack')
  const choose = (name, label) => panel.getByRole('combobox', { name, exact: true }).selectOption({ label })
  const strikes = panel.getByRole('article')

  await test.step('a real die misses, and the GM rules otherwise', async () => {
    await choose('Target', 'Unggoy 1')
    await choose('The target’s cover', 'Very heavy (+10)')
    await page.getByRole('checkbox', { name: 'I roll real dice' }).check()
    await expectAccessible(app)
    await app.button('Roll').click()
    await app.typeDice(1)
    await expect(strikes.first()).toContainText('Miss')
    await page.getByRole('checkbox', { name: 'I roll real dice' }).uncheck()

    await app.button('Fate: +5 (attack)').click()
    await expect(strikes.first()).toContainText('Fate point: +5')
    await app.button('Amend').click()
    await panel.getByRole('radio', { name: 'Hit' }).check()
    await app.field('HP lost').fill('3')
    await expect(strikes.first()).toContainText('−3 HP')
    await expectAccessible(app)
    await page.getByRole('tab', { name: 'Odds' }).click()
    await expect(panel).toBeHidden()
    await page.getByRole('tab', { name: 'Turn' }).click()
    await app.button('Next turn').click()
    await expect(page.getByText('An attack is rolled but not applied')).toBeVisible()
    await app.button('Apply').press('Enter')
    await expect(page.getByText('The GM rules 3 HP')).toBeVisible()
    await app.menu('undo')
    await expect(page.getByText('The GM rules 3 HP')).toBeHidden()
  })

  await test.step('the keyboard rolls and applies', async () => {
    await page.keyboard.press('Control+Enter')
    await expect(panel.getByRole('combobox', { name: 'Target', exact: true })).toBeFocused()
    await app.button('Target Unggoy 2', false).press('Enter')
    await expect(app.button('Roll')).toBeFocused()
    await page.keyboard.press('Enter')
    await expect(app.button('Apply')).toBeFocused()
    await page.keyboard.press('Enter')
    await expect(strikes).toHaveCount(0)
  })

  await test.step('a cell of the matrix sets up its attack', async () => {
    await page.getByRole('tab', { name: 'Odds' }).click()
    await expectAccessible(app)
    await page
      .getByRole('row', { name: /grenade/ })
      .first()
      .getByRole('button')
      .first()
      .click()
    await expect(panel.getByRole('radio', { name: /grenade/ })).toBeChecked()
    await expect(panel.getByRole('button', { name: /^Roll/ })).toBeFocused()
  })

  await test.step('the cover for one attack is not announced for a blow, which ignores it', async () => {
    const details = panel.locator('summary')
    await details.click()
    await choose('Cover for this attack', 'Light (+3)')
    await expect(details).toContainText('Light (+3)')
    await panel.getByRole('radio').last().press('Space')
    await expect(details).not.toContainText('Light (+3)')
  })

  await test.step('one click repeats an attack for the group', async () => {
    const attacker = panel.getByRole('combobox', { name: 'Attacker' }).locator('option:checked')
    do await app.button('Next turn').click()
    while (!(await attacker.textContent())?.includes('Unggoy'))
    await choose('Target', 'Tiago Fofana')
    await app.button('Roll').click()
    await panel.getByRole('button', { name: /^Apply and repeat/ }).click()
    const log = page.getByRole('article').filter({ hasText: '→ Tiago Fofana' })
    await expect(log.filter({ hasText: 'Unggoy 4' }).first()).toBeVisible()
  })
})
