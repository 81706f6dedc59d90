import { sheetContext, type SheetContext } from '@/print/context'
import type { SheetRequest } from '@/print/games'
import { headed, type Block } from '@/print/layout/block'
import { accentColor } from '@/print/layout/marks'
import { sectionTitle } from '@/print/layout/ornaments'
import { accentOf } from '@/games/halo/rules/stat-block'

export type Context = SheetContext<'halo'>

export const contextOf = (request: SheetRequest): Context =>
  sheetContext('halo', request, (sheet) => accentColor(accentOf(sheet)))

/** A titled section, or nothing if its body is empty. */
export function section({ accent }: Context, title: string, body: Block, remark?: string): Block {
  return headed(sectionTitle(title, accent, remark), body, true)
}
