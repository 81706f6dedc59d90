import AxeBuilder from '@axe-core/playwright'
import { expect } from './app'

export async function expectAccessible({ page }) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([])
}
