/** How often a fight is simulated, and from which seeds. */
export const USUAL_RUNS = 10_000
export const RUNS_RANGE = { min: 1, max: 10_000_000 }
export const SEED_RANGE = { min: 0, max: 2 ** 31 - 1 }

/** Of the normal law, for 95 % confidence. */
const Z = 1.959964

export type Interval = [low: number, high: number]

/** Wilson's 95 % interval for a rate, which stays honest near 0 and 1 and after few trials. */
export function confidenceInterval(successes: number, trials: number): Interval {
  if (trials === 0) return [0, 1]
  const centre = successes + Z ** 2 / 2
  const spread = Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4)
  const scale = trials + Z ** 2
  return [
    successes === 0 ? 0 : (centre - spread) / scale,
    successes === trials ? 1 : (centre + spread) / scale,
  ]
}
