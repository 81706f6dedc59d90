import { applyChanges, compareCharacters, type Change } from '@/core/character/changes'
import { sameData } from '@/core/data/hash'
import type { AnyRecord, RecordOf } from '@/core/records/records'
import type { Character } from '@/core/character/character'
import { asReturned } from '@/core/campaign/sharing'
import type { NewId } from '@/core/data/zod'
import { loadedGame } from '@/core/game/registry'
import { namesTaken } from '@/core/fight/setup'
import { mayHaveClosedUp } from '@/core/i18n/numbering'
import { recordOf } from '@/core/data/objects'
import { withOurLinks } from '@/core/notes/returned-text'
import { CHARACTER_PROSE } from '@/core/notes/prose'
import { currentName } from './linked'
import { fightsIn } from './fights'
import type { Workspace } from './workspace'

/** A character that is already here, and has come back different. */
export interface Returned {
  id: string
  local: Character
  incoming: Character
  /** Its picture if that is new, under an id that is free. */
  portrait: RecordOf<'portrait'> | null
}

export const VERDICTS = ['update', 'both', 'mine'] as const
export interface Decision {
  verdict: (typeof VERDICTS)[number]
  /** For an update, the ids of the changes to leave. */
  refused: readonly string[]
}
export const ACCEPT_ALL: Decision = { verdict: 'update', refused: [] }

/** Null if nothing but the GM's own fields differs. The local character's portrait, links and fights must be loaded. */
export function returnOf(
  workspace: Workspace,
  { id, data: local }: RecordOf<'character'>,
  sent: Character,
  picture: RecordOf<'portrait'> | undefined,
  newId: NewId,
): Returned | null {
  // A picture may have been given another id on its travels.
  const samePicture = sameData(picture?.data, workspace.get('portrait', local.portraitId))
  const portrait = picture && !samePicture ? { ...picture, id: newId() } : null
  const portraitId = samePicture ? local.portraitId : (portrait?.id ?? null)
  // The players' number for a character is no new name for it.
  const figures = (): string[] =>
    fightsIn(workspace, local.campaignId).flatMap(({ data }) => namesTaken(data))
  const name =
    sent.name !== local.name && mayHaveClosedUp(sent.name, local.name, figures()) ? local.name : sent.name
  const returned = asReturned(sent, local)
  const prose = recordOf(CHARACTER_PROSE, (field) =>
    withOurLinks(local[field], returned[field], (it) => currentName(workspace, it)),
  )
  const incoming = { ...returned, ...prose, name, portraitId }
  return sameData(local, incoming) ? null : { id, local, incoming, portrait }
}

export function changesOf({ local, incoming }: Returned): Change[] {
  return compareCharacters(loadedGame(local.game), local, incoming)
}

/** The records that carry out a decision. Changes taken piecemeal may not fit together: validate them. */
export function settle(
  returned: Returned,
  { verdict, refused }: Decision,
  newId: NewId,
  copyName: (name: string) => string,
): AnyRecord[] {
  const { id, local, incoming, portrait } = returned
  const pictured = (record: RecordOf<'character'>): AnyRecord[] =>
    portrait?.id === record.data.portraitId ? [record, portrait] : [record]
  if (verdict === 'mine') return []
  if (verdict === 'both') {
    const name = incoming.name === local.name ? copyName(incoming.name) : incoming.name
    return pictured({ id: newId(), type: 'character', data: { ...incoming, name } })
  }
  if (refused.length === 0) return pictured({ id, type: 'character', data: incoming })
  const taken = changesOf(returned).filter((change) => !refused.includes(change.id))
  return taken.length > 0 ? pictured({ id, type: 'character', data: applyChanges(local, taken) }) : []
}
