import type { SheetRequest } from '@/print/games'
import { row, stack } from '@/print/layout/block'
import { markdown } from '@/print/layout/markdown'
import { writingLines } from '@/print/layout/ornaments'
import type { Chapter } from '@/print/layout/pages'
import { GUTTER, SECTION_GAP, STYLES } from '@/print/layout/theme'
import { figureFormations, figureTactics } from '@/games/cry-havoc/rules/qualifications'
import { contextOf, notesOf } from './context'
import { details, facesTable, heading, qualifications, section } from './parts'

export function sheet(request: SheetRequest): Chapter {
  const context = contextOf(request)
  const { t, name, accent, shows, dossier, pictures } = context
  const prose = [shows('notes') ? dossier.character.story : '', ...notesOf(context)]
  const body = [
    heading(context, 1.9),
    row(
      [
        section(t('cry-havoc.sheet.faces'), accent, facesTable(context, 12)),
        section(t('cry-havoc.sheet.equipment'), accent, stack(details(context, 9), 4)),
      ],
      GUTTER,
    ),
    shows('tactics') &&
      section(t('cry-havoc.sheet.tactics'), accent, qualifications(context, figureTactics(context), accent)),
    shows('tactics') &&
      section(
        t('cry-havoc.sheet.formations'),
        accent,
        qualifications(context, figureFormations(context), accent),
      ),
    section(
      t('character.notes'),
      accent,
      stack(
        prose.map((it) => markdown(it, STYLES.body, { accent, pictures })),
        5,
      ),
    ),
  ]
  return {
    name,
    accent,
    legend: t('cry-havoc.print.legend'),
    body: stack(body, SECTION_GAP),
    filler: writingLines,
  }
}
