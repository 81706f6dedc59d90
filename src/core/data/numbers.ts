export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0)
}

export function sumBy<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0)
}

/** The nearest value from `min` to `max`. Where they cross, `max` wins. */
export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value))
}
