import type { Likeness } from '@/core/emblem/emblem'
import type { Mark } from '@/core/emblem/marks'
import { carries, hasRule, profileOf, shooterCategory } from './figure'
import type { Sheet } from './sheet'
import { accentOf } from './stat-block'

/** What most sets a figure on foot apart. */
export function markOf(sheet: Sheet): Mark {
  const { nature, grade } = profileOf(sheet)
  if (nature !== 'person') return nature
  if (grade === 'captain' || grade === 'general') return 'crown'
  if (hasRule(sheet, 'standardBearer')) return 'banner'
  if (hasRule(sheet, 'musician')) return 'horn'
  const missile = shooterCategory(sheet)
  if (missile && missile !== 'thrown') return missile
  if (carries(sheet, 'pike')) return 'pike'
  if (carries(sheet, 'polearm')) return 'polearm'
  if (hasRule(sheet, 'targe')) return 'targe'
  return missile && !carries(sheet, 'melee') ? missile : 'sword'
}

export function likeness(sheet: Sheet): Likeness {
  const figure = profileOf(sheet).nature === 'person' ? 'manAtArms' : 'sign'
  return { figure, field: 'heraldry', accent: accentOf(sheet), mark: markOf(sheet) }
}
