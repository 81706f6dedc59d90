import type { Arena } from '@/games/halo/rules/fight/state'

/**
 * A simulation meets the same few thousand situations again and again, so it asks the rules about each one once.
 * To keep them few, a figure's sheet is followed as three parts that change apart: its `Body`, its `Form` and its
 * `Kit`. This counts what has been remembered, and numbers what has to be told apart.
 */
export class Memory {
  size = 0
  private readonly numbers = { guards: new Map<string, number>(), blows: new Map<string, number>() }

  constructor(
    readonly arena: Arena,
    /** Somebody inflicts a condition that a test can resist. */
    readonly callsForTests = false,
  ) {}

  /** The one value for a key. */
  once<Value>(table: Map<string, Value>, key: string, make: () => Value): Value {
    let value = table.get(key)
    if (value === undefined) {
      table.set(key, (value = make()))
      this.size++
    }
    return value
  }

  numberOf(series: keyof Memory['numbers'], key: string): number {
    const numbers = this.numbers[series]
    return this.once(numbers, key, () => numbers.size)
  }
}
