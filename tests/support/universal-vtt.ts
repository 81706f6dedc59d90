import { Resvg } from '@resvg/resvg-js'

const pointsOf = (written) =>
  written
    .split(' ')
    .map((pair) => pair.split(',').map(Number))
    .map(([x, y]) => ({ x, y }))

export const plan = (width, height) =>
  new Resvg(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 8" width="${width}" height="${height}" preserveAspectRatio="none">
      <path d="M0 0H10V8H0Z" fill="#55663f"/><path d="M1 1H7V6H1Z" fill="#9a8a70"/><circle cx="8.5" cy="6.5" r="1" fill="#3f6f96"/>
    </svg>`,
  )
    .render()
    .asPng()

/** A room with a door and a pillar, cropped out of a larger map: its picture starts at 2, 1. */
export const vault = (changes = {}) => ({
  format: 0.3,
  resolution: { map_origin: { x: 2, y: 1 }, map_size: { x: 10, y: 8 }, pixels_per_grid: 20 },
  line_of_sight: ['9,4 9,2 3,2 3,7 9,7 9,5', '10,3 16,6', '20,20 30,20', '4,4 4,4'].map(pointsOf),
  objects_line_of_sight: [pointsOf('5,4 6,4 6,5')],
  portals: [
    { position: { x: 9, y: 4.5 }, bounds: pointsOf('9,4 9,5'), closed: true },
    { position: { x: 25, y: 20 }, bounds: pointsOf('25,20 26,20'), closed: false },
  ],
  lights: [],
  image: plan(200, 160).toString('base64'),
  ...changes,
})
