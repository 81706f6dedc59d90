import { ofType, type AnyRecord, type RecordData, type RecordType } from '@/core/records/records'
import type { Commit, Workspace } from './workspace'

export interface Replaced<Type extends RecordType> {
  id: string
  before: RecordData[Type]
  /** Undefined if it is removed. */
  after: RecordData[Type] | undefined
}

/** The loaded records as a commit would leave them. */
export class Change {
  private readonly touched = new Map<string, AnyRecord | null>()

  constructor(
    readonly workspace: Workspace,
    readonly commit: Pick<Commit, 'put' | 'remove'>,
  ) {
    for (const id of commit.remove ?? []) this.touched.set(id, null)
    for (const record of commit.put ?? []) this.touched.set(record.id, record)
  }

  touches(id: string): boolean {
    return this.touched.has(id)
  }

  after<Type extends RecordType>(type: Type, id: string): RecordData[Type] | undefined {
    const record = this.touched.get(id)
    if (record === undefined) return this.workspace.get(type, id)
    return record ? ofType([record], type)[0]?.data : undefined
  }

  /** The records of a type that it rewrites or removes. */
  replaced<Type extends RecordType>(type: Type): Replaced<Type>[] {
    return [...this.touched.keys()].flatMap((id) => {
      const before = this.workspace.get(type, id)
      return before ? [{ id, before, after: this.after(type, id) }] : []
    })
  }
}
