/** On a light ground, then on a dark one. */
export const INKS = {
  ground: ['#f5f6f0', '#0c131c'],
  grid: ['#5d6b5a', '#7f9bb8'],
  wall: ['#232d36', '#d3deea'],
  door: ['#cc5a00', '#e8b04a'],
  cover: ['#75592a', '#cdb583'],
  level: ['#8d6f3f', '#93a581'],
  plain: ['#6e766b', '#8496aa'],
  plants: ['#4f7d35', '#5aa566'],
  water: ['#2f7fb5', '#3f97d8'],
  road: ['#a08a5c', '#a39572'],
  smoke: ['#6f6a7c', '#aaa5bb'],
  words: ['#46525c', '#a9b8c8'],
  objective: ['#076660', '#5fd6c8'],
} as const
export type Ink = keyof typeof INKS
