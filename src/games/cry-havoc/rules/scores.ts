import { sourceOf } from '@/core/catalogue/entry'
import {
  adjustmentTerms,
  bringTo,
  explain,
  term,
  total,
  type Explained,
  type Term,
} from '@/core/explain/explained'
import { msg } from '@/core/i18n/message'
import { tableTerm } from '@/core/explain/ruleset'
import type { Profile } from './entries'
import { hasRule, isLeader, isMounted, profileOf } from './figure'
import type { Sheet, Subject } from './sheet'
import { GRADES, type Health, type Score } from './vocabulary'

/** One side of a counter. */
export interface Face {
  mounted: boolean
  condition: Health | 'stunned'
}

type NumberField = { [Key in keyof Profile]: Profile[Key] extends number ? Key : never }[keyof Profile]

export const SCORE_FIELDS = {
  foot: {
    healthy: { attack: 'attack', defence: 'defence', movement: 'movement' },
    wounded: { attack: 'woundedAttack', defence: 'woundedDefence', movement: 'woundedMovement' },
  },
  mounted: {
    healthy: { attack: 'mountedAttack', defence: 'mountedDefence', movement: 'mountedMovement' },
    wounded: {
      attack: 'mountedWoundedAttack',
      defence: 'mountedWoundedDefence',
      movement: 'mountedWoundedMovement',
    },
  },
} as const satisfies Record<string, Record<string, Record<Score, NumberField>>>

/** The face that is up now. */
export function faceOf(sheet: Sheet): Face {
  const { health, stunned } = sheet.state
  return { mounted: isMounted(sheet), condition: health !== 'dead' && stunned > 0 ? 'stunned' : health }
}

/** Every face of its counter, on foot first. A stunned or dead rider shows the same face as on foot. */
export function facesOf({ build }: Sheet): Face[] {
  const foot = (['healthy', 'wounded', 'stunned', 'dead'] as const).map((it) => ({
    mounted: false,
    condition: it,
  }))
  const riding = (['healthy', 'wounded'] as const).map((condition) => ({ mounted: true, condition }))
  return build.mount ? [...foot, ...riding] : foot
}

export function faceName({ mounted, condition }: Face): ReturnType<typeof msg> {
  const riding = mounted && (condition === 'healthy' || condition === 'wounded')
  return msg(riding ? `cry-havoc.face.mounted.${condition}` : `cry-havoc.face.${condition}`)
}

/** The field of the profile that holds a score, unless the face has none. */
export function scoreField(key: Score, { mounted, condition }: Face): NumberField | null {
  if (condition === 'dead') return null
  if (condition === 'stunned') return key === 'defence' ? 'stunnedDefence' : null
  return SCORE_FIELDS[mounted ? 'mounted' : 'foot'][condition][key]
}

function atLeast(floor: number, terms: Term[]): Term[] {
  if (total(terms) >= floor) return terms
  return [...terms, bringTo(floor, terms, msg('cry-havoc.term.atLeast', { floor }), 'house')]
}

/** ATT, DEF or MVT, on the face that is up unless another is named. A living figure's DEF is at least 1. */
export function score({ sheet, rules }: Subject, key: Score, face: Face = faceOf(sheet)): Explained {
  const heading = { label: msg(`cry-havoc.field.${key}`), topic: 'profiles', figure: key }
  const field = scoreField(key, face)
  if (!field) return explain(heading, [term(faceName(face), 0, 'house')])
  const profile = profileOf(sheet)
  const terms = [term(faceName(face), profile[field], sourceOf(profile, field))]
  if (key === 'movement' && sheet.state.tired)
    terms.push(tableTerm(rules, 'effort.tired', msg('cry-havoc.sheet.tired'), -1))
  terms.push(...adjustmentTerms(sheet.build.adjustments, key))
  return explain(heading, atLeast(key === 'defence' ? 1 : 0, terms))
}

/** The movement points that getting up from prone takes. */
export function risingCost({ sheet, rules }: Subject): Explained {
  const { armour } = profileOf(sheet)
  const key = armour === 'mail' || armour === 'cuirass' ? 'effort.riseHeavy' : 'effort.riseLight'
  return explain({ label: msg('cry-havoc.sheet.rising'), topic: 'states' }, [
    tableTerm(rules, key, msg(`cry-havoc.armour.${armour}`)),
  ])
}

const RADII = ['leader', 'captain', 'general', 'beyond'] as const

/**
 * The command radius (RCD) in hexes; null for a figure that commands nobody. A staff raises it by one grade.
 * So does being a hunt master, whose radius is for his creatures alone.
 */
export function commandRadius({ sheet, rules }: Subject, withStaff = false): Explained | null {
  const hunts = hasRule(sheet, 'huntMaster')
  if (!hunts && !isLeader(sheet)) return null
  const grade = GRADES.indexOf(profileOf(sheet).grade)
  const radiusOf = (step: number): Term => {
    const key = `radius.${RADII[step - 1] ?? 'beyond'}` as const
    return tableTerm(rules, key, msg(`cry-havoc.table.${key}`))
  }
  const terms = grade > 0 ? [radiusOf(grade)] : []
  if (hunts || withStaff) {
    const { amount, source } = radiusOf(grade + 1)
    terms.push(bringTo(amount, terms, msg(`cry-havoc.term.${hunts ? 'huntMaster' : 'staff'}`), source))
  }
  terms.push(...adjustmentTerms(sheet.build.adjustments, 'radius'))
  return explain(
    { label: msg('cry-havoc.sheet.radius'), topic: 'command', figure: 'radius' },
    atLeast(0, terms),
  )
}
