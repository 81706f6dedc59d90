import type { Character } from '@/core/character/character'
import { asCharacter, asSetting, type GameId, type GameSetting, type SheetOf } from '@/core/game/narrow'
import type { Translator } from '@/locales/translator'
import type { SheetRequest } from './games'
import type { Color } from './layout/canvas'

/** What every part of a character's page works from. It is also the subject of its game's rules. */
export interface SheetContext<Id extends GameId>
  extends GameSetting<Id>, Translator, Omit<SheetRequest, 'translator'> {
  sheet: SheetOf<Id>
  accent: Color
}

export function sheetContext<Id extends GameId>(
  game: Id,
  { translator, ...request }: SheetRequest,
  accentOf: (sheet: SheetOf<Id>) => Color,
): SheetContext<Id> {
  const { sheet }: Character<SheetOf<Id>> = asCharacter(game, request.dossier.character)
  return { ...request, ...translator, ...asSetting(game, request.dossier), sheet, accent: accentOf(sheet) }
}
