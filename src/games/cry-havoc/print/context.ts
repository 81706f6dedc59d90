import { sheetContext, type SheetContext } from '@/print/context'
import type { SheetRequest } from '@/print/games'
import type { Color } from '@/print/layout/canvas'
import type { Squad } from '@/core/campaign/cast'

/** Heraldic colours, one for each band in turn, so that two bands' counters can be told apart. */
const LIVERIES: readonly [Color, ...Color[]] = [
  [0.6, 0.13, 0.13],
  [0.12, 0.27, 0.53],
  [0.14, 0.38, 0.21],
  [0.4, 0.18, 0.47],
  [0.54, 0.33, 0.04],
  [0.2, 0.22, 0.25],
]

/** A figure as it is to be printed. */
export interface Context extends SheetContext<'cry-havoc'> {
  id: string
  squad: Squad | undefined
  /** In a fight, it stands in for the band of a figure that has none. */
  side: SheetRequest['side']
}

/** As on the map: the first enemy is red, and a friend blue. */
const turnOf = ({ rank }: { rank: number }): number => (rank < 0 ? 1 : rank === 0 ? 0 : rank + 1)

export function contextOf(request: SheetRequest): Context {
  const { id, character, campaign } = request.dossier
  const index = campaign.squads.findIndex((it) => it.id === character.squadId)
  const side = index < 0 ? request.side : undefined
  const livery =
    LIVERIES[(side ? campaign.squads.length + turnOf(side) : index) % LIVERIES.length] ?? LIVERIES[0]
  return { ...sheetContext('cry-havoc', request, () => livery), id, side, squad: campaign.squads[index] }
}

/** The player's notes, then the GM's if the request has them. */
export function notesOf({ shows, dossier }: Context): string[] {
  const { notes, gmNotes } = dossier.character
  return [shows('notes') ? notes : '', gmNotes].filter((it) => it.trim() !== '')
}
