import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { FORMAT_METHODS } from '../../scripts/lean-zod'

it('takes out of zod no method that the app calls', () => {
  const zod = readFileSync('node_modules/zod/v4/classic/schemas.js', 'utf8')
  const removed = [...zod.matchAll(FORMAT_METHODS)].map(([, name]) => name)
  expect(removed).toContain('email')

  const call = new RegExp(`(?<!\\bz|\\.iso)\\.(${removed.join('|')})\\(`)
  const sources = import.meta.glob<string>('../../{src,electron}/**/*.{ts,vue}', {
    eager: true,
    query: '?raw',
    import: 'default',
  })
  const callers = Object.entries(sources).filter(([, text]) => text.includes("from 'zod'") && call.test(text))
  expect(callers.map(([path]) => path)).toEqual([])
})
