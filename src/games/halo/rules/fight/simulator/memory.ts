import { recordOf } from '@/core/data/objects'
import type { Arena } from '@/games/halo/rules/fight/state'
import type { Condition } from '@/games/halo/rules/play/conditions'

/**
 * A simulation meets the same few thousand situations again and again, so it asks the rules about each one once.
 * To keep them few, a figure's sheet is followed as three parts that change apart: its `Body`, its `Form` and its
 * `Kit`. This counts what has been remembered, and numbers what has to be told apart.
 */
export class Memory {
  size = 0
  private readonly numbers = recordOf(
    ['guards', 'blows', 'aftermaths', 'marks'],
    () => new Map<string, number>(),
  )

  constructor(
    readonly arena: Arena,
    /** The conditions that somebody inflicts, and whether a test can resist one. */
    readonly inflicted: readonly Condition[],
    readonly callsForTests: boolean,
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
