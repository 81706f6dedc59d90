import squads from '@/games/skirmish/rules/pack/squads.json' with { type: 'json' }
import type { BandRules } from '@/core/campaign/bands'
import type { Listed } from '@/core/catalogue/entry'
import { msg, type Label } from '@/core/i18n/message'
import { findListed } from '@/core/catalogue/pack'
import { sheetFromProfile } from './build'
import type { Profile, SkirmishEntry } from './entries'
import { costOf, isOutOfAction } from './figures'
import type { Rules } from './ruleset'
import type { Sheet } from './sheet'
import { RANKS } from './vocabulary'

export const bandRules: BandRules<Sheet, Rules, SkirmishEntry> = {
  profileKinds: ['soldier', 'vehicle'],
  fromProfile: (listed, catalogue, newId) => sheetFromProfile(listed as Listed<Profile>, catalogue, newId),
  cost: (sheet) => costOf(sheet).value,
  readyMade: (catalogue, newId) =>
    squads.map(({ name, budget, members }) => ({
      name,
      budget,
      figures: members.flatMap((member) => {
        const listed = findListed(catalogue, member.profile, 'soldier', 'vehicle')
        return listed ? { name: member.name, sheet: sheetFromProfile(listed, catalogue, newId) } : []
      }),
    })),
}

/** "1 officer, 6 privates, 1 vehicle", and how many of them are out of action. */
export function strengthOf(sheets: readonly Sheet[]): Label[] {
  const sorts = sheets.map(({ profile: { entry } }) => (entry.kind === 'vehicle' ? entry.kind : entry.rank))
  const counts = [...RANKS.toReversed(), 'vehicle' as const].map(
    (sort) => [sort, sorts.filter((it) => it === sort).length] as const,
  )
  return [...counts, ['out', sheets.filter(isOutOfAction).length] as const]
    .filter(([, count]) => count > 0)
    .map(([sort, count]) => msg(`skirmish.squad.${sort}`, { count }))
}
