import type { Translator } from '@/locales/translator'
import { banner } from '@/print/layout/banner'
import { boxed, centredIn, headed, padded, row, stack, together, type Block } from '@/print/layout/block'
import { firstToFit, roomOn } from '@/print/layout/columns'
import { panel, sectionTitle } from '@/print/layout/ornaments'
import type { Chapter, Press } from '@/print/layout/pages'
import { rich, text } from '@/print/layout/text'
import { GUTTER, MUTED, RULE, SECTION_GAP, STYLES } from '@/print/layout/theme'
import { sectionOf } from '@/core/explain/source'
import {
  COMBAT_ACTIONS,
  CONDITIONS,
  MOVEMENTS,
  PILE_ACTIONS,
  REACHES,
  sourceOfAction,
  type Action,
  type Deck,
} from '@/core/echo/deck'
import { SYSTEM_CREDIT } from '@/echo/rules/house-decks'
import { describeAction, describeCondition, nameAction } from '@/echo/rules/wording'
import { CARD_SIZE, cardFace } from './card'
import { ACTION_ICONS, DEMAND_ICONS, DEMANDS } from './icons'
import { DEMAND_LOOKS, icon, ROW_COLORS } from './parts'

const ACCENT = ROW_COLORS.echo
const STEPS = ['draw', 'hero', 'conditions', 'actions', 'cycle'] as const
const FAMILIES = { movements: MOVEMENTS, combat: COMBAT_ACTIONS, groups: REACHES, pile: PILE_ACTIONS }
const ICON = 23
/** The widest that keeps the legend on one page is used. */
const ICON_GAPS = [12, 8, 4]
const PROSE = { ...STYLES.body, size: 8.6 }

const section = (title: string, body: Block, remark?: string): Block =>
  headed(sectionTitle(title, ACCENT, remark), body)

const entry = (width: number, sign: Block, words: Block, align: 'top' | 'middle' = 'middle'): Block =>
  together(row([{ width, block: sign }, words], 7, align))

function sample(translator: Translator, deck: Deck | undefined): Block | null {
  if (!deck?.cards[0]) return null
  const { height, padding } = CARD_SIZE
  const face = padded(cardFace(translator, deck, deck.cards[0], 1), { left: padding, right: padding })
  return boxed(centredIn(height, face), (canvas, area) => canvas.rect(area, { stroke: RULE }))
}

function steps({ t }: Translator): Block {
  const lines = STEPS.map((step, index) =>
    entry(
      6,
      text(String(index + 1), { ...PROSE, font: 'bold', color: ACCENT }),
      text(t(`echo.legend.step.${step}`), PROSE),
      'top',
    ),
  )
  return section(t('echo.legend.reading'), stack(lines, 3))
}

function conditions({ t, say }: Translator): Block {
  const lines = CONDITIONS.map((id) =>
    entry(
      10,
      text(id, { ...STYLES.figure, size: 11, color: ACCENT }),
      row(
        [
          { width: 48, block: text(t(`echo.condition.${id}`), STYLES.strong) },
          text(say(describeCondition(id)), PROSE),
        ],
        0,
        'middle',
      ),
    ),
  )
  const marks = DEMANDS.map((demand) => {
    const { tile, ink } = DEMAND_LOOKS[demand]
    const mark = panel(icon(DEMAND_ICONS[demand], 11, ink, 3), { top: 2, bottom: 2 }, tile, 3)
    return entry(19, mark, text(t(`echo.condition.${demand}`), PROSE))
  })
  const body = stack([stack(lines, 1), row(marks), text(t('echo.legend.unit'), PROSE)], 8)
  return section(t('echo.legend.conditions'), body)
}

function family({ t, say }: Translator, id: keyof typeof FAMILIES, gap: number): Block {
  const line = (action: Action): Block => {
    const title = rich([
      [say(nameAction(action)), STYLES.strong],
      [`  ${sectionOf(sourceOfAction(action))}`, { size: 6.4, color: MUTED }],
    ])
    return entry(
      ICON,
      icon(ACTION_ICONS[action], ICON),
      stack([title, text(say(describeAction(action)), { ...PROSE, size: 8 })]),
    )
  }
  return section(t(`echo.legend.${id}`), stack(FAMILIES[id].map(line), gap))
}

function credits({ t, say, source }: Translator, decks: readonly Deck[]): Block {
  const lines = decks.map((deck) => {
    const facts = t('echo.legend.facts', { count: deck.cards.length, source: source(deck.source) })
    const title = rich([
      [say(deck.name), STYLES.strong],
      [`  ${facts}`, STYLES.note],
    ])
    return together(stack([title, text(say(deck.credit), STYLES.small)]))
  })
  return section(t('echo.legend.decks', { count: decks.length }), stack(lines, 4))
}

function icons(translator: Translator, gap: number): Block {
  const others = (['combat', 'groups', 'pile'] as const).map((id) => family(translator, id, gap))
  // One heading against three: wider gaps bring the two columns level.
  return row([family(translator, 'movements', 0.75 * gap + 6), stack(others, SECTION_GAP)], GUTTER)
}

/** How to read a card, what each icon means, and whose each deck is. */
export function legend(press: Press, decks: readonly Deck[]): Chapter {
  const { translator } = press
  const { t, say } = translator
  const reading = stack([steps(translator), conditions(translator)], SECTION_GAP)
  const variants = ICON_GAPS.map((gap) =>
    stack(
      [
        banner(ACCENT, 'ECHO', t('echo.legend'), 20),
        row([{ width: CARD_SIZE.width, block: sample(translator, decks[0]) }, reading], GUTTER),
        icons(translator, gap),
        credits(translator, decks),
      ],
      SECTION_GAP,
    ),
  )
  const body = firstToFit(variants, roomOn(press).height)
  return { name: t('echo.legend'), legend: say(SYSTEM_CREDIT), accent: ACCENT, body }
}
