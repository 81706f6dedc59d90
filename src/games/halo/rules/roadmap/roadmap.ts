import type { Explained } from '@/core/explain/explained'
import type { Label } from '@/core/i18n/message'
import { meets } from '@/games/halo/rules/advancement/eligibility'
import { balance, missionAward } from '@/games/halo/rules/advancement/ledger'
import { offerOf, type Offer } from '@/games/halo/rules/advancement/offers'
import type { HaloCatalogue } from '@/games/halo/rules/entries'
import { restedState, type Sheet, type Subject } from '@/games/halo/rules/sheet'
import { ownedSkill } from '@/games/halo/rules/skills'
import { MAX_GOALS, nameGoal, requirementOf, trackOf, type Goal } from './goal'
import { granted } from './route'

/** One future purchase, priced on the sheet as the steps before it leave it. */
export interface Stage {
  /** The goal that this purchase alone reaches. */
  goal: Goal
  label: Label
  /** Missing once the library no longer offers it to this character. */
  offer: Offer | undefined
  /** The XP of this step and those before it. */
  total: number
  /** How many more missions pay for that total. Infinite if missions pay nothing. */
  missions: number
  /** No earlier step is on its track, so today's sheet has the same offer. */
  isNext: boolean
  /** Both are rested: today's wounds say nothing of a later mission (H165). */
  before: Sheet
  after: Sheet
}

/** What the user knows as the plan. It is worked out from the sheet's goals, and never stored. */
export interface Roadmap {
  stages: Stage[]
  award: Explained
  start: Sheet
  end: Sheet
}

/** The goal that an offer reaches, from the sheet that it has just been granted to. */
export function goalReached(after: Sheet, { gain, entry }: Offer, uid: string): Goal {
  if (gain.kind === 'score') return { uid, kind: 'score', id: gain.id, to: after.build.scores[gain.id] }
  const listed = { uid, id: gain.id, name: entry?.name ?? gain.id }
  if (gain.kind !== 'skill') return { ...listed, kind: gain.kind }
  return { ...listed, kind: 'skill', to: ownedSkill(after, gain.id)?.level ?? 1 }
}

/** A goal already reached gives no step, and one that the sheet has fallen further behind gives several (H164). */
export function roadmapOf({ sheet, rules }: Subject, catalogue: HaloCatalogue): Roadmap {
  const award = missionAward(rules, { level: 'normal', base: rules.tables['award.mission'].value })
  const saved = balance(sheet)
  const start = { ...sheet, state: restedState() }
  const stages: Stage[] = []
  const uids = new Set(sheet.build.goals.map(({ uid }) => uid))
  let [end, total]: [Sheet, number] = [start, 0]

  function spareUid(): string {
    let count = stages.length
    while (uids.has(`step-${count}`)) count++
    uids.add(`step-${count}`)
    return `step-${count}`
  }

  for (const goal of sheet.build.goals) {
    const isReached = (): boolean => meets(end, requirementOf(goal), catalogue)
    while (!isReached() && stages.length < MAX_GOALS) {
      const before = end
      const offer = offerOf({ sheet: before, rules }, catalogue, goal)
      if (offer) [end, total] = [granted(before, offer), total + offer.cost.value]
      stages.push({
        goal: offer ? goalReached(end, offer, isReached() ? goal.uid : spareUid()) : goal,
        label: offer?.label ?? nameGoal(goal),
        offer,
        total,
        missions: total > Math.max(0, saved) ? Math.ceil((total - saved) / award.value) : 0,
        isNext: goal.kind === 'rank' || !stages.some((it) => trackOf(it.goal) === trackOf(goal)),
        before,
        after: end,
      })
      if (!offer) break
    }
  }
  return { stages, award, start, end }
}
