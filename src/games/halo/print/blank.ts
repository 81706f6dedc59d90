import type { CampaignRequest } from '@/print/games'
import { accentRule, banner } from '@/print/layout/banner'
import { drawing, headed, padded, row, space, stack, together, type Block } from '@/print/layout/block'
import { chamfered } from '@/print/layout/canvas'
import { marked } from '@/print/layout/marks'
import { panel, sectionTitle } from '@/print/layout/ornaments'
import type { Chapter } from '@/print/layout/pages'
import { columnTable, hairline, lineOf, ruledRow } from '@/print/layout/table'
import { fitted, text } from '@/print/layout/text'
import { GUTTER, INK, MUTED, RULE, SECTION_GAP, STYLES, tint } from '@/print/layout/theme'
import { track } from '@/print/layout/track'
import { FATIGUE_STAGES } from '@/games/halo/rules/fatigue'
import { THRESHOLDS } from '@/games/halo/rules/health'
import { MAX_BLEEDS } from '@/games/halo/rules/sheet'
import {
  ARMOR_CLASSES,
  CHARACTERISTICS,
  FIRE_MODES,
  LOAD_LIMITS,
  SKILL_LEVELS,
  SPEEDS,
} from '@/games/halo/rules/vocabulary'
import { besideTracks, entriesOf, notesIn, section, type Context } from './context'
import { contextFor, legendOf } from './play-aid-parts'
import { combatReminder, difficultyScale } from './reminder'
import { wounds } from './wounds'

/** 6 mm: room for handwriting. */
const LINE = 17
const SPARE_SKILLS = 3
const SKILL_COLUMNS = 4
const WEAPON_LINES = 6
/** The first page then holds all that is rolled, on Letter too. */
const TIGHT_GAP = 6
const CENTRED = { align: 'center' } as const

const label = (words: string): Block => fitted([[words, STYLES.label]])

/** A line to write on, under its label. */
function field(words: string, height = LINE - 3): Block {
  return stack([label(words), space(height), hairline(RULE)])
}

/** A frame to write a figure in, over its label. */
function frame({ accent }: Context, words: string, leading = false): Block {
  const paint = leading ? { stroke: accent, weight: 1.2 } : { stroke: RULE, weight: 0.6 }
  return panel(fitted([[words, STYLES.label]], CENTRED), { top: 22, bottom: 3, left: 2, right: 2 }, paint)
}

/** Ruled lines under column labels. A column without a width takes what is left. */
function grid(columns: [label: string, width?: number][], lines: number): Block {
  const widths = columns.map(([, width]) => width ?? null)
  const ruled = lineOf(widths, 5)
  const blanks = ruled(...columns.map(() => padded(hairline(RULE), { top: LINE - 0.4 })))
  return together(
    stack([ruled(...columns.map(([words]) => label(words))), ...Array.from({ length: lines }, () => blanks)]),
    Infinity,
  )
}

function identity(context: Context): Block {
  const { t, accent } = context
  const portrait = drawing(76, (canvas, area) =>
    canvas.polygon(chamfered(area, 9), { stroke: accent, weight: 0.9 }),
  )
  const kinds = (['faction', 'rank', 'species', 'career'] as const).map((kind) =>
    field(t(`halo.kind.${kind}`)),
  )
  const fields = stack([
    text(t('halo.print.title'), { ...STYLES.label, size: 7, color: accent }),
    space(4),
    row([{ share: 3.2, block: label(t('halo.aid.name')) }, label(t('character.player'))], 10),
    space(24),
    accentRule(context.accent),
    space(6),
    row(kinds, 10),
  ])
  return together(row([{ width: 70, block: portrait }, fields], 13))
}

function characteristics({ t, accent }: Context): Block {
  const tiles = CHARACTERISTICS.map((key) => {
    const content = stack([
      fitted([[t(`halo.characteristic.${key}`), { ...STYLES.label, color: INK }]], CENTRED),
      space(24),
      hairline(tint(accent, 0.4)),
      padded(text(t('halo.print.bonus'), { ...STYLES.label, size: 5.4 }), { top: 4, bottom: 4 }),
    ])
    return panel(content, { top: 4, left: 4, right: 4 }, { stroke: accent, weight: 0.7 }, 6)
  })
  return row(tiles, 4)
}

function combatFigures(context: Context): Block {
  const { t } = context
  const defences = [
    ...ARMOR_CLASSES.map((kind) => frame(context, t(`halo.armorClass.${kind}.short`), kind === 'normal')),
    { share: 1.75, block: frame(context, t('halo.aid.soaks')) },
  ]
  const moves = [
    { share: 1.12, block: frame(context, t('halo.initiative'), true) },
    ...SPEEDS.map((speed) => frame(context, t(`halo.speed.${speed}`))),
    { share: 1.55, block: frame(context, t('halo.command')) },
  ]
  const halves = [
    section(context, t('halo.section.defence'), row(defences, 4), t('halo.print.withoutCover')),
    section(context, t('halo.print.action'), row(moves, 4)),
  ]
  return together(row(halves, GUTTER))
}

/** Without a maximum there is no telling how many boxes a track needs, so figures are written. */
function vitals(context: Context): Block {
  const { t, signed, rules, accent } = context
  const pool = (name: string, leading = false): Block =>
    row(
      [{ width: 50, block: frame(context, t('halo.aid.maximum', { name })) }, frame(context, name, leading)],
      4,
    )
  const note = (words: string): Block => fitted([[words, STYLES.note]])
  const limits = THRESHOLDS.filter(({ percent }) => percent > 0).map(({ percent, effect }) =>
    stack([field(t('halo.aid.under', { percent })), note(t(`halo.print.threshold.${effect}`))]),
  )
  const stages = FATIGUE_STAGES.map((stage) => {
    const { value, source } = rules.tables[`fatigue.${stage}Penalty`]
    const penalty = marked(t('halo.print.onTests', { amount: signed(value) }), STYLES.note, source)
    return stack([field(t(`halo.fatigueLimit.${stage}`)), fitted(penalty)])
  })
  const ticks = [
    stack(
      [label(t('halo.fatePoints')), track(5, 0, { size: 11, color: accent, weight: 0.9, diamonds: true })],
      2,
    ),
    stack([label(t('halo.bleeds')), track(MAX_BLEEDS, 0, { size: 10, color: MUTED })], 2),
    padded(note(t('halo.print.bleedCost')), { top: 10 }),
  ]
  const pools = row([pool(t('halo.hitPoints.short'), true), pool(t('halo.shieldPoints.short'))], 8)
  const body = stack(
    [
      pools,
      row(limits, 8),
      row([field(t('halo.fatigue')), ...stages], 8),
      row(ticks, 8),
      field(t('halo.section.state')),
    ],
    5,
  )
  return section(context, t('halo.print.vitals'), body)
}

function weapons(context: Context): Block {
  const { t } = context
  const modes = FIRE_MODES.map((mode): [string, number] => [
    t(mode === 'single' ? 'halo.print.plainUse' : `halo.fireMode.${mode}`),
    48,
  ])
  const columns: [string, number?][] = [
    [t('halo.kind.weapon')],
    ...modes,
    [t('halo.print.types'), 44],
    [t('halo.print.range'), 30],
    [t('halo.print.ammunition'), 70],
    [t('halo.print.magazines'), 42],
  ]
  return section(context, t('halo.section.weapons'), grid(columns, WEAPON_LINES), t('halo.print.byMode'))
}

/** The skills of the campaign's packs, and a few lines for others. */
function skills(context: Context): Block {
  const { t, say, accent } = context
  const line = lineOf([null, 6, 23, 17], 2, 'middle')
  const levels = track(SKILL_LEVELS.length - 1, 0, { size: 4.8, color: MUTED, weight: 0.4 })
  const total = drawing(10.5, (canvas, area) => canvas.rect(area, { stroke: RULE }))
  const listed = entriesOf(context, 'skill').map(({ name, characteristic, advanced }) =>
    line(
      fitted(
        [[say(name), { ...STYLES.body, size: 8 }], advanced && ['\u00a0†', STYLES.note]],
        { leading: 1.05 },
        0.8,
      ),
      text(t(`halo.characteristic.${characteristic}.short`), STYLES.note, CENTRED),
      levels,
      total,
    ),
  )
  const rows = Math.ceil((listed.length + SPARE_SKILLS) / SKILL_COLUMNS)
  const spare = rows * SKILL_COLUMNS - listed.length
  const lines = [...listed, ...Array.from({ length: spare }, () => line(null, null, levels, total))]
  const list = columnTable(
    space(0),
    lines.map((it) => ruledRow(it, 0.9, RULE)),
    SKILL_COLUMNS,
    8,
  )
  return together(headed(sectionTitle(t('halo.section.skills'), accent, t('halo.aid.advanced')), list), 420)
}

function belongings(context: Context): Block {
  const { t } = context
  const talents = grid([[t('halo.kind.talent'), 90], [t('halo.aid.effect')]], 4)
  const protection = grid(
    [
      [t('halo.print.item')],
      [t('halo.aid.category'), 46],
      [t('halo.print.bonus'), 28],
      [t('halo.print.wear'), 28],
    ],
    4,
  )
  const items = grid(
    [
      [t('halo.print.item')],
      [t('halo.print.quantity'), 22],
      [t('halo.print.place'), 32],
      [t('halo.print.weight'), 28],
    ],
    12,
  )
  const loads = [t('halo.carriedWeight'), ...LOAD_LIMITS.map((limit) => t(`halo.loadLimit.${limit}`))]
  const points = [t('halo.xp.earned'), t('halo.xp.spent'), t('halo.xp.balance')]
  const pair = (left: Block, right: Block): Block => together(row([left, right], GUTTER))
  const fields = (labels: string[]): Block =>
    row(
      labels.map((it) => field(it)),
      8,
    )
  return stack(
    [
      pair(
        section(context, t('halo.section.talents'), talents),
        section(context, t('halo.section.protection'), protection),
      ),
      section(context, t('halo.section.gear'), row([items, items], GUTTER)),
      pair(
        section(context, t('halo.section.load'), fields(loads)),
        section(context, t('halo.xp'), fields(points)),
      ),
    ],
    SECTION_GAP,
  )
}

/** A sheet to fill in by hand, laid out like the printed one. */
export function blank(request: CampaignRequest): Chapter {
  const context = contextFor(request)
  const { t, shows, accent } = context
  const reminders = shows('reminders')
  const blocks = [
    ...[identity, characteristics, combatFigures].map((part) => part(context)),
    besideTracks(vitals(context), (height) => wounds(context, height)),
    skills(context),
    weapons(context),
    reminders && combatReminder(context),
    reminders && difficultyScale(context),
    belongings(context),
  ]
  return {
    name: t('halo.aid.blank'),
    legend: legendOf(context),
    accent,
    body: stack(blocks, TIGHT_GAP),
    runningHeader: banner(context.accent, t('halo.aid.name'), t('halo.print.title'), 8),
    filler: (height) => notesIn(height, t('character.notes'), context),
  }
}
