import { replay, type Dice, type Need, type Step } from './step'

/** Where a step stands after some dice: waiting for one more, or at its result. */
interface Branch<Result> {
  answers: readonly number[]
  need: Need | null
  result: Result | undefined
  /** By face. */
  next: (Branch<Result> | undefined)[]
}

const NO_BRANCH: never[] = []

/**
 * A step that is played many times. Steps are pure, so each way that the dice can fall is played once and then
 * looked up. As with `outcomes`, one face stands for all those between two of its die's breaks.
 */
export class RememberedStep<Result> {
  private readonly root: Branch<Result>

  constructor(private readonly start: () => Step<Result>) {
    this.root = this.branchAfter([])
  }

  /** Draws the same dice as `run` would. */
  run(dice: Dice): Result {
    let branch = this.root
    while (branch.need) {
      const face = dice(branch.need.sides)
      branch = branch.next[face] ?? this.grow(branch, branch.need, face)
    }
    return branch.result as Result
  }

  private branchAfter(answers: readonly number[]): Branch<Result> {
    const progress = replay(this.start(), answers)
    return progress.done
      ? { answers: NO_BRANCH, need: null, result: progress.result, next: NO_BRANCH }
      : { answers, need: progress.need, result: undefined, next: new Array(progress.need.sides + 1) }
  }

  private grow(parent: Branch<Result>, { sides, breaks }: Need, face: number): Branch<Result> {
    const branch = this.branchAfter([...parent.answers, face])
    const from = breaks ? Math.max(1, ...breaks.filter((it) => it <= face)) : face
    const until = breaks ? Math.min(sides + 1, ...breaks.filter((it) => it > face)) : face + 1
    parent.next.fill(branch, from, until)
    return branch
  }
}
