// Every figure that a sheet explains on screen must be on paper, beside its label.
import { readFileSync } from 'node:fs'
import { uniqBy } from 'es-toolkit/array'
import { escapeRegExp } from 'es-toolkit/string'
import { readPdf, type Pdf } from '@tests/support/pdf'
import { expect, test, type App } from './app'

interface Figure {
  label: string
  value: string
}

/** Where a figure is on paper, with `#` for its value. Labels are matched whole. */
type Places = [label: RegExp, place: string][]

const NUMBER = String.raw`[+−]?[\d.]+`
const plain = (words: string): string => words.replace(/[◆*]/g, '').replace(/\s+/g, ' ')

/** The explained numbers on screen, but for the rolls that the rules forbid. */
async function shown({ page }: App): Promise<Figure[]> {
  const numbers = page.getByRole('main').locator('.explained:not(.barred)')
  const names = await numbers.evaluateAll((all) => all.map((it) => it.getAttribute('aria-label') ?? ''))
  return names.flatMap((name) => {
    const [, label = name, value = '?', cost] =
      new RegExp(`^(.+?):? (${NUMBER}(?: m| kg)?)(?: · .*?(?:costs (\\d+))?)?$`).exec(plain(name).trim()) ??
      []
    return [{ label, value }, ...(cost ? [{ label: `Cost of ${label}`, value: cost }] : [])]
  })
}

/** A figure with no known place is missing too, so one that the screen gains must be printed. */
function missing(figures: readonly Figure[], places: Places, paper: string): string[] {
  const isPrinted = ({ label, value }: Figure): boolean => {
    const [known, place] = places.find(([it]) => it.test(label)) ?? []
    if (!known || !place) return false
    const parts = known.exec(label) ?? []
    const pattern = place
      .replace(/\$(\d)/g, (_, index: string) => escapeRegExp(parts[Number(index)] ?? ''))
      .replaceAll('#', value === '0 m' ? '—' : `(?<![\\d+−.])${escapeRegExp(value)}(?![\\d.])`)
    return new RegExp(pattern, 'i').test(plain(paper))
  }
  return figures.filter((it) => !isPrinted(it)).map(({ label, value }) => `${label} ${value}`)
}

let files = 0

/** Prints the open sheet in a layout, which is chosen with the keyboard. */
async function printed(app: App, layout: string | RegExp): Promise<Pdf> {
  const name = `paper-${++files}.pdf`
  const path = await app.saveAs(name)
  await app.button('PDF sheet').click()
  await app.page.getByRole('radio', { name: layout }).press('Space')
  await app.button('Save the PDF…').click()
  await expect(app.page.getByText(`${name} was saved.`)).toBeVisible()
  return readPdf(readFileSync(path))
}

/** From a weapon's name to its figures, without straying past its first mode or its last. */
const TO_FIRST_USE = String.raw`$1 (?:(?![+−]\d+ \d+ ).)*`
const TO_MODE = String.raw`$1 (?:(?!$2 [+−]).)*$2`

const HALO: Places = [
  [/^Hit points left$/, 'HIT POINTS # /'],
  [/^Hit points$/, String.raw`HIT POINTS \d+ / #`],
  [/^Fate points$/, String.raw`FATE \d+ / #`],
  [/^Fatigue$/, 'FATIGUE #'],
  [/^Armour class$/, '# AC '],
  [/^(Touch|Unaware) armour class$/, '# $1 '],
  [/^Soak$/, String.raw`# \d+ on touch SOAK`],
  [/^(?:Roll|Speed:) (Initiative|Command|Slow|Medium|Fast)$/, '# $1 '],
  [/^Threshold \d: Out of action/, '# HP out of action'],
  [/^Threshold \d: (.+)$/, '≤ # HP $1'],
  [/^Roll Attack: (.+) \((.+)\)$/, `${TO_MODE} # `],
  [/^Damage: (.+) \((.+)\)$/, `${TO_MODE} ${NUMBER} # `],
  [/^Cost of Roll Attack: (.+) \((.+)\)$/, `${TO_MODE} ${NUMBER} ${NUMBER} (charge )?#`],
  [/^Roll Attack: (.+)$/, String.raw`${TO_FIRST_USE}# \d`],
  [/^Damage: (.+)$/, String.raw`${TO_FIRST_USE}[+−]\d+ #`],
  [/^Loaded: (.+)$/, '$1 (?:(?!Loaded).)*Loaded #'],
  // A characteristic's test, or a skill's after its characteristic's letter.
  [/^Roll (.+)$/, String.raw`$1 (\d+ BONUS (#(?! TEST)|${NUMBER} TEST #)|\w #)`],
  [/^(.+)$/, '$1 #'],
]

test('Halo: a wounded, tired and dazed gunner', async ({ app }) => {
  const page = await app.launch()
  const die = async (face: number): Promise<void> => {
    const field = page.getByLabel('Roll a D20 and type the result.')
    await field.fill(String(face))
    await field.press('Enter')
  }
  await app.button('Ready-made party', false).click()
  await app.link('Tiago Fofana').click()
  await app.button('Add a weapon').click()
  await app.pick('Plasma rifle')
  await page.keyboard.press('Escape')
  await app.field('Fatigue').fill('35')
  await app.field('Fatigue').blur()
  await app.link('Play').click()
  await page.getByLabel('I roll real dice').check()
  await app.button('Take damage').click()
  await app.field('Damage').fill('26')
  await app.button('Apply').click()
  // The right arm.
  await die(7)
  await app.button('Dazed').click()
  await app.button('Grabbed').click()

  // The screen gives a mode's damage when it is fired.
  const figures: Figure[] = []
  const gun = 'M739 light machine gun'
  const card = page.getByRole('group', { name: gun })
  const latest = page.getByRole('log').getByRole('article').first()
  for (const mode of ['Burst', 'Suppression']) {
    await card.getByRole('button', { name: mode }).click()
    await die(10)
    await expect(latest).toContainText(mode)
    const [, value = '?'] = /On a hit: (\d+)/.exec(plain(await latest.innerText())) ?? []
    figures.push({ label: `Damage: ${gun} (${mode})`, value })
  }
  figures.push({ label: `Loaded: ${gun}`, value: await card.getByRole('textbox').inputValue() })
  for (const label of ['Hit points left', 'Fatigue'])
    figures.push({ label, value: await app.field(label).inputValue() })
  figures.push(...(await shown(app)))
  const marks = { Overview: 'Roll Command', Skills: 'Roll Swimming', Gear: 'Soak: ' }
  for (const [tab, mark] of Object.entries(marks)) {
    await app.link(tab).click()
    await app.button(mark, false).waitFor()
    figures.push(...(await shown(app)))
  }
  // Dexterity 4 and 3 from the gun and his training; 1 for a burst; less 2 for each state and 1 for the arm.
  expect(figures).toContainEqual({ label: `Roll Attack: ${gun} (Burst)`, value: '+1' })
  expect(figures.length).toBeGreaterThan(100)

  const sheet = await printed(app, 'Character sheet')
  expect(missing(figures, HALO, sheet.text)).toEqual([])
  const rolls = figures.filter(({ label }) => /^(Roll|Damage)/.test(label))
  expect(missing(rolls, HALO, sheet.pages[0]!.text)).toEqual([])
  // The comparison itself can fail: no figure is found once it is another.
  const wrong = figures.map(({ label, value }) => ({ label, value: value.replace(/\d+/, '77') }))
  expect(missing(wrong, HALO, sheet.text)).toHaveLength(figures.length)

  const single = await printed(app, 'One page')
  expect(single.pages).toHaveLength(1)
  expect(missing(figures, HALO, single.text)).toEqual([])
  await app.button('PDF sheet').click()
  await expect(page.getByRole('radio', { name: 'One page' })).toBeChecked()
})

const SKIRMISH: Places = [
  [/^Cost$/, '# p'],
  [/^Armour$/, String.raw` S \d+ [a-z ]+ #`],
  [/^(Speed|Accel)/, '$1[a-z.() ]* #'],
  [/^Shooting of (.+)$/, '$1: T #'],
  [/^Shooting$/, ' T #'],
  [/^([CEMS])$/, ' $1 #'],
]

test('the skirmish: a wounded soldier, and a damaged tank with a wounded gunner', async ({ app }) => {
  const page = await app.launch()
  await page.getByRole('radio', { name: /D20 Skirmish/ }).click()
  await app.go('Squads')
  await app.button('Ready-made forces').click()
  await app.link('Sgt Ray Delgado').click()
  await app.button('Add a wound').click()
  await expect(app.button('Sprint: 0')).toHaveCount(2)

  // Paper names a score by its letter, and a row of figures by its place.
  const values = (figures: Figure[], label: RegExp): string[] =>
    figures.filter((it) => label.test(it.label)).map(({ value }) => value)
  const lettered = (figures: Figure[]): Figure[] =>
    figures.map(({ label, value }) => ({
      label: label.replace(/^([CEMS])(ombat|ndurance|orale| \(.*)$/, '$1'),
      value,
    }))
  const PACE = /^(Crawl|Walk|Run|Sprint)$/
  const soldier = lettered(await shown(app))
  const card = plain((await printed(app, /cards/i)).text)
  const scores = soldier.filter(({ label }) => !PACE.test(label))
  expect(missing(scores, SKIRMISH, card)).toEqual([])
  for (const pace of ['Crawl', 'Walk', 'Run', 'Sprint']) {
    const reach = values(soldier, new RegExp(`^${pace}$`)).join(' / ')
    expect(card).toContain(`${pace.toUpperCase()} ${reach === '0 / 0' ? '—' : reach}`)
  }
  const row = plain((await printed(app, 'Squad sheet')).text)
  // A score that wounds lower is on screen twice.
  const columns = uniqBy(scores, ({ label }) => label)
  expect(row).toContain(` ${values(columns, /^(Shooting|[CEMS]|Armour)$/).join(' ')} `)
  expect(row).toContain('Cannot: Sprint')

  await app.button('Change profile').click()
  await app.pick('Medium tank')
  await page.getByLabel('Armour lost: Left side').fill('4')
  await app.button('Crew member 2: Add a wound').click()
  await app.button('Left side: 10').waitFor()
  const tank = lettered(await shown(app))
  const PLATE = /^(Front|Rear|Top|.* side|Turret .*)$/
  const gunner = { label: 'Shooting of Crew member 2', value: values(tank.slice(-5), /^Shooting$/)[1] ?? '?' }
  const own = tank.slice(0, -5).filter(({ label }) => !PLATE.test(label))
  const paper = plain((await printed(app, 'Squad sheet')).text)
  expect(missing([...own, gunner], SKIRMISH, paper)).toEqual([])
  expect(values(tank, PLATE)).toHaveLength(9)
  expect(paper).toContain(values(tank, PLATE).join(' '))
})

const CRY_HAVOC: Places = [
  [/^Attack$/, 'Mounted, wounded #'],
  [/^Defence$/, String.raw`Mounted, wounded \d+ #`],
  [/^Movement$/, String.raw`Mounted, wounded \d+ \d+ #`],
  [/^Cost$/, '# p'],
  [/^(.+)$/, '$1:? #'],
]

test('Cry Havoc: a wounded and tired banneret', async ({ app }) => {
  const page = await app.launch()
  await page.getByRole('radio', { name: 'Cry Havoc' }).click()
  await app.go('Bands')
  await app.button('Ready-made', false).first().click()
  await app.link('Knight banneret').click()
  await page.getByRole('radio', { name: 'Wounded', exact: true }).first().click()
  await page.getByLabel('Tired').check()
  await app.saved()
  const figures = await shown(app)
  expect(figures).toHaveLength(6)
  const turns = { label: 'Stunned (turns)', value: '2' }
  await app.field(turns.label).fill(turns.value)
  await app.field(turns.label).blur()
  for (const layout of [/sheet/i, /cards/i])
    expect(missing([...figures, turns], CRY_HAVOC, (await printed(app, layout)).text)).toEqual([])
})
