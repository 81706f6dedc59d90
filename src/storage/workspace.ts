import { chunk } from 'es-toolkit/array'
import { reasonOf } from '@/formats/problems'
import { checkChange } from '@/formats/matricule/record-check'
import { mapInSlices, type Watcher } from '@/formats/slices'
import type { StoredRecord } from '@/formats/matricule/stored-record'
import { sameData } from '@/core/data/hash'
import { msg, Refusal, type Label, type Message } from '@/core/i18n/message'
import {
  ofType,
  type AnyRecord,
  type RecordData,
  type RecordOf,
  type RecordType,
} from '@/core/records/records'
import type { FightStep } from '@/core/records/steps'
import { stepOf, undoStepsOf, type StepHeading } from './fight-steps'
import { Conflict, type Reading, type Repository, type Write } from './repository'
import { summarize } from './summaries'
import type { Cause } from './timelines'
import { UndoHistory, type Snapshot } from './undo-history'

type SaveStatus =
  | { kind: 'saved' }
  | { kind: 'saving' }
  | { kind: 'failed'; reason: Message }
  | { kind: 'conflict'; ids: string[] }

export interface Commit {
  label: Label
  /** A record that already exists must have been loaded. */
  put?: AnyRecord[]
  remove?: string[]
  mergeKey?: string
  /** For what the app does by itself, such as making the first campaign: it cannot be undone. */
  permanent?: boolean
  /** The caller has validated `put` already, as long work does a slice at a time. */
  checked?: boolean
  /** Rows from a backup that are stored beside it where their ids are free, and that undo leaves alone. */
  archive?: StoredRecord[]
}

/** What a window shows of its workspace. The caller makes it reactive. */
export interface WorkspaceView {
  records: Map<string, AnyRecord>
  /** Records that are stored but cannot be read, and why. They are never written over. */
  unreadable: Map<string, Message>
  status: SaveStatus
  undoLabel: Label | null
  redoLabel: Label | null
}

const RETRY_MS = 3000
const LOADED_AT_ONCE = 100
/** Storing a pack this long takes more than a frame, so keystrokes in it are written once they pause. */
const LONG_PACK_ENTRIES = 300
const TYPING_PAUSE_MS = 500
/** A keystroke is painted before it is written. Shorter than a key's repeat, so that a held key still saves. */
const PAINT_FIRST_MS = 25

/**
 * The one write path. A commit shows at once, joins the undo history and is then written in one
 * transaction; until that succeeds it stays in memory and is tried again.
 */
export class Workspace {
  private readonly history = new UndoHistory()
  private readonly revisions = new Map<string, number>()
  private readonly unsaved = new Map<string, AnyRecord | null>()
  /** What was deleted before its last edit had been written. */
  private readonly deletedEdits = new Map<string, AnyRecord>()
  private readonly causes = new Map<string, Cause>()
  /** By fight, what it has been through since it was stored. Null is a change that is no step. */
  private readonly steps = new Map<string, (FightStep | null)[]>()
  private archive: StoredRecord[] = []
  private readonly listeners = new Set<(writes: Write[]) => void>()
  private writing: Promise<void> | undefined
  private retry: ReturnType<typeof setTimeout> | undefined

  constructor(
    readonly repository: Repository,
    readonly view: WorkspaceView,
  ) {}

  get<Type extends RecordType>(type: Type, id: string | null): RecordData[Type] | undefined {
    const record = this.view.records.get(id ?? '')
    return record?.type === type ? (record.data as RecordData[Type]) : undefined
  }

  /** The loaded records of a type. */
  all<Type extends RecordType>(type: Type): RecordOf<Type>[] {
    return ofType([...this.view.records.values()], type)
  }

  get unsavedRecords(): Snapshot {
    return this.unsaved
  }

  /** Whether the id was ever stored, even if it is now deleted or unreadable. It must have been loaded. */
  isTaken(id: string): boolean {
    return (this.revisions.get(id) ?? 0) > 0 || this.unsaved.has(id)
  }

  async load(ids: readonly string[], { signal, onProgress }: Watcher = {}): Promise<void> {
    const isUnknown = (id: string): boolean => !this.revisions.has(id)
    const chunks = chunk([...new Set(ids)].filter(isUnknown), LOADED_AT_ONCE)
    for (const [index, part] of chunks.entries()) {
      onProgress?.(index / chunks.length)
      for (const reading of await this.repository.read(part)) if (isUnknown(reading.id)) this.accept(reading)
      signal?.throwIfAborted()
    }
  }

  async loadAll(type: RecordType): Promise<void> {
    await this.load(await this.repository.idsOf(type))
  }

  /** Throws a Refusal, and changes nothing, if a record could not be read back. */
  commit({ label, put = [], remove = [], mergeKey, permanent, checked, archive = [] }: Commit): void {
    const { records, unreadable } = this.view
    const after = new Map<string, AnyRecord | null>()
    for (const id of remove) if (records.has(id)) after.set(id, null)
    for (const record of put) {
      const problem = unreadable.get(record.id)
      if (problem) throw new Refusal(problem)
      if (!checked) checkChange(record, records.get(record.id))
      if (!sameData(record, records.get(record.id))) after.set(record.id, record)
    }
    this.archive = this.archive.concat(archive)
    if (after.size === 0) return void (archive.length > 0 && this.startWriting())
    const before = new Map([...after.keys()].map((id) => [id, records.get(id) ?? null]))
    if (permanent) this.history.forget([...after.keys()])
    else this.history.record({ label, before, after, mergeKey })
    const isLong = ofType(put, 'pack').some(({ data }) => data.entries.length > LONG_PACK_ENTRIES)
    const delay = mergeKey === undefined ? 0 : isLong ? TYPING_PAUSE_MS : PAINT_FIRST_MS
    const burst = mergeKey ?? null
    this.apply(after, { kind: permanent ? 'permanent' : 'do', label, burst }, label, delay)
  }

  /** Gives the label of what was undone, if there was anything. */
  undo(): Label | undefined {
    const step = this.history.undo()
    if (step)
      this.apply(
        step.before,
        { kind: 'undo', label: step.label, burst: null },
        msg('history.undo.done', { label: step.label }),
      )
    return step?.label
  }

  redo(): Label | undefined {
    const step = this.history.redo()
    if (step)
      this.apply(
        step.after,
        { kind: 'do', label: step.label, burst: null },
        msg('history.redo.done', { label: step.label }),
      )
    return step?.label
  }

  /** Lets a running fight's steps from before this window opened be undone. Its characters must be loaded. */
  async recallSteps(fightId: string): Promise<void> {
    const stored = this.history.touches(fightId) ? null : await this.repository.stepsOf(fightId)
    if (!stored || this.history.touches(fightId)) return
    const earliest = (id: string): AnyRecord | null | undefined =>
      (this.history.steps.find(({ before }) => before.has(id))?.before ?? this.view.records).get(id)
    this.history.precede(undoStepsOf(fightId, stored.start, stored.steps, earliest))
    this.showHistory()
  }

  /** Writes whatever is waiting, and tells whether everything is now on disk. */
  async flush(): Promise<boolean> {
    clearTimeout(this.retry)
    while (this.writing) await this.writing
    if (this.unsaved.size + this.archive.length > 0) await this.startWriting()
    return this.view.status.kind === 'saved'
  }

  onSaved(listener: (writes: Write[]) => void): void {
    this.listeners.add(listener)
  }

  /** Takes in what another window wrote. A record with unsaved changes is left to raise its conflict. */
  async refresh(ids: readonly string[]): Promise<void> {
    if (ids.length === 0) return
    const readings = await this.repository.read([...ids])
    const newer = readings.filter(
      ({ id, revision }) => !this.unsaved.has(id) && revision > (this.revisions.get(id) ?? 0),
    )
    for (const reading of newer) this.accept(reading)
    this.history.forget(newer.map(({ id }) => id))
    this.showHistory()
  }

  /** The same, for those of these records that this window has loaded. */
  refreshKnown(ids: readonly string[]): Promise<void> {
    return this.refresh(ids.filter((id) => this.revisions.has(id)))
  }

  /** Replaces a record that cannot be read, at the user's request. The old row is set aside. */
  async replaceUnreadable(record: AnyRecord): Promise<void> {
    await this.repository.replace(record)
    await this.refresh([record.id])
  }

  async resolveConflict(keep: 'mine' | 'theirs'): Promise<void> {
    const { status } = this.view
    if (status.kind !== 'conflict') return
    for (const reading of await this.repository.read(status.ids)) {
      this.steps.set(reading.id, keep === 'mine' ? [null] : [])
      // What this release cannot read is never written over, whatever was chosen.
      if (keep === 'mine' && !reading.problem) this.revisions.set(reading.id, reading.revision)
      else {
        this.unsaved.delete(reading.id)
        this.accept(reading)
        this.history.forget([reading.id])
      }
    }
    this.showHistory()
    await this.startWriting()
  }

  private accept({ id, revision, record, problem }: Reading): void {
    this.revisions.set(id, revision)
    this.show(id, record)
    if (problem) this.view.unreadable.set(id, problem)
    else this.view.unreadable.delete(id)
  }

  private show(id: string, record: AnyRecord | null): void {
    if (record) this.view.records.set(id, record)
    else this.view.records.delete(id)
  }

  private showHistory(): void {
    this.view.undoLabel = this.history.nextUndo?.label ?? null
    this.view.redoLabel = this.history.nextRedo?.label ?? null
  }

  private apply(snapshot: Snapshot, heading: StepHeading, said: Label, delay = 0): void {
    const cause: Cause = { labels: [said], burst: heading.burst }
    const before = (id: string): AnyRecord | undefined => this.view.records.get(id)
    for (const [id, record] of snapshot) {
      if ((record ?? before(id))?.type !== 'fight') continue
      this.steps.set(id, [...(this.steps.get(id) ?? []), stepOf(id, before, snapshot, heading)])
    }
    for (const [id, record] of snapshot) {
      const edited = this.unsaved.get(id)
      if (record) this.deletedEdits.delete(id)
      else if (edited) this.deletedEdits.set(id, edited)
      this.show(id, record)
      this.unsaved.set(id, record)
      // Edits that reach the disk together make one version, which names them all.
      const earlier = this.causes.get(id)
      const continues = !earlier || (cause.burst !== null && cause.burst === earlier.burst)
      this.causes.set(id, continues ? cause : { ...cause, labels: [...earlier.labels, ...cause.labels] })
      if (!this.revisions.has(id)) this.revisions.set(id, 0)
    }
    this.showHistory()
    if (this.view.status.kind === 'saved') this.view.status = { kind: 'saving' }
    if (delay === 0) return void this.startWriting()
    clearTimeout(this.retry)
    this.retry = setTimeout(() => void this.startWriting(), delay)
  }

  private startWriting(): Promise<void> {
    // Started a tick late, so that `writing` is set before the loop can clear it.
    return (this.writing ??= Promise.resolve().then(() => this.writeUnsaved()))
  }

  private async writeUnsaved(): Promise<void> {
    clearTimeout(this.retry)
    try {
      while (this.unsaved.size + this.archive.length > 0) await this.writeBatch()
      this.view.status = { kind: 'saved' }
    } catch (error) {
      if (error instanceof Conflict) this.view.status = { kind: 'conflict', ids: error.ids }
      else {
        this.view.status = { kind: 'failed', reason: reasonOf(error) }
        this.retry = setTimeout(() => void this.startWriting(), RETRY_MS)
      }
    }
    this.writing = undefined
  }

  private async writeBatch(): Promise<void> {
    // All is taken at one instant, so that a commit made meanwhile goes whole into the next batch.
    const { archive } = this
    const causes = new Map(this.causes)
    this.causes.clear()
    const played = new Map(this.steps)
    const writes = await mapInSlices([...this.unsaved], ([id, record]): Write => {
      const campaign = record?.type === 'character' && this.get('campaign', record.data.campaignId)
      const summary = campaign ? summarize(id, record.data, campaign) : undefined
      const cause = causes.get(id) ?? { labels: [], burst: null }
      const steps = played.get(id)
      return {
        steps: steps?.length && steps.every((it) => it !== null) ? steps : undefined,
        id,
        base: this.revisions.get(id) ?? 0,
        record,
        edited: this.deletedEdits.get(id),
        cause,
        summary,
      }
    })
    await this.repository.write(writes, archive)
    this.archive = this.archive.slice(archive.length)
    for (const [id, { length }] of played) this.steps.set(id, this.steps.get(id)?.slice(length) ?? [])
    for (const { id, base, record } of writes) {
      // Deleting what never reached the disk writes nothing.
      if (record || base > 0) this.revisions.set(id, base + 1)
      if (this.unsaved.get(id) !== record) continue
      this.unsaved.delete(id)
      this.deletedEdits.delete(id)
    }
    await this.refreshKnown(archive.map(({ id }) => id))
    for (const listener of this.listeners) listener(writes)
  }
}

export function emptyView(): WorkspaceView {
  return {
    records: new Map(),
    unreadable: new Map(),
    status: { kind: 'saved' },
    undoLabel: null,
    redoLabel: null,
  }
}
