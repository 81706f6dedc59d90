import { sourceOf } from '@/core/catalogue/entry'
import { bringTo, explain, term, type Explained, type Term } from '@/core/explain/explained'
import { msg, type Label } from '@/core/i18n/message'
import type { Text } from '@/core/i18n/text'
import type { Profile } from './entries'
import { hasRule, profileOf } from './figure'
import { bareSheet, type Animal, type Sheet, type Subject } from './sheet'
import type { People } from './vocabulary'

/** The special rule under which a master keeps an animal. */
export type Bond = 'falconry' | 'huntMaster' | 'companion'

export function bondWith(master: Sheet, { nature, specialRules }: Profile): Bond | null {
  if (nature === 'bird' && hasRule(master, 'falconry')) return 'falconry'
  if ((nature === 'swarm' || specialRules.includes('pack')) && hasRule(master, 'huntMaster'))
    return 'huntMaster'
  return (nature === 'beast' || nature === 'bird') && hasRule(master, 'companion') ? 'companion' : null
}

export function animalsUnder(master: Sheet, bond: Bond): Animal[] {
  return master.build.animals.filter(({ entry }) => bondWith(master, entry) === bond)
}

export function animalSheet({ entry, origin, edited }: Animal): Sheet {
  return bareSheet({ entry, origin, edited })
}

/** Each of a master's animals as a figure of its own, to stand on the table. */
export function animalFigures(master: Sheet): { name: Text; sheet: Sheet; bond: Bond | null }[] {
  return master.build.animals.flatMap((animal) =>
    Array.from({ length: animal.count }, () => ({
      name: animal.entry.name,
      sheet: animalSheet(animal),
      bond: bondWith(master, animal.entry),
    })),
  )
}

/** Orcs are among the forces of evil. */
const mayKeep = (master: People, reserved: People): boolean =>
  reserved === 'any' || reserved === master || (reserved === 'evil' && master === 'orc')

/** The rules that a figure's animals break. Nothing enforces them: the table decides. */
export function animalProblems(sheet: Sheet): Label[] {
  const { animals, companionMount, mount } = sheet.build
  const problems = animals.flatMap(({ entry }): Label[] => {
    const { name, people } = entry
    if (!bondWith(sheet, entry)) return [msg(`cry-havoc.animals.unled.${entry.nature}`, { name })]
    if (mayKeep(profileOf(sheet).people, people)) return []
    return [msg('cry-havoc.animals.reserved', { name, people: msg(`cry-havoc.people.${people}`) })]
  })
  const ridesOne = companionMount && mount !== null
  const companions = animalsUnder(sheet, 'companion').reduce(
    (sum, { count }) => sum + count,
    Number(ridesOne),
  )
  if (companions > 1) problems.push(msg('cry-havoc.animals.oneCompanion'))
  if (ridesOne && !hasRule(sheet, 'companion'))
    problems.push(msg('cry-havoc.animals.unled.beast', { name: mount.entry.name }))
  if (new Set(animalsUnder(sheet, 'huntMaster').map(({ entry }) => entry.id)).size > 1)
    problems.push(msg('cry-havoc.animals.oneKind'))
  return problems
}

function moraleTerm(sheet: Sheet): Term {
  const profile = profileOf(sheet)
  return term(msg('cry-havoc.field.morale'), profile.morale, sourceOf(profile, 'morale'))
}

/** How far a falconer's voice carries, in hexes. */
export function voiceRange({ sheet, rules }: Subject): Explained | null {
  if (!hasRule(sheet, 'falconry')) return null
  const { value: factor, source } = rules.tables['radius.voice']
  const morale = moraleTerm(sheet)
  return explain({ label: msg('cry-havoc.sheet.voice'), topic: 'animals' }, [
    morale,
    bringTo(Math.floor(morale.amount * factor), [morale], msg('cry-havoc.term.times', { factor }), source),
  ])
}

/** How far a hunt master's creatures may stray, in hexes. */
export function packRange({ sheet }: Subject): Explained | null {
  if (!hasRule(sheet, 'huntMaster')) return null
  return explain({ label: msg('cry-havoc.sheet.leash'), topic: 'animals' }, [moraleTerm(sheet)])
}
