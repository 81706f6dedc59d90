import type { BatchRequest, Pages } from '@/print/games'
import { stack, type Block } from '@/print/layout/block'
import { addCards, MM, type Card, type CardSize } from '@/print/layout/cards'
import { firstToFit } from '@/print/layout/columns'
import { markdownSpans } from '@/print/layout/markdown'
import { writingLines } from '@/print/layout/ornaments'
import { abridged, rich, text } from '@/print/layout/text'
import { STYLES } from '@/print/layout/theme'
import { figureFormations } from '@/games/cry-havoc/rules/qualifications'
import { specialTactics } from '@/games/cry-havoc/rules/tactics'
import { contextOf, notesOf, type Context } from './context'
import { details, dotted, facesTable, heading, paragraph } from './parts'

/** Nine to a page, on A4 as on Letter, with room for the legend. */
const SIZE: CardSize = { width: 63 * MM, height: 84 * MM, padding: 9 }

function card(context: Context): Card {
  const { t, name, accent, shows } = context
  const tactics = specialTactics(context).map((it) => t(`cry-havoc.tactic.${it}`))
  const formations = figureFormations(context).flatMap((it) => (it.met ? it.name : []))
  const body = (size: number): Block =>
    stack(
      [
        heading(context, 1),
        facesTable(context, size + 2.6),
        ...details(context, size),
        shows('tactics') && paragraph(t('cry-havoc.sheet.tactics'), dotted(context, tactics), accent, size),
        shows('tactics') &&
          paragraph(t('cry-havoc.sheet.formations'), dotted(context, formations), accent, size),
        ...notesOf(context).map((notes) => rich(markdownSpans(notes, { ...STYLES.aside, size }))),
      ],
      size / 2.6,
    )
  return {
    characterId: context.dossier.id,
    body: firstToFit([7.6, 7, 6.4].map(body), SIZE.height - 2 * SIZE.padding),
    sequel: (part, parts) =>
      stack([
        abridged(name, STYLES.strong),
        text(t('cry-havoc.print.sequel', { part, parts }), STYLES.label),
      ]),
    filler: writingLines,
  }
}

export function cards({ characters, translator }: BatchRequest): Pages {
  const deck = {
    size: SIZE,
    cards: characters.map(contextOf).map(card),
    legend: translator.t('cry-havoc.print.legend'),
  }
  return (press) => addCards(press, deck)
}
