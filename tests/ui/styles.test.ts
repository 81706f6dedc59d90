import { readdirSync, readFileSync } from 'node:fs'
import { expect, it } from 'vitest'

/** The players' screen is left out: it scales as one picture, in its own units. */
const SHEETS = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.(vue|css)$/.test(name) && !/[\\/]players[\\/]/.test(name))
  .map((name) => [name, readFileSync(`src/${name}`, 'utf8').replace(/^[^]*?<style[^>]*>/, '')])
const TOKENS = readFileSync('src/ui/kit/styles/tokens.css', 'utf8')

const found = (pattern) =>
  SHEETS.flatMap(([name, css]) => [...css.matchAll(pattern)].map(([text]) => `${name}: ${text}`))

it('sizes text and gaps from the tokens, but for hairlines', () => {
  expect(found(/(?<![\w-])font(-size)?:(?! max)[^;/]*\dpx/g)).toEqual([])
  expect(found(/(?<![\w-])(row-|column-)?gap:[^;]*(?<![\d.])(?!1px)[\d.]+px/g)).toEqual([])
})

it('names no token that does not exist', () => {
  const used = found(/--(text|space)-\d+/g)
  expect(used.length).toBeGreaterThan(300)
  expect(used.filter((it) => !TOKENS.includes(`${it.split(' ').at(-1)}:`))).toEqual([])
})

it('changes layout only at the widths of the scale', () => {
  const widths = /these widths: (.*)\./.exec(TOKENS)[1].split(' ')
  const used = found(/(?<=@(media|container)[^{]*)(?<!\d)\d+px/g)
  expect(used.length).toBeGreaterThan(20)
  expect(used.filter((it) => !widths.includes(it.split(' ').at(-1)))).toEqual([])
})
