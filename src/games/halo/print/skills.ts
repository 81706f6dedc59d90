import { drawing, headed, stack, together, type Block } from '@/print/layout/block'
import { sectionTitle } from '@/print/layout/ornaments'
import { columnTable, lineOf, ruledRow } from '@/print/layout/table'
import { fitted, text } from '@/print/layout/text'
import { GUTTER, MUTED, RULE, STYLES } from '@/print/layout/theme'
import { skillCheck } from '@/games/halo/rules/checks'
import { isUsable, skillRows, type SkillRow } from '@/games/halo/rules/skills'
import { SKILL_LEVELS } from '@/games/halo/rules/vocabulary'
import type { Context } from './context'

const RIGHT = { align: 'right', leading: 1.1 } as const

/** The name, the characteristic, the level and the total. */
const line = lineOf([null, 10, 27, 23], 3, 'middle')

function pips({ accent }: Context, level: number): Block {
  return drawing(5, (canvas, { x, y }) => {
    for (const step of SKILL_LEVELS.slice(1)) {
      const paint = step <= level ? { fill: accent, stroke: accent } : { stroke: MUTED, weight: 0.35 }
      canvas.shape('M1.6 0L6 0L4.4 5L0 5Z', [x + (step - 1) * 6.4, y], 1, paint)
    }
  })
}

function skillLine(context: Context, skill: SkillRow): Block {
  const { t, say, signed } = context
  const trained = skill.level > 0
  const total = signed(skillCheck(context, skill).value)
  const content = line(
    text(say(skill.entry.name), trained ? STYLES.strong : STYLES.body, { leading: 1.1 }),
    text(t(`halo.characteristic.${skill.entry.characteristic}.short`), STYLES.note, { align: 'center' }),
    pips(context, skill.level),
    fitted([[total, trained ? STYLES.figure : { size: 10, color: MUTED }]], RIGHT),
  )
  const purpose = text(say(skill.entry.description), { ...STYLES.aside, size: 7 }, { leading: 1.1 })
  return ruledRow(stack([content, purpose]), 2, RULE)
}

export function skills(context: Context): Block {
  const { t, say, sheet, catalogue, locale, accent } = context
  const { compare } = new Intl.Collator(locale)
  const lines = skillRows(sheet, catalogue)
    .filter(isUsable)
    .toSorted((a, b) => compare(say(a.entry.name), say(b.entry.name)))
    .map((skill) => skillLine(context, skill))
  const labels = line(
    text(t('halo.kind.skill'), STYLES.label),
    null,
    fitted([[t('halo.print.level'), STYLES.label]]),
    fitted([[t('halo.print.total'), STYLES.label]], RIGHT),
  )
  const list = columnTable(ruledRow(labels, 1, RULE), lines, 3, GUTTER)
  return together(
    headed(sectionTitle(t('halo.section.skills'), accent, t('halo.print.skillsHint')), list),
    420,
  )
}
