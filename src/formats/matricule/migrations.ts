import { msg, Refusal } from '@/core/i18n/message'
import { applyStep, type UncheckedRecord } from './migration-step'
import { MIGRATIONS } from './migration-steps'

export type { UncheckedRecord }

export const FORMAT_VERSION = MIGRATIONS.length + 1

export function refuseNewer(version: number): void {
  if (version > FORMAT_VERSION) throw new Refusal(msg('problem.newer', { version, known: FORMAT_VERSION }))
}

export function migrate({ id, type, data }: UncheckedRecord, version: number): UncheckedRecord {
  refuseNewer(version)
  if (version === FORMAT_VERSION) return { id, type, data }
  const damaged = new Refusal(
    msg('problem.unmigratable', { id: String(id).slice(0, 80), version: String(version) }),
  )
  if (!Number.isInteger(version) || version < 1) throw damaged
  try {
    // Through text, so that a sheet held twice becomes two, and each meets a step once.
    const copy = JSON.parse(JSON.stringify({ id, type, data })) as UncheckedRecord
    for (const step of MIGRATIONS.slice(version - 1)) applyStep(step, copy)
    return copy
  } catch {
    // A step meets data that nothing has validated yet.
    throw damaged
  }
}
