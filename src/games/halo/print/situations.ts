import { uniq } from 'es-toolkit/array'
import type { Block } from '@/print/layout/block'
import { marked } from '@/print/layout/marks'
import { STYLES } from '@/print/layout/theme'
import type { Span } from '@/print/layout/wrap'
import { groupedBy } from '@/core/data/objects'
import type { Explained, Term } from '@/core/explain/explained'
import { secondDieOf } from '@/games/halo/rules/abilities/terms'
import { armorClass, soak } from '@/games/halo/rules/armor'
import { characteristicCheck, commandCheck, initiativeCheck, skillCheck } from '@/games/halo/rules/checks'
import { armUnmet } from '@/games/halo/rules/handicaps'
import { CHARACTERISTICS } from '@/games/halo/rules/vocabulary'
import type { Context } from './context'
import { captioned, dotted } from './figures'
import { usableSkills } from './skills'

/** A total cannot show a modifier that waits for its situation, nor a second die. */
function unseenTerms({ terms }: Explained): Term[] {
  const second = secondDieOf(terms)?.term
  return terms.filter((it) => it.situational === true || it === second)
}

function termWords({ say, signed }: Context, { label, amount, ignored }: Term): string {
  const what = amount === 0 ? say(label) : signed(amount)
  return ignored === undefined ? what : `${what} ${say(ignored)}`
}

function modifierPhrases(context: Context): Span[][] {
  const { t, say, sheet } = context
  const tests = new Map(CHARACTERISTICS.map((key) => [key, characteristicCheck(context, key)]))
  const skills = new Map<Explained, Explained | undefined>(
    usableSkills(context).map((skill) => [skillCheck(context, skill), tests.get(skill.entry.characteristic)]),
  )
  const figures: Explained[] = [
    ...tests.values(),
    initiativeCheck(context),
    commandCheck(context),
    armorClass(sheet),
    soak(sheet),
    ...skills.keys(),
  ]
  // Two handicaps of one arm are two terms alike, and both count.
  const found = figures.flatMap((figure) => {
    const alike = groupedBy(unseenTerms(figure), (it) => `${say(it.label)} ${termWords(context, it)}`)
    return [...alike.values()].map((terms) => {
      const term = { ...terms[0], amount: terms[0].amount * terms.length }
      return { figure, term, key: `${say(term.label)} ${termWords(context, term)}` }
    })
  })
  return [...groupedBy(found, ({ key }) => key).values()].map((group) => {
    const all = group.map(({ figure }) => figure)
    // What weighs on a characteristic's tests goes without saying for its skills.
    const named = all.filter((figure) => !all.some((it) => it === skills.get(figure)))
    const names = [...tests.values()].every((it) => all.includes(it))
      ? t('halo.print.allTests')
      : named.map(({ label }) => say(label)).join(', ')
    const { term } = group[0]
    return [[`${names} `, STYLES.smallStrong], ...marked(termWords(context, term), STYLES.small, term.source)]
  })
}

/** The skills that a useless arm forbids. */
function barredPhrases(context: Context): Span[][] {
  const { say, sheet } = context
  const barred = usableSkills(context).flatMap(({ entry }) =>
    armUnmet(sheet, entry.arms).map((why) => ({ name: say(entry.name), why: say(why) })),
  )
  return [...groupedBy(barred, ({ why }) => why)].map(([why, skills]) => [
    [`${uniq(skills.map(({ name }) => name)).join(', ')} `, STYLES.smallStrong],
    [why, STYLES.small],
  ])
}

/** What the totals of tests and defences leave out. Each weapon has its own. */
export function situations(context: Context): Block | null {
  const phrases = dotted([...modifierPhrases(context), ...barredPhrases(context)])
  return captioned(context, context.t('halo.print.situations'), phrases)
}
