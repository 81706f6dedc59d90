import { mapValues } from 'es-toolkit/object'
import type { PartyMove, Sheets } from '@/core/action/together'
import type { Character } from '@/core/character/character'
import type { GameId, SheetOf } from '@/core/game/narrow'
import { msg, Refusal } from '@/core/i18n/message'
import type { AnyRecord } from '@/core/records/records'
import { useAct, type Act } from '@/ui/features/dice/act'
import { useLog } from '@/ui/features/dice/log'
import { usePreferences } from '@/ui/features/workspace/preferences'
import { useGame } from '@/ui/features/workspace/use-game'
import { useWorkspace } from '@/ui/features/workspace/workspace'

/** Carries out a plan on several loaded characters, as one undo step that also writes the records `besides`. */
export function usePartyAct<Id extends GameId>(
  game: Id,
  besides = (): AnyRecord[] => [],
): Act<Sheets<SheetOf<Id>>, PartyMove<SheetOf<Id>>> {
  const { findCharacter } = useGame(game)
  const [log, preferences, workspace] = [useLog(), usePreferences(), useWorkspace()]

  function characterOf(id: string): Character<SheetOf<Id>> {
    const found = findCharacter(id)
    if (!found) throw new Refusal(msg('action.stale'))
    return found
  }

  return useAct<Sheets<SheetOf<Id>>, PartyMove<SheetOf<Id>>>({
    now: ({ basis }) => mapValues(basis, (_, id) => characterOf(id).sheet),
    keep({ sheets, reports }, { basis, title, undoLabel = title }) {
      const changed = Object.entries(sheets)
        .filter(([id, sheet]) => sheet !== basis[id])
        .map(([id, sheet]): AnyRecord => ({ id, type: 'character', data: { ...characterOf(id), sheet } }))
      const entries = reports.flatMap(({ characterId: id, ...report }) =>
        id && (report.roll || report.events.length > 0) ? log.entryFor(id, characterOf(id).name, report) : [],
      )
      const put = [...changed, ...besides(), ...(entries.length > 0 ? [log.including(...entries)] : [])]
      const commit = changed.length > 0 ? workspace.commitWithUndoOffer : workspace.commit
      commit({ label: undoLabel, put })
      if (entries.length > 0) preferences.chosen.logOpen = true
    },
  })
}
