import { sourceOf } from '@/core/catalogue/entry'
import { term, type Explained, type Term } from '@/core/explain/explained'
import { msg } from '@/core/i18n/message'
import { tableTerm } from '@/core/explain/ruleset'
import { bestOnly } from './armor'
import { inUse } from './items'
import { derive, effectTerms } from './modifiers'
import { perOutfit } from './outfit'
import type { Rules } from './ruleset'
import type { Sheet, Subject } from './sheet'

/** A reserve that is spent and comes back. The state counts what is gone, so the maximum can change freely. */
export interface Pool {
  current: number
  max: Explained
}

function pool(max: Explained, lost: number): Pool {
  return { current: Math.max(0, max.value - lost), max }
}

function speciesTerm({ sheet, rules }: Subject, field: 'hitPoints' | 'fatePoints'): Term {
  const species = sheet.build.species?.entry
  return species
    ? term(species.name, species[field], sourceOf(species, field))
    : tableTerm(rules, `profile.${field}`, msg('halo.term.noSpecies'))
}

const maxHitPoints = perOutfit((sheet: Sheet, rules: Rules): Explained =>
  derive(sheet, { label: msg('halo.hitPoints'), topic: 'hitPoints', figure: 'hitPoints', min: 1 }, [
    speciesTerm({ sheet, rules }, 'hitPoints'),
    ...effectTerms(sheet, 'hitPoints'),
  ]),
)

export function hitPoints({ sheet, rules }: Subject): Pool {
  return pool(maxHitPoints(sheet, rules), sheet.state.hitPointsLost)
}

const maxShieldPoints = perOutfit((sheet: Sheet): Explained => {
  const shields = inUse(sheet, 'energyShield').map(({ entry }) =>
    term(entry.name, entry.shieldPoints, sourceOf(entry, 'shieldPoints')),
  )
  const label = msg('halo.shieldPoints')
  return derive(sheet, { label, topic: 'energyShield', figure: 'shieldPoints', min: 0 }, [
    ...bestOnly(shields),
    // A talent can tune a shield, not stand in for one.
    ...(shields.length > 0 ? effectTerms(sheet, 'shieldPoints') : []),
  ])
})

export function shieldPoints({ sheet }: Subject): Pool {
  return pool(maxShieldPoints(sheet), sheet.state.shieldPointsLost)
}

export function fatePoints(subject: Subject): Pool {
  const { sheet } = subject
  const max = derive(sheet, { label: msg('halo.fatePoints'), topic: 'fate', figure: 'fatePoints', min: 0 }, [
    speciesTerm(subject, 'fatePoints'),
    ...effectTerms(sheet, 'fatePoints'),
  ])
  return pool(max, sheet.state.fatePointsSpent)
}

/** How many a vehicle carries, crew included. */
export function seats(sheet: Sheet): Explained {
  const chassis = sheet.build.species?.entry
  const terms = chassis ? [term(chassis.name, chassis.seats, sourceOf(chassis, 'seats'))] : []
  return derive(sheet, { label: msg('halo.field.seats'), topic: 'vehicles', figure: 'seats', min: 0 }, terms)
}
