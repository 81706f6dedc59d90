import { produce } from 'immer'
import type { Report } from '@/core/dice/log'
import type { Label } from '@/core/i18n/message'
import { healedHandicaps, setBleeds, setHitPoints, type Outcome } from '@/games/halo/rules/health'
import { findItem, stateOf, withItemState } from '@/games/halo/rules/items'
import { hitPoints } from '@/games/halo/rules/pools'
import type { Sheet, Subject } from '@/games/halo/rules/sheet'
import { madeFor, type Harm, type HarmFollowUp } from './follow-up'

export function harmBetween(before: Sheet, after: Sheet): Harm {
  const grown = (field: 'hitPointsLost' | 'shieldPointsLost' | 'bleeds'): number =>
    Math.max(0, after.state[field] - before.state[field])
  const added = (list: 'handicaps' | 'conditions'): string[] =>
    after.state[list]
      .map(({ uid }) => uid)
      .filter((uid) => !before.state[list].some((old) => old.uid === uid))
  const wear = after.build.items.map(
    (item) => [item.uid, stateOf(after, item).wear - stateOf(before, item).wear] as const,
  )
  return {
    hitPoints: grown('hitPointsLost'),
    shieldPoints: grown('shieldPointsLost'),
    bleeds: grown('bleeds'),
    handicaps: added('handicaps'),
    conditions: added('conditions'),
    wear: Object.fromEntries(wear.filter(([, points]) => points > 0)),
    killed: after.state.dead && !before.state.dead,
  }
}

export function isHarmless({ hitPoints: lost, shieldPoints, wear, killed }: Harm): boolean {
  return lost + shieldPoints + Object.keys(wear).length === 0 && !killed
}

/** A rule's outcome for the log. If it hurt, a fate point can cancel it there. */
export function reportOf(
  title: Label,
  before: Sheet,
  { sheet, events }: Outcome,
  cauterizes = false,
): Report {
  const harm = harmBetween(before, sheet)
  const followUp: HarmFollowUp = { kind: 'harm', harm, cauterizes }
  return madeFor(sheet, { title, roll: null, events, ...(!isHarmless(harm) && { followUp }) })
}

export function undoHarm(subject: Subject, harm: Harm): Sheet {
  let sheet = setHitPoints(subject, hitPoints(subject).current + harm.hitPoints)
  sheet = setBleeds(sheet, sheet.state.bleeds - harm.bleeds)
  for (const [uid, points] of Object.entries(harm.wear)) {
    const armor = findItem(sheet, uid)
    if (armor) sheet = withItemState(sheet, armor, { wear: Math.max(0, stateOf(sheet, armor).wear - points) })
  }
  // Later blows may keep the character under a threshold that this one was first to cross.
  const healed = healedHandicaps({ ...subject, sheet })
  const stillOwed = sheet.state.handicaps.flatMap((handicap) =>
    harm.handicaps.includes(handicap.uid) && !healed.includes(handicap) ? (handicap.threshold ?? []) : [],
  )
  return produce(sheet, ({ state }) => {
    state.unplacedHandicaps = [...new Set([...state.unplacedHandicaps, ...stillOwed])].sort()
    state.shieldPointsLost = Math.max(0, state.shieldPointsLost - harm.shieldPoints)
    state.handicaps = state.handicaps.filter(({ uid }) => !harm.handicaps.includes(uid))
    state.conditions = state.conditions.filter(({ uid }) => !harm.conditions.includes(uid))
    state.dead &&= !harm.killed
  })
}
