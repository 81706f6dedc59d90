import { writeFileSync } from 'node:fs'
import { Resvg } from '@resvg/resvg-js'
import { seededDice } from '@/core/dice/step'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import { sampleFight } from '@/games/halo/rules/sample/fight'
import { feature, mapOf, wall } from '@tests/support/maps'

// Usage: write-battle.ts FILE. The sample's party among 96 enemies, in 2,000 stretches of wall on a picture of 6,000 pixels.
const [WIDTH, HEIGHT] = [180, 120]
const dice = seededDice(2552)
const anywhere = () => [dice(WIDTH * 10) / 10, dice(HEIGHT * 10) / 10]

const ruins = Array.from({ length: 500 }, () => {
  const [x, y] = anywhere()
  return wall(x, y, x + 1, y, x + 1, y + 1, x + 2, y + 1, x + 2, y + 2)
})
const covers = Array.from({ length: 100 }, () => {
  const [x, y] = anywhere()
  return feature('cover', [x, y, x, y + 3], { strength: dice(5) })
})
const blots = Array.from({ length: 400 }, () => {
  const [x, y] = anywhere()
  return `<circle cx="${x}" cy="${y}" r="${dice(12)}" fill="hsl(${60 + dice(80)},25%,${15 + dice(20)}%)"/>`
})
const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="6000" height="4000" viewBox="0 0 ${WIDTH} ${HEIGHT}"><rect width="100%" height="100%" fill="#343"/>${blots.join('')}</svg>`
const base64 = new Resvg(svg).render().asPng().toString('base64')

const records = (await sampleFight('en')).filter(({ type }) => type !== 'map')
const record = records.find(({ type }) => type === 'fight')
const { campaignId, fighters: cast } = record.data
const enemies = cast.filter(({ hero }) => !hero)
const fighters = [
  ...cast
    .filter(({ hero }) => hero)
    .map((it, at) => ({ ...it, place: { x: 90.25 + at * 3, y: 60.25, facing: 0 } })),
  ...Array.from({ length: 96 }, (_, at) => {
    const [x, y] = anywhere()
    return {
      ...enemies[at % enemies.length],
      id: `enemy-${at}`,
      name: `Enemy ${at + 1}`,
      place: { x, y, facing: dice(359) },
    }
  }),
]
record.data = {
  ...record.data,
  fighters,
  map: { id: 'ruins', toggledDoors: [], shared: false, revealed: [] },
}
records.push(
  {
    id: 'ruins',
    type: 'map',
    data: mapOf([...ruins, ...covers], { campaignId, width: WIDTH, height: HEIGHT, pictureId: 'ground' }),
  },
  {
    id: 'ground',
    type: 'picture',
    data: { game: 'halo', campaignId, name: 'Ground', mime: 'image/png', base64 },
  },
)
writeFileSync(process.argv[2], writeMatricule({ content: 'characters', records }))
