import { sameData } from '@/core/data/hash'

let burst: string | undefined

/** Runs a field's update so that the commits of one burst of typing undo as one step. */
export function whileTyping(burstId: string, update: () => void): void {
  burst = burstId
  try {
    update()
  } finally {
    burst = undefined
  }
}

export function typingBurst(): string | undefined {
  return burst
}

/**
 * Gives what an edit makes of a value. Each key of a burst starts again from what the burst found, so that the 1
 * on the way to 18, or a figure given up with Escape, leaves no trace.
 */
export function retyping<Value>(read: () => Value): (edit: (value: Value) => Value) => Value {
  let last: { burst: string | undefined; start: Value; made: Value } | undefined
  return (edit) => {
    const now = read()
    const start = burst && last?.burst === burst && sameData(last.made, now) ? last.start : now
    last = { burst, start, made: edit(start) }
    return last.made
  }
}
