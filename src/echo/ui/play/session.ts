import { inject, provide, type ComputedRef, type InjectionKey } from 'vue'
import type { Label } from '@/core/i18n/message'
import type { Echo } from '@/core/echo/state'
import type { Table } from '@/echo/rules/table'
import type { EchoPlan } from '@/echo/rules/steps'

/** A game of ECHO on screen, whether a fight holds it or it is played alone. Each change is one undo step. */
export interface Session {
  echo: ComputedRef<Echo>
  table: ComputedRef<Table>
  /** For what the player sets by hand. */
  save(label: Label, echo: Echo): unknown
  act(plan: EchoPlan): Promise<boolean>
  /** The test of the hero whose activation is under way. */
  command: ComputedRef<{ label: Label; chance: number } | null>
  testCommand(): unknown
  sweepIn(ids: string[]): unknown
}

const SESSION: InjectionKey<Session> = Symbol('echo')

export function provideSession(session: Session): void {
  provide(SESSION, session)
}

export function useSession(): Session {
  const session = inject(SESSION)
  if (!session) throw new Error('No game of ECHO is open')
  return session
}
