import type { Dice, Need, Step } from './step'

/** Where a step stands after some dice: waiting for one more, or at its result. */
interface Branch<Result> {
  answers: readonly number[]
  /** Of the die that it waits for; 0 at the result. */
  sides: number
  breaks: Need['breaks']
  result: Result | undefined
  /** By face. */
  next: (Branch<Result> | undefined)[]
}

const NO_BRANCH: never[] = []

function branchAt<Result>(answers: readonly number[], next: IteratorResult<Need, Result>): Branch<Result> {
  if (next.done)
    return { answers: NO_BRANCH, sides: 0, breaks: undefined, result: next.value, next: NO_BRANCH }
  const { sides, breaks } = next.value
  return { answers, sides, breaks, result: undefined, next: new Array(sides + 1) }
}

/** Plays a step to its end from a branch, and notes the way. */
function follow<Result>(step: Step<Result>, parent: Branch<Result>, face: number, dice: Dice): Result {
  const { sides, breaks, answers } = parent
  const branch = branchAt([...answers, face], step.next(face))
  const from = breaks ? Math.max(1, ...breaks.filter((it) => it <= face)) : face
  const until = breaks ? Math.min(sides + 1, ...breaks.filter((it) => it > face)) : face + 1
  parent.next.fill(branch, from, until)
  return branch.sides > 0 ? follow(step, branch, dice(branch.sides), dice) : (branch.result as Result)
}

/**
 * A step that is played many times. Steps are pure, so each way that the dice can fall is played once and then
 * looked up. As with `outcomes`, one face stands for all those between two of its die's breaks.
 */
export class RememberedStep<Result> {
  private root: Branch<Result> | undefined

  constructor(private readonly start: () => Step<Result>) {}

  /** Draws the same dice as `run` would. */
  run(dice: Dice): Result {
    let branch = this.root
    if (!branch) {
      const step = this.start()
      this.root = branchAt([], step.next())
      return this.root.sides > 0
        ? follow(step, this.root, dice(this.root.sides), dice)
        : (this.root.result as Result)
    }
    while (branch.sides > 0) {
      const face = dice(branch.sides)
      const next: Branch<Result> | undefined = branch.next[face]
      if (!next) return follow(this.resumedAt(branch), branch, face, dice)
      branch = next
    }
    return branch.result as Result
  }

  private resumedAt({ answers }: Branch<Result>): Step<Result> {
    const step = this.start()
    step.next()
    for (const answer of answers) step.next(answer)
    return step
  }
}
