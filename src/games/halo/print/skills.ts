import { chunk } from 'es-toolkit/array'
import { drawing, row, stack, together, type Block } from '@/print/layout/block'
import { lineOf, ruledRow } from '@/print/layout/table'
import { fitted, text } from '@/print/layout/text'
import { MUTED, RULE, STYLES } from '@/print/layout/theme'
import type { Span } from '@/print/layout/wrap'
import { skillCheck } from '@/games/halo/rules/checks'
import { armUnmet } from '@/games/halo/rules/handicaps'
import { isUsable, skillRows, type SkillRow } from '@/games/halo/rules/skills'
import { SKILL_LEVELS } from '@/games/halo/rules/vocabulary'
import { byName, section, type Context } from './context'
import { captioned, dotted } from './figures'

const PIP_PITCH = 4.2
const COLUMN_GAP = 10
const TALLEST_UNCUT = 200

/** The name, the characteristic, the level and the total. */
const line = lineOf([null, 6, 17, 17], 2, 'middle')

function pips({ accent }: Context, level: number): Block {
  return drawing(4.4, (canvas, { x, y }) => {
    for (const step of SKILL_LEVELS.slice(1)) {
      const paint = step <= level ? { fill: accent, stroke: accent } : { stroke: MUTED, weight: 0.3 }
      canvas.shape('M1.2 0L4 0L2.8 4.4L0 4.4Z', [x + (step - 1) * PIP_PITCH, y], 1, paint)
    }
  })
}

function skillLine(context: Context, skill: SkillRow, dense: boolean): Block {
  const { t, say, signed, sheet } = context
  const trained = skill.level > 0
  const total = signed(skillCheck(context, skill).value)
  const barred = armUnmet(sheet, skill.entry.arms).length > 0
  const style = trained ? STYLES.strong : STYLES.body
  const content = line(
    fitted([[say(skill.entry.name), { ...style, size: dense ? 7.8 : 8.6 }]], { leading: 1.05 }, 0.8),
    text(t(`halo.characteristic.${skill.entry.characteristic}.short`), STYLES.note, { align: 'center' }),
    pips(context, skill.level),
    fitted([[barred ? `(${total})` : total, style]], { align: 'right', leading: 1 }, 0.4),
  )
  return ruledRow(content, dense ? 0.6 : 1.3, RULE)
}

const USABLE = new WeakMap<Context, SkillRow[]>()

/** Those that the character may attempt, by name. */
export function usableSkills(context: Context): readonly SkillRow[] {
  let usable = USABLE.get(context)
  if (!usable) {
    const rows = skillRows(context.sheet, context.catalogue).filter(isUsable)
    USABLE.set(context, (usable = byName(context, rows, ({ entry }) => entry.name)))
  }
  return usable
}

export function skills(context: Context, dense: boolean, list?: readonly SkillRow[]): Block {
  const { t } = context
  const usable = usableSkills(context)
  const listed = list ? usable.filter(({ entry }) => list.some((it) => it.entry.id === entry.id)) : usable
  const lines = listed.map((skill) => skillLine(context, skill, dense))
  // Of a list that was cut, it would be untrue.
  const hint = listed.length === usable.length ? t('halo.print.skillsHint') : undefined
  const count = dense ? 5 : 4
  const runs = chunk(lines, Math.max(1, Math.ceil(lines.length / count)))
  const grid = row(
    Array.from({ length: count }, (_, index) => stack(runs[index] ?? [])),
    COLUMN_GAP,
  )
  return together(section(context, t('halo.section.skills'), grid, hint), TALLEST_UNCUT)
}

/** What each trained skill is for. */
export function skillPurposes(context: Context): Block | null {
  const { t, say } = context
  const phrases = usableSkills(context)
    .filter(({ level, entry }) => level > 0 && say(entry.description) !== '')
    .map(({ entry }): Span[] => [
      [`${say(entry.name)} `, STYLES.smallStrong],
      [say(entry.description), STYLES.aside],
    ])
  return captioned(context, t('halo.section.skills'), dotted(phrases))
}
