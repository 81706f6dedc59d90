import { sourceOf } from '@/core/catalogue/entry'
import { bringTo, term, total, type Explained, type Term } from '@/core/explain/explained'
import { msg } from '@/core/i18n/message'
import { tableTerm } from '@/core/explain/ruleset'
import { bonus } from './characteristics'
import { hasHandicap, nameHandicap } from './handicaps'
import { isOnPerson, weightOf } from './items'
import { derive, effectTerms } from './modifiers'
import { perOutfit } from './outfit'
import type { Sheet, Subject } from './sheet'
import type { Characteristic, LoadLimit } from './vocabulary'

/** Kilograms that can be carried, lifted or pushed. */
export function loadLimit({ sheet, rules }: Subject, limit: LoadLimit): Explained {
  const endurance = bonus(sheet, 'endurance')
  const base = rules.tables['load.base'].value
  const formula = msg('halo.term.loadLimit', {
    factor: rules.tables[`load.${limit}`].value,
    bonus: endurance,
    base,
  })
  const terms = [tableTerm(rules, `load.${limit}`, formula, endurance + base), ...effectTerms(sheet, 'load')]
  if (hasHandicap(sheet, 'torso', 'light')) {
    const label = msg('halo.term.halved', { cause: nameHandicap({ part: 'torso', severity: 'light' }) })
    terms.push(bringTo(total(terms) / 2, terms, label, 'book:I.3.2'))
  }
  return derive(
    sheet,
    { label: msg(`halo.loadLimit.${limit}`), topic: 'load', figure: `load:${limit}`, min: 0 },
    terms,
  )
}

export const carriedWeight = perOutfit((sheet: Sheet): Explained => {
  const terms = sheet.build.items
    .filter((item) => isOnPerson(sheet, item) && weightOf(sheet, item) > 0)
    .map((item) => term(item.entry.name, weightOf(sheet, item), sourceOf(item.entry, 'weight')))
  return derive(sheet, { label: msg('halo.carriedWeight'), topic: 'load', figure: 'weight', min: 0 }, terms)
})

export function isOverloaded(subject: Subject): boolean {
  return carriedWeight(subject.sheet).value > loadLimit(subject, 'carry').value
}

export function overloadTerms(subject: Subject, key: Characteristic): Term[] {
  if ((key !== 'agility' && key !== 'strength') || !isOverloaded(subject)) return []
  return [tableTerm(subject.rules, 'load.overloadPenalty', msg('halo.overloaded'))]
}
