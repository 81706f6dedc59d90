import 'fake-indexeddb/auto'
import { createDatabase } from '@/storage/database'
import { Repository } from '@/storage/repository'
import { emptyView, Workspace } from '@/storage/workspace'

let count = 0

/** A window on a new database, or on the database of `sibling`, as a second window or a restart would be. */
export function openWorkspace(sibling = undefined) {
  const name = sibling?.repository.database.name ?? `test-${++count}`
  return new Workspace(new Repository(createDatabase(name)), emptyView())
}

export async function workspaceWith(...records) {
  const workspace = openWorkspace()
  workspace.commit({ label: 'Setup', put: records, permanent: true })
  await workspace.flush()
  return workspace
}

/** What a fresh start finds under this id. */
export async function storedData(workspace, id) {
  const [reading] = await openWorkspace(workspace).repository.read([id])
  return reading.record?.data
}
