import { expect, type Locator, type Page } from '@playwright/test'

/** Runs in the page. Says why the user cannot see where the focus is, if that is so. */
function focusFault(): string | null {
  const focused = document.activeElement
  if (!focused || focused === document.body) return 'nothing has the focus'
  // A hidden radio button lends its ring to its label, and a grid to its active row.
  const ring = [
    focused,
    focused.closest('label'),
    focused.parentElement,
    ...focused.querySelectorAll('*'),
  ].find((element) => {
    const style = element && getComputedStyle(element)
    return style && style.outlineStyle !== 'none' && style.opacity !== '0'
  })
  const markup = focused.outerHTML.slice(0, 200)
  if (!ring && !focused.matches('svg *, [data-highlighted]')) return `no focus ring on ${markup}`

  const shown = ring ?? focused
  const box = shown.getBoundingClientRect()
  const inSight = [0.1, 0.5, 0.9].some((share) => {
    const stack = document.elementsFromPoint(box.left + box.width / 2, box.top + box.height * share)
    const top = stack.find((element) => shown.closest('.toast') || !element.closest('[role=tooltip], .toast'))
    return top && (shown.contains(top) || (top.contains(shown) && stack.includes(shown)))
  })
  return inSight ? null : `out of sight: ${markup}`
}

export async function expectVisibleFocus(page: Page) {
  if ((await page.evaluate(focusFault)) === null) return
  await expect.poll(() => page.evaluate(focusFault), { timeout: 3000 }).toBeNull()
}

/**
 * Presses Tab (or `key`: Shift+Tab, an arrow) until the target has the focus, which must be visible at each
 * stop. More than `within` presses is a detour, and fails. Gives the number of presses.
 */
export async function tabTo(target: Locator, { key = 'Tab', within = 40 } = {}) {
  const page = target.page()
  const element = (await target.elementHandle())!
  for (let presses = 0; presses <= within; presses++) {
    if (await element.evaluate((it) => it === document.activeElement)) return presses
    await page.keyboard.press(key)
    await expectVisibleFocus(page)
  }
  throw new Error(`${target} is more than ${within} presses of ${key} away`)
}

/** Tabs to the target and presses Enter, or Space on a tick box or a radio button. */
export async function activate(target: Locator, options: Parameters<typeof tabTo>[1] = {}) {
  await tabTo(target, options)
  const ticks = await target.evaluate((it) => it.matches('[type=checkbox], [type=radio]'))
  await target.page().keyboard.press(ticks ? 'Space' : 'Enter')
}

/** Tabs to a field and types over what it holds. */
export async function typeInto(target: Locator, text: string, options: Parameters<typeof tabTo>[1] = {}) {
  await tabTo(target, options)
  await target.page().keyboard.press('ControlOrMeta+A')
  await target.page().keyboard.type(text)
}
