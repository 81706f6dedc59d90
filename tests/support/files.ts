import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { FORMAT_VERSION } from '@/formats/matricule/migrations'

export const NOW = '2026-03-14T12:00:00.000Z'

export const fixture = (name, version = FORMAT_VERSION) =>
  readFileSync(new URL(`../fixtures/v${version}/${name}`, import.meta.url))

/** A record as the database, the mirror and a backup hold it. */
export const rowOf = (record, changes = {}) => ({
  version: FORMAT_VERSION,
  revision: 1,
  updatedAt: NOW,
  deleted: 0,
  ...record,
  ...changes,
})

/** An empty folder, removed when the test ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'matricule-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}
