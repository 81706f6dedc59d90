import { join } from 'node:path'
import { violationsOn } from './accessibility'
import { expect, test } from './app'

/** A folder, to get a picture of each screen in each language, size and theme. */
const { PICTURES } = process.env
/** The tour itself is made in the last: the longer words in the smaller window. */
const LOOKS = [
  { language: 'fr', width: 1920, height: 1080 },
  { language: 'en', width: 1920, height: 1080 },
  { language: 'en', width: 1024, height: 700 },
  { language: 'fr', width: 1024, height: 700 },
]

/** Runs in the page. What a user would see wrong on it, beyond what axe knows. */
export function faultsOnPage(): string[] {
  const elements = [...document.querySelectorAll<HTMLElement>('*')]
  const markup = (element) => element.outerHTML.slice(0, 120)
  const labels = elements.flatMap((it) =>
    ['aria-label', 'title', 'placeholder'].map((name) => it.getAttribute(name)),
  )
  const words = [document.body.innerText, ...labels].join(' ').split(/\s+/)
  // Styles may put a key in capitals. File names and paths are no keys.
  const keys = words.filter(
    (it) => /^[a-z-]{3,}(\.[a-z][\w-]+)+$/i.test(it) && !/\.(csv|xlsx|pdf|json|matricule)$/i.test(it),
  )
  const wide = [...document.querySelectorAll('html, main, [role=dialog]')].filter(
    (it) => it.scrollWidth > it.clientWidth + 1,
  )
  const moving = elements.filter((element) =>
    [null, '::before', '::after'].some((part) => {
      const style = getComputedStyle(element, part)
      return (
        style.animationName !== 'none' ||
        /[1-9]/.test(style.transitionDuration) ||
        style.scrollBehavior === 'smooth'
      )
    }),
  )
  return [
    ...keys.map((it) => `raw key: ${it}`),
    ...wide.map((it) => `scrolls sideways: ${markup(it)}`),
    ...moving.map((it) => `moves: ${markup(it)}`),
    ...document.getAnimations().map(({ id }) => `animation running: ${id}`),
  ]
}

async function graveViolationsOn(page, rules?: string[]): Promise<string[]> {
  const found = await violationsOn(page, rules)
  return found.filter(({ impact }) => impact === 'serious' || impact === 'critical').map(({ text }) => text)
}

/** Runs in the page. Changes the language with no visit to the settings, so that the screen stays as it is. */
function speak(language) {
  const key = 'preferences'
  const newValue = JSON.stringify({ ...JSON.parse(localStorage[key]), language })
  localStorage[key] = newValue
  dispatchEvent(new StorageEvent('storage', { key, newValue, storageArea: localStorage }))
}

/** A frame and an idle moment let a lazily loaded part arrive. */
const settle = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestIdleCallback(done, { timeout: 500 }))),
  )

async function photograph(page, name) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme })
    const file = `${test.info().title} ${name} ${colorScheme}`.replace(/[^\p{L}\d]+/gu, '-')
    await page.screenshot({ path: join(PICTURES!, `${file}.png`) })
  }
}

/** Walks the app, and inspects each screen in both languages, sizes and themes. */
export async function startTour(app) {
  const page = await app.launch({ language: 'fr_FR', size: [1024, 700] })
  const main = page.getByRole('main')
  let screens = 0

  async function inspect(name, shown = page) {
    const faults: string[] = []
    await shown.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' })
    for (const { language, width, height } of LOOKS) {
      await page.evaluate(speak, language)
      await expect(page.locator('html')).toHaveAttribute('lang', language)
      await shown.setViewportSize({ width, height })
      await settle(shown)
      faults.push(...(await shown.evaluate(faultsOnPage)).map((it) => `${language} ${width} ${it}`))
      if (PICTURES)
        await photograph(shown, `${String(screens).padStart(2, '0')} ${name} ${language} ${width}`)
    }
    faults.push(...(await graveViolationsOn(shown)))
    await shown.emulateMedia({ colorScheme: 'dark' })
    // A theme changes nothing but colours.
    const inTheDark = await graveViolationsOn(shown, ['color-contrast', 'link-in-text-block'])
    faults.push(...inTheDark.map((it) => `dark ${it}`))
    expect.soft(faults, name).toEqual([])
    screens++
  }

  /** Opens each of these tabs, sections or links in turn. */
  async function each(name, controls) {
    await controls.first().waitFor()
    for (const control of await controls.all()) {
      const title = await control.evaluate((it) => (it.closest('label') ?? it).textContent.trim())
      await control.click()
      await inspect(`${name}: ${title}`)
    }
  }

  async function overlay(name, open) {
    await open()
    const shown = page.locator('[role=dialog], [role=menu]')
    await shown.first().waitFor()
    await inspect(name)
    await page.keyboard.press('Escape')
    await expect(shown).toHaveCount(0)
  }

  /** An item of the menu that this button opens. */
  async function choose(button, item) {
    await app.button(button, false).first().click()
    await page.getByRole('menuitem', { name: item }).click()
    await expect(page.getByRole('menu')).toHaveCount(0)
  }

  return {
    page,
    main,
    inspect,
    each,
    overlay,
    choose,
    go: (name) => app.go(name),
    tabs: (name) => each(name, main.getByRole('tablist').first().getByRole('tab')),
    sections: (name) => each(name, main.getByRole('radiogroup').first().getByRole('radio')),
    behind: (name) => overlay(String(name), () => app.button(name, false).first().click()),
    underMenu: (button, item) => overlay(item, () => choose(button, item)),
    end: () => console.log(`${test.info().title}: ${screens} screens`),
  }
}

export const GAMES = [
  { title: 'Halo', readyMade: 'Escouade prête à jouer' },
  { title: 'Cry Havoc', readyMade: 'Forces prêtes à jouer', bands: 'Bandes' },
  { title: 'Escarmouche D20', readyMade: 'Forces prêtes à jouer', bands: 'Escouades' },
]

export async function tourOf(app, { title, readyMade }) {
  const tour = await startTour(app)
  await tour.page.getByRole('radio', { name: title }).click()
  await app.button(readyMade, false).waitFor()
  await tour.inspect('welcome')
  await app.button(readyMade, false).click()
  await tour.page.getByRole('heading', { name: 'Effectif' }).waitFor()
  return tour
}
