import { msg, type Label } from '@/core/i18n/message'
import { living, type Band } from './band'
import {
  formationPrerequisites,
  FORMATIONS,
  memberPrerequisites,
  nearest,
  type Formation,
} from './formations'
import type { Subject } from './sheet'
import { allMet, tacticPrerequisites, TACTICS, type Prerequisite, type Tactic } from './tactics'

/** A tactic or a formation, and how near a figure or a band is to it. */
export interface Qualification {
  id: string
  name: Label
  /** What must also be true on the table. */
  when: Label
  met: boolean
  /** What is lacking, in lines. */
  missing: Label[]
  /** In a band, who can use it. */
  who?: Label
}

/** `apart` gives each unmet prerequisite a line of its own. */
function qualification(
  key: `tactic.${Tactic}` | `formation.${Formation}`,
  prerequisites: Prerequisite[],
  apart = false,
): Qualification {
  const [name, when] = [msg(`cry-havoc.${key}`), msg(`cry-havoc.${key}.when`)]
  const unmet = prerequisites.flatMap(({ label, met }) => (met ? [] : label))
  const lines = apart || unmet.length === 0 ? unmet : [unmet]
  const missing = lines.map((what) => msg('cry-havoc.sheet.missing', { what }))
  return { id: key, name, when, met: unmet.length === 0, missing }
}

export function bandFormations({ members, rules }: Band): Qualification[] {
  const sheets = members.map(({ sheet }) => sheet)
  return FORMATIONS.map((it) =>
    qualification(`formation.${it}`, formationPrerequisites(it, sheets, rules), true),
  )
}

const NAMES_SHOWN = 3

/** Where nobody qualifies, what the nearest figure lacks. */
export function bandTactics(band: Band): Qualification[] {
  const members = living(band)
  if (members.length === 0) return []
  return TACTICS.map((tactic) => {
    const lists = members.map(({ sheet }) => tacticPrerequisites(tactic, { sheet, rules: band.rules }))
    const able = members.filter((_, index) => allMet(lists[index] ?? [])).map(({ name }) => name)
    // The weapon is listed first: a band of archers lacks an Elite, not a bow.
    const armedFirst = lists.toSorted((a, b) => Number(b[0]?.met ?? true) - Number(a[0]?.met ?? true))
    const best = qualification(`tactic.${tactic}`, nearest(armedFirst))
    // With Elites and archers but no Elite archer, a band lacks neither on its own.
    const isScattered = nearest(armedFirst).some(
      ({ met }, index) => !met && lists.some((it) => it[index]?.met),
    )
    const together = msg('cry-havoc.band.together', { what: nearest(lists).map(({ label }) => label) })
    if (able.length === 0) return isScattered ? { ...best, missing: [together] } : best
    const others = Math.max(0, able.length - NAMES_SHOWN)
    const some = msg('cry-havoc.band.some', { names: able.slice(0, NAMES_SHOWN), others })
    return {
      ...best,
      who: able.length === members.length && able.length > 1 ? msg('cry-havoc.band.all') : some,
    }
  })
}

export function figureTactics(subject: Subject): Qualification[] {
  return TACTICS.map((it) => qualification(`tactic.${it}`, tacticPrerequisites(it, subject)))
}

/** The formations that a figure can stand in, given enough comrades. */
export function figureFormations(subject: Subject): Qualification[] {
  return FORMATIONS.map((it) => qualification(`formation.${it}`, memberPrerequisites(it, subject)))
}
