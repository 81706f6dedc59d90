import bands from '@/games/cry-havoc/rules/pack/bands.json' with { type: 'json' }
import type { ReadyBand } from '@/core/campaign/bands'
import { findListed } from '@/core/catalogue/pack'
import { sheetFromProfile } from './build'
import type { CryHavocCatalogue } from './entries'
import { withBuild, type Sheet } from './sheet'

interface Line {
  profile: string
  count?: number
  /** One for each figure, in order. */
  marksmanship?: number[]
}

export function readyMadeBands(catalogue: CryHavocCatalogue): ReadyBand<Sheet>[] {
  return bands.map(({ name, budget, lines }) => ({
    name,
    budget,
    figures: lines.flatMap(({ profile, count = 1, marksmanship = [] }: Line) => {
      const listed = findListed(catalogue, profile, 'profile')
      if (!listed) return []
      const sheet = sheetFromProfile(listed, catalogue)
      return Array.from({ length: count }, (_, index) => ({
        name: listed.entry.name,
        sheet: withBuild(sheet, { marksmanship: marksmanship[index] ?? 0 }),
      }))
    }),
  }))
}
