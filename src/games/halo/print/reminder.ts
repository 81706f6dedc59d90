import { boxed, padded, row, stack, together, type Block } from '@/print/layout/block'
import { panel } from '@/print/layout/ornaments'
import { fitted, rich, text } from '@/print/layout/text'
import { MUTED, RULE, STYLES, tint } from '@/print/layout/theme'
import { MODE_COSTS } from '@/games/halo/rules/ammunition'
import { isMachine } from '@/games/halo/rules/machines'
import { COVERS } from '@/games/halo/rules/play/blow'
import { FATE_BONUS } from '@/games/halo/rules/play/fate'
import { COOLING_PER_TURN, OVERHEATED_ROUNDS } from '@/games/halo/rules/play/firing'
import { DIFFICULTIES } from '@/games/halo/rules/rolls'
import { FIRE_MODES } from '@/games/halo/rules/vocabulary'
import type { Context } from './context'

const PLAIN = { ...STYLES.small, size: 7.2 }
const BOLD = { ...STYLES.smallStrong, size: 7.2 }
const TIGHT = { leading: 1.16 }

const COVER_BONUSES = COVERS.filter((cover) => cover > 0).map((cover) => `+${cover}`)
const COVER_FIGURES = { lighter: COVER_BONUSES.slice(0, -1).join(', '), heaviest: `+${Math.max(...COVERS)}` }

type Topic = 'move' | 'attack' | 'other' | 'long' | 'reaction' | 'shot' | 'melee' | 'damage' | 'cover'

function entry({ t, rules }: Context, topic: Topic): Block {
  const sign = rules.options.meleeHitsOnTie ? '≥' : '>'
  return rich(
    [
      [`${t(`halo.print.aid.${topic}.name`)} `, BOLD],
      [t(`halo.print.aid.${topic}`, { sign, ...COVER_FIGURES }), PLAIN],
    ],
    TIGHT,
  )
}

function column({ accent }: Context, title: string, lines: Block[]): Block {
  return stack([text(title, { ...STYLES.label, size: 6.4, color: accent }), ...lines], 1.4)
}

function fireModeCosts({ t, number }: Context): Block {
  const keys = ['rounds', 'charge', 'resistance'] as const
  const line = (name: Block | null, cells: Block[]): Block => row([{ share: 1.5, block: name }, ...cells])
  const centred = { ...TIGHT, align: 'center' } as const
  const labels = keys.map((key) =>
    fitted([[t(`halo.print.cost.${key}`), { ...PLAIN, color: MUTED }]], centred),
  )
  const modes = FIRE_MODES.map((mode) =>
    line(
      fitted([[t(`halo.fireMode.${mode}`), BOLD]], TIGHT),
      keys.map((key) => text(number(MODE_COSTS[mode][key]), PLAIN, centred)),
    ),
  )
  return stack([line(null, labels), ...modes])
}

/** Enough of the combat rules for a beginner to take a turn. */
export function combatReminder(context: Context): Block {
  const { t, accent } = context
  const entries = (...topics: Topic[]): Block[] => topics.map((topic) => entry(context, topic))
  const prose = (words: string): Block => text(words, PLAIN, TIGHT)
  const overheating = t('halo.print.aid.overheat', { rounds: OVERHEATED_ROUNDS, cooling: COOLING_PER_TURN })
  const fate = t('halo.print.aid.fate', { bonus: FATE_BONUS })
  const columns = [
    {
      share: 1.3,
      block: column(
        context,
        t('halo.print.aid.turn'),
        entries('move', 'attack', 'other', 'long', 'reaction'),
      ),
    },
    {
      share: 1.15,
      block: column(context, t('halo.print.aid.hit'), entries('shot', 'melee', 'damage', 'cover')),
    },
    column(context, t('halo.print.aid.modes'), [fireModeCosts(context), prose(overheating)]),
    // A machine's sheet has no fate track.
    ...(isMachine(context.sheet)
      ? []
      : [{ share: 0.76, block: column(context, t('halo.fatePoints'), [prose(fate)]) }]),
  ]
  const paint = { stroke: tint(accent, 0.55), fill: tint(accent, 0.04) }
  return panel(row(columns, 10), { top: 6, right: 8, bottom: 6, left: 9 }, paint, 7)
}

/** The named difficulties, as a graduated rule. */
export function difficultyScale({ t, number, accent }: Context): Block {
  const steps = DIFFICULTIES.map((value) =>
    boxed(
      padded(
        stack([
          text(number(value), STYLES.figure, { align: 'center', leading: 1.1 }),
          fitted([[t(`halo.difficulty.${value}`), { ...STYLES.note, size: 6.6 }]], { align: 'center' }),
        ]),
        { top: 5 },
      ),
      (canvas, { x, y, width }) => {
        canvas.rule(x, y + 0.3, width, RULE, 0.6)
        canvas.rect({ x: x + width / 2 - 0.5, y, width: 1, height: 3.5 }, { fill: accent })
      },
    ),
  )
  const title = stack([
    text(t('halo.difficulty'), { ...STYLES.label, size: 6.4, color: accent }),
    text(t('halo.print.aid.test'), { ...STYLES.note, size: 6.6 }),
  ])
  return together(row([{ width: 62, block: padded(title, { top: 4 }) }, ...steps]))
}
