import { sameData } from '@/core/data/hash'
import type { Label } from '@/core/i18n/message'
import type { AnyRecord } from '@/core/records/records'

/** Records by id; null stands for one that does not exist. */
export type Snapshot = ReadonlyMap<string, AnyRecord | null>

export interface UndoStep {
  label: Label
  before: Snapshot
  after: Snapshot
  /** Consecutive steps with the same key, such as the keystrokes in one field, undo as one. */
  mergeKey?: string
}

const DEPTH = 200

function changesNothing({ before, after }: UndoStep): boolean {
  return [...after].every(([id, record]) => sameData(record, before.get(id)))
}

/** One window's own commits, newest last. */
export class UndoHistory {
  private done: UndoStep[] = []
  private undone: UndoStep[] = []

  get nextUndo(): UndoStep | undefined {
    return this.done.at(-1)
  }

  get nextRedo(): UndoStep | undefined {
    return this.undone.at(-1)
  }

  /** Those that can be undone, oldest first. */
  get steps(): UndoStep[] {
    return this.done
  }

  /** Puts steps from before this window's own beneath them. */
  precede(steps: readonly UndoStep[]): void {
    this.done = [...steps, ...this.done].slice(-DEPTH)
  }

  touches(id: string): boolean {
    return [...this.done, ...this.undone].some(({ after }) => after.has(id))
  }

  record(step: UndoStep): void {
    const last = this.nextUndo
    const continues = last && step.mergeKey !== undefined && step.mergeKey === last.mergeKey && !this.nextRedo
    this.undone = []
    if (!continues) {
      this.done = [...this.done.slice(1 - DEPTH), step]
      return
    }
    const merged = {
      ...step,
      before: new Map([...step.before, ...last.before]),
      after: new Map([...last.after, ...step.after]),
    }
    this.done.splice(-1, 1, ...(changesNothing(merged) ? [] : [merged]))
  }

  undo(): UndoStep | undefined {
    const step = this.done.pop()
    if (step) this.undone.push(step)
    return step
  }

  redo(): UndoStep | undefined {
    const step = this.undone.pop()
    if (step) this.done.push(step)
    return step
  }

  /** Once another window has changed a record, stepping over it would overwrite that work. */
  forget(ids: readonly string[]): void {
    const beyond = (steps: UndoStep[]): UndoStep[] =>
      steps.slice(steps.findLastIndex(({ after }) => ids.some((id) => after.has(id))) + 1)
    this.done = beyond(this.done)
    this.undone = beyond(this.undone)
  }
}
