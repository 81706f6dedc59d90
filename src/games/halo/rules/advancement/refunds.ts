import { msg, type Label } from '@/core/i18n/message'
import type { NewId } from '@/core/data/zod'
import { removeCopy, setIdentity, setScore, setSkillLevel } from '@/games/halo/rules/build'
import type { HaloCatalogue } from '@/games/halo/rules/entries'
import type { Sheet } from '@/games/halo/rules/sheet'
import { ownedSkill } from '@/games/halo/rules/skills'
import { SKILL_LEVELS } from '@/games/halo/rules/vocabulary'
import { addLine } from './ledger'
import type { Gain, Purchase } from './lines'
import { talentUnmet } from './eligibility'

/** The purchases that have not been refunded, oldest first. */
export function standingPurchases({ build: { ledger } }: Sheet): Purchase[] {
  const refunded = new Set(ledger.flatMap((line) => (line.kind === 'refund' ? line.purchase : [])))
  return ledger.flatMap((line) => (line.kind === 'purchase' && !refunded.has(line.uid) ? line : []))
}

/** A purchase and the later ones that were priced on top of it, newest first (H78). */
function chainFrom(sheet: Sheet, uid: string): Purchase[] {
  const standing = standingPurchases(sheet)
  const first = standing.find((purchase) => purchase.uid === uid)
  if (!first) return []
  return standing
    .slice(standing.indexOf(first))
    .filter(
      ({ gain }) => gain.kind === first.gain.kind && (gain.kind === 'rank' || gain.id === first.gain.id),
    )
    .reverse()
}

/** Takes back what was bought and no more, so that what was changed by hand since then stays. */
function takeBack(sheet: Sheet, gain: Gain): Sheet {
  const { scores, talents, rank } = sheet.build
  switch (gain.kind) {
    case 'score':
      return setScore(sheet, gain.id, Math.max(0, scores[gain.id] - gain.points))
    case 'skill': {
      const skill = ownedSkill(sheet, gain.id)
      return skill ? setSkillLevel(sheet, skill, SKILL_LEVELS[skill.level - 1] ?? 0, () => skill.uid) : sheet
    }
    case 'talent': {
      const talent = talents.find(({ entry }) => entry.id === gain.id)
      return talent ? removeCopy(sheet, talent.uid) : sheet
    }
    case 'rank':
      return rank?.entry.id === gain.id ? setIdentity(sheet, 'rank', gain.previous) : sheet
  }
}

/** Gives back what was paid, whatever the price is today. */
export function refund(start: Sheet, uid: string, date: string, newId: NewId): Sheet {
  return chainFrom(start, uid).reduce(
    (sheet, { uid: purchase, label, gain, amount }) =>
      addLine(takeBack(sheet, gain), {
        kind: 'refund',
        uid: newId(),
        date,
        amount: 0 - amount,
        label,
        purchase,
      }),
    start,
  )
}

/** The later purchases that would go too, and the talents that would lose a prerequisite. */
export function refundUnmet(sheet: Sheet, uid: string, catalogue: HaloCatalogue): Label[] {
  const chain = chainFrom(sheet, uid)
  const after = chain.map(({ gain }) => gain).reduce(takeBack, sheet)
  const later = chain.slice(0, -1).map(({ label }) => label)
  return [
    ...(later.length > 0 ? [msg('halo.ledger.refundsLater', { later })] : []),
    ...after.build.talents
      .filter(({ entry }) => talentUnmet(sheet, entry, catalogue).length === 0)
      .flatMap(({ entry }) => talentUnmet(after, entry, catalogue)),
  ]
}
