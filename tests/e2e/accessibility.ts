import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { expect } from './app'

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')

/**
 * What axe finds wrong on the page, by all its rules or by `rules` alone. Its Playwright wrapper is not used:
 * it sends axe to the page anew for each check, which takes longer than the check.
 */
export async function violationsOn(page, rules?: string[]) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE)
  return page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'], ...(runOnly && { runOnly }) })
    return violations.flatMap(({ id, impact, nodes }) =>
      nodes.map(({ html, any }) => ({
        impact,
        text: `${id}: ${html.slice(0, 160)} ${any[0]?.message ?? ''}`,
      })),
    )
  }, rules)
}

export async function expectAccessible({ page }) {
  // Rows that a search has yet to redraw.
  await expect(page.locator('[aria-busy][aria-hidden]')).toHaveCount(0)
  expect(await violationsOn(page)).toEqual([])
}
