import { sourceOf } from '@/core/catalogue/entry'
import { adjustmentTerms, bringTo, explain, term, total, weakestSource } from '@/core/explain/explained'
import type { Explained, Term } from '@/core/explain/explained'
import { msg } from '@/core/i18n/message'
import { tableTerm } from '@/core/explain/ruleset'
import { animalSheet } from './animals'
import { missileWeapons, profileOf } from './figure'
import { SCORE_FIELDS } from './scores'
import type { Subject } from './sheet'
import { ARMOURS, GRADES, SCORES } from './vocabulary'

/** The text prices creatures only, so the formula is a house one. A rider pays for his mounted scores. */
function formulaTerms({ sheet, rules }: Subject): Term[] {
  const profile = profileOf(sheet)
  const fields = SCORE_FIELDS[sheet.build.mount ? 'mounted' : 'foot'].healthy
  const terms = [
    ...SCORES.map((key) =>
      tableTerm(rules, `cost.${key}`, msg(`cry-havoc.field.${fields[key]}`), profile[fields[key]]),
    ),
    tableTerm(
      rules,
      'cost.missile',
      msg('cry-havoc.need.missile'),
      Math.min(1, missileWeapons(sheet).length),
    ),
    tableTerm(rules, 'cost.grade', msg(`cry-havoc.grade.${profile.grade}`), GRADES.indexOf(profile.grade)),
    tableTerm(
      rules,
      'cost.armour',
      msg(`cry-havoc.armour.${profile.armour}`),
      ARMOURS.indexOf(profile.armour),
    ),
  ].filter(({ amount }) => amount !== 0)
  const sum = total(terms)
  if (Number.isInteger(sum)) return terms
  return [...terms, bringTo(Math.ceil(sum), terms, msg('cry-havoc.term.roundedUp'), 'house')]
}

/** A figure's points, with its animals'. Wounds change nothing. */
export function cost(subject: Subject): Explained {
  const { sheet, rules } = subject
  const profile = profileOf(sheet)
  const own =
    profile.fixedCost > 0
      ? [term(msg('cry-havoc.field.fixedCost'), profile.fixedCost, sourceOf(profile, 'fixedCost'))]
      : formulaTerms(subject)
  const animals = sheet.build.animals.map((animal) => {
    const { entry, count } = animal
    const each = cost({ sheet: animalSheet(animal), rules })
    const label = msg('cry-havoc.term.counted', { name: entry.name, count })
    return term(label, each.value * count, weakestSource(each.terms))
  })
  return explain({ label: msg('cry-havoc.sheet.cost'), topic: 'profiles', figure: 'cost' }, [
    ...own,
    ...animals,
    ...adjustmentTerms(sheet.build.adjustments, 'cost'),
  ])
}
