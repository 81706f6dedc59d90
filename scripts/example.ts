import { readFile, writeFile } from 'node:fs/promises'
import { Resvg } from '@resvg/resvg-js'

const folder = new URL('../resources/examples/', import.meta.url)
const map = new Resvg(await readFile(new URL('ford.svg', folder))).render().asPng()
await writeFile(
  new URL('../src/games/halo/rules/sample/map.json', import.meta.url),
  `${JSON.stringify({ base64: map.toString('base64') }, null, 2)}\n`,
)
// Only now, since it reads the map.
const { SAMPLE_NAMES, sampleFile } = await import('./samples')
for (const name of SAMPLE_NAMES) await writeFile(new URL(`${name}.matricule`, folder), await sampleFile(name))
