import type { Translator } from '@/locales/translator'
import type { SheetRequest } from '@/print/games'
import { headed, type Block } from '@/print/layout/block'
import type { Color } from '@/print/layout/canvas'
import { accentColor } from '@/print/layout/marks'
import { sectionTitle } from '@/print/layout/ornaments'
import type { HaloCatalogue } from '@/games/halo/rules/entries'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Sheet, Subject } from '@/games/halo/rules/sheet'
import { accentOf } from '@/games/halo/rules/stat-block'

/** What every section of the sheet works from. It is also the rules' subject. */
export interface Context extends Subject, Translator, Omit<SheetRequest, 'translator'> {
  catalogue: HaloCatalogue
  accent: Color
}

export function contextOf({ translator, ...request }: SheetRequest): Context {
  const { character, campaign, catalogue } = request.dossier
  const sheet = character.sheet as Sheet
  return {
    ...request,
    ...translator,
    sheet,
    rules: campaign.ruleset as Rules,
    catalogue: catalogue as HaloCatalogue,
    accent: accentColor(accentOf(sheet)),
  }
}

/** A titled section, or nothing if its body is empty. */
export function section({ accent }: Context, title: string, body: Block, remark?: string): Block {
  return headed(sectionTitle(title, accent, remark), body, true)
}
