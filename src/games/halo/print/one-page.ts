import { partition } from 'es-toolkit/array'
import type { SheetRequest } from '@/print/games'
import { present, row, stack, type Block } from '@/print/layout/block'
import { cutToFit, once } from '@/print/layout/fit'
import { markdownSpans } from '@/print/layout/markdown'
import { panel } from '@/print/layout/ornaments'
import type { Chapter } from '@/print/layout/pages'
import { rich } from '@/print/layout/text'
import { GUTTER, INK, STYLES } from '@/print/layout/theme'
import type { Span } from '@/print/layout/wrap'
import { firstFew } from '@/core/i18n/message'
import { isMachine } from '@/games/halo/rules/machines'
import type { SkillRow } from '@/games/halo/rules/skills'
import { contextOf, notesIn, section, type Context } from './context'
import { captioned, dotted } from './figures'
import { slimHeader } from './header'
import { machine } from './machine'
import { legendOf } from './play-aid-parts'
import { characteristics, combatFigures } from './profile'
import { experienceTotals } from './progress'
import { situations } from './situations'
import { skills, usableSkills } from './skills'
import { status } from './status'
import { gearPhrases, loadPhrase, protectionPhrases, talentPhrases, type Phrase } from './summaries'
import { vitals } from './vitals'
import { weaponRows, weapons } from './weapons'
import { woundList } from './wounds'

const GAP = 5
const NAMES_GIVEN = 4
const LONGEST_NAME = 28

/** What the page may have to cut. An item without a name is the whole of its list. */
interface List<Item extends { name?: string } = { name?: string }> {
  title: string
  items: readonly Item[]
}

const shortened = (name: string): string =>
  [...name].length > LONGEST_NAME ? `${[...name].slice(0, LONGEST_NAME).join('')}…` : name

/** Names what did not fit, so that nobody takes the page for the whole character. */
function leftOut({ t, say }: Context, cut: readonly List[]): Block | null {
  const phrases = cut
    .filter(({ items }) => items.length > 0)
    .map(({ title, items }): Span[] => {
      const names = firstFew(
        items.flatMap(({ name }) => (name === undefined ? [] : shortened(name))),
        NAMES_GIVEN,
      )
      const detail = t('halo.print.leftOut.items', { count: items.length, names: names.map(say).join(', ') })
      return [
        [title, STYLES.smallStrong],
        [names.length > 0 ? ` ${detail}` : '', STYLES.small],
      ]
    })
  if (phrases.length === 0) return null
  const words = rich([[`${t('halo.print.leftOut')} `, STYLES.small], ...dotted(phrases)])
  return panel(words, { top: 2.5, bottom: 2.5, left: 6, right: 6 }, { stroke: INK, weight: 0.7 }, 4)
}

type Blocks = List<{ name?: string; block: Block }>
type Lists = Record<'state' | 'weapons' | 'situations' | 'breaches' | 'gmNotes' | 'notes' | 'story', Blocks> &
  Record<'trained' | 'untrained', List<SkillRow & { name: string }>> &
  Record<'talents' | 'protection' | 'gear', List<Phrase>>

/** The lists, in the order in which they get room. */
function listsOf(context: Context): Lists {
  const { t, say, shows, dossier, sheet } = context
  const whole = (title: string, block: Block | null | false): Blocks => ({
    title,
    items: block ? [{ block: once(block) }] : [],
  })
  const prose = (title: string, words: string): Blocks =>
    whole(title, captioned(context, title, markdownSpans(words, STYLES.small)))
  const breaches = sheet.build.breaches.map(say).join(' · ')
  const { story, notes, gmNotes } = dossier.character
  const named = usableSkills(context).map((skill) => ({ ...skill, name: say(skill.entry.name) }))
  const [trained, untrained] = partition(shows('skills') ? named : [], ({ level }) => level > 0)
  const rows = weaponRows(context).map(({ name, block }) => ({ name, block: once(block) }))
  return {
    state: whole(t('halo.section.state'), status(context)),
    trained: { title: t('halo.section.skills'), items: trained },
    weapons: { title: t('halo.section.weapons'), items: rows },
    situations: whole(t('halo.print.situations'), situations(context)),
    untrained: { title: t('halo.print.untrained'), items: untrained },
    talents: { title: t('halo.section.talents'), items: shows('talents') ? talentPhrases(context) : [] },
    protection: {
      title: t('halo.section.protection'),
      items: shows('talents') ? protectionPhrases(context) : [],
    },
    gear: { title: t('halo.section.gear'), items: shows('inventory') ? gearPhrases(context) : [] },
    breaches: whole(
      t('halo.breach.title'),
      breaches !== '' && captioned(context, t('halo.breach.title'), [[breaches, STYLES.small]]),
    ),
    gmNotes: prose(t('sharing.gmNotes'), gmNotes),
    notes: prose(t('character.notes'), shows('notes') ? notes : ''),
    story: prose(t('character.story'), shows('story') ? story : ''),
  }
}

function body(context: Context, height: number): Block {
  const { t, shows, sheet } = context
  const lists = listsOf(context)
  const all: List[] = Object.values(lists)
  const top = [slimHeader(context), characteristics(context), combatFigures(context)].map(once)
  const tracks = once(vitals(context))
  const harm = once(isMachine(sheet) ? machine(context) : woundList(context))
  const totals = dotted([
    shows('inventory') && loadPhrase(context),
    shows('experience') && [[experienceTotals(context), STYLES.smallStrong]],
  ])

  function page(counts: readonly number[]): Block {
    const kept = <Item extends { name?: string }>(list: List<Item>): Item[] =>
      list.items.slice(0, counts[all.indexOf(list)])
    const blocks = (list: Blocks): Block[] => kept(list).map(({ block }) => block)
    const runIn = (list: List<Phrase>): Block | null =>
      captioned(context, list.title, dotted(kept(list).map(({ spans }) => spans)))
    const talents = kept(lists.talents).map(({ spans }) => rich(spans, { leading: 1.12 }))
    const beside = stack([harm, section(context, lists.talents.title, stack(talents, 1.5))], GAP)
    const paragraphs = [
      runIn(lists.protection),
      runIn(lists.gear),
      captioned(context, t('halo.print.totals'), totals),
      ...[lists.breaches, lists.story, lists.notes, lists.gmNotes].flatMap(blocks),
    ]
    const cut = all.map(({ title, items }, index) => ({ title, items: items.slice(counts[index]) }))
    return stack(
      [
        ...top,
        row([tracks, beside], GUTTER),
        ...blocks(lists.state),
        skills(context, true, [...kept(lists.trained), ...kept(lists.untrained)]),
        ...blocks(lists.situations),
        weapons(context, blocks(lists.weapons), 0),
        stack(present(paragraphs), 2),
        leftOut(context, cut),
      ],
      GAP,
    )
  }

  return cutToFit(
    all.map(({ items }) => items.length),
    page,
    height,
  )
}

/** The character on one page, whatever it owns: what does not fit is named at the foot. */
export function onePage(request: SheetRequest, height: number): Chapter {
  const context = contextOf(request)
  const { t, name, accent, shows } = context
  return {
    name,
    legend: legendOf(context),
    accent,
    body: body(context, height),
    filler: (room) => (shows('notes') ? notesIn(room, t('halo.print.jottings'), context) : null),
  }
}
