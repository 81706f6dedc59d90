/** The colour token for a share of health left. */
export function healthTone(share: number): string {
  if (share < 0.25) return 'bad'
  return share < 0.75 ? 'warn' : 'good'
}
