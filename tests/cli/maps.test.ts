import { readFileSync, truncateSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { vault } from '@tests/support/universal-vtt'
import { shellWith } from '@tests/support/cli'

const WALLS = [
  ...[
    [7, 3, 7, 1],
    [7, 1, 1, 1],
    [1, 1, 1, 6],
    [1, 6, 7, 6],
    [7, 6, 7, 4],
  ],
  // Cut at the picture's edge.
  [8, 2, 10, 3],
  // The pillar, closed.
  ...[
    [3, 3, 4, 3],
    [4, 3, 4, 4],
    [4, 4, 3, 3],
  ],
]
const VAULT = { name: 'vault', width: 10, height: 8, walls: WALLS, doors: [[7, 3, 7, 4]] }

const fileOf = (changes) => JSON.stringify(vault(changes))
function webp(chunk, at, bytes) {
  const file = Buffer.alloc(40)
  file.write(`RIFF....WEBP${chunk}`)
  file.set(bytes, at)
  return file.toString('base64')
}
async function checked(content, name = 'vault.dd2vtt') {
  const { code, out, error } = await shellWith({ [name]: content }).run('check', name, '--json')
  return code === 0 ? JSON.parse(out) : { code, error }
}

describe('a Universal VTT map', () => {
  it.each(['vault.dd2vtt', 'vault.UVTT', 'vault.df2vtt', 'vault.json'])(
    'is read in squares from its picture’s corner: %s',
    async (name) => {
      expect(await checked(fileOf(), name)).toEqual({
        warnings: [],
        characters: [],
        entries: [],
        maps: [VAULT],
      })
    },
  )

  it('needs no objects, walls, doors or picture', async () => {
    const bare = { format: 0.2, objects_line_of_sight: undefined, line_of_sight: [], portals: [], image: '' }
    expect((await checked(fileOf(bare))).maps).toEqual([{ ...VAULT, walls: [], doors: [] }])
  })

  it('is summed up in a line', async () => {
    const { out } = await shellWith({ 'vault.uvtt': fileOf() }).run('check', 'vault.uvtt')
    expect(out).toContain('Map “vault”: 10 × 8 cells, 9 wall segments, 1 door')
  })

  it('converts to a file that holds the same map, at 1.5 m a square, with its picture and its open doors', async () => {
    const portals = [{ ...vault().portals[0], closed: false }]
    const { run, path } = shellWith({ 'vault.dd2vtt': fileOf({ portals }) })
    expect(await run('convert', 'vault.dd2vtt', '-o', 'out.matricule')).toMatchObject({ code: 0, error: '' })
    expect(JSON.parse((await run('check', 'out.matricule', '--json')).out).maps).toEqual([VAULT])
    const [, map, picture] = JSON.parse(readFileSync(path('out.matricule'), 'utf8')).records
    expect(map.data).toMatchObject({ width: 15, height: 12, grid: { size: 1.5 }, pictureId: picture.id })
    expect(map.data.features.at(-1)).toMatchObject({ kind: 'door', open: true })
    expect(picture.data).toMatchObject({ mime: 'image/png', base64: vault().image })
  })

  it('says that converting leaves out a WebP picture', async () => {
    const { run } = shellWith({ 'vault.dd2vtt': fileOf({ image: webp('VP8 ', 26, [200, 0, 160, 0]) }) })
    expect(await run('check', 'vault.dd2vtt')).toMatchObject({ code: 0, error: '' })
    const { code, error } = await run('convert', 'vault.dd2vtt', '-o', 'out.matricule')
    expect([code, error]).toEqual([0, expect.stringContaining('picture is left out')])
  })

  const zigzag = Array.from({ length: 50_001 }, (_, at) => ({ x: 3 + (at % 2), y: 3 }))
  it.each([
    ['nothing', ' ', /empty/],
    ['other JSON', '{"walls": []}', /not a Universal VTT map/],
    ['half a file', fileOf().slice(0, 200), /line 1/],
    [
      'a word for a number',
      fileOf({ line_of_sight: [[{ x: 1, y: 'two' }]] }),
      /line_of_sight\[0\]\[0\]\.y.*"two"/,
    ],
    ['a door with one end', fileOf({ portals: [{ bounds: [{ x: 1, y: 1 }] }] }), /portals\[0\]\.bounds/],
    ['no size', fileOf({ resolution: { map_size: { x: 0, y: 8 } } }), /resolution\.map_size\.x/],
    ['a vast size', fileOf({ resolution: { map_size: { x: 10, y: 1e6 } } }), /map_size\.y.*800/],
    ['too many points', fileOf({ line_of_sight: [zigzag] }), /50,000 points/],
    ['no picture in its image', fileOf({ image: 'not a picture!' }), /image.*not a PNG, WebP or JPEG/],
    [
      'a giant WebP',
      fileOf({ image: webp('VP8X', 24, [255, 255, 0, 255, 127, 0]) }),
      /image.*65,536 × 32,768/,
    ],
    ['a giant lossless WebP', fileOf({ image: webp('VP8L', 21, [255, 255, 255, 15]) }), /16,384 × 16,384/],
  ])('is refused with its cause: %s', async (_, content, cause) => {
    const { code, error } = await checked(content)
    expect(code).toBe(1)
    expect(error).toMatch(/^vault\.dd2vtt/)
    expect(error).toMatch(cause)
  })

  it('is refused unread past 100 MB', async () => {
    const { run, path } = shellWith({ 'vault.dd2vtt': fileOf() })
    truncateSync(path('vault.dd2vtt'), 101e6)
    expect((await run('check', 'vault.dd2vtt')).error).toMatch(/101 MB.*100/)
  })
})
