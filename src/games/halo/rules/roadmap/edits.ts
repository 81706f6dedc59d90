import type { NewId } from '@/core/data/zod'
import { groupedBy } from '@/core/data/objects'
import { msg, Refusal } from '@/core/i18n/message'
import { offerOf, type Offer } from '@/games/halo/rules/advancement/offers'
import type { HaloCatalogue } from '@/games/halo/rules/entries'
import type { Sheet, Subject } from '@/games/halo/rules/sheet'
import { MAX_GOALS, requirementOf, trackOf, type Goal } from './goal'
import { goalReached, roadmapOf, type Roadmap, type Stage } from './roadmap'
import { cheapestRoute, granted } from './route'

const goalsOf = ({ stages }: Roadmap): Goal[] => stages.map(({ goal }) => goal)

export function withGoals(sheet: Sheet, goals: Goal[]): Sheet {
  if (goals.length > MAX_GOALS) throw new Refusal(msg('halo.roadmap.full', { count: MAX_GOALS }))
  return { ...sheet, build: { ...sheet.build, goals } }
}

export function setGoalsEnemy(sheet: Sheet, goalsEnemy: string): Sheet {
  return { ...sheet, build: { ...sheet.build, goalsEnemy } }
}

/** The purchases that lead to a goal, its own last. */
function goalsTowards(subject: Subject, catalogue: HaloCatalogue, goal: Goal, newId: NewId): Goal[] {
  let { sheet } = subject
  return cheapestRoute(subject, catalogue, [requirementOf(goal)]).map((offer) => {
    sheet = granted(sheet, offer)
    return goalReached(sheet, offer, newId())
  })
}

/** Adds a purchase at the end, after whatever it still requires. A score or a skill goes one step further each time. */
export function addGoal(subject: Subject, catalogue: HaloCatalogue, { gain }: Offer, newId: NewId): Sheet {
  const roadmap = roadmapOf(subject, catalogue)
  const later = { ...subject, sheet: roadmap.end }
  const offer = offerOf(later, catalogue, gain)
  if (!offer) return subject.sheet
  const goal = goalReached(granted(later.sheet, offer), offer, 'wanted')
  return withGoals(subject.sheet, [...goalsOf(roadmap), ...goalsTowards(later, catalogue, goal, newId)])
}

/** Whether XP can buy any of what the step lacks. */
export function canPrepare(
  { rules }: Subject,
  catalogue: HaloCatalogue,
  { before, goal, offer }: Stage,
): boolean {
  if (!offer || offer.prerequisites.every(({ met }) => met)) return false
  return cheapestRoute({ sheet: before, rules }, catalogue, [requirementOf(goal)]).length > 1
}

/** Puts what a step lacks just before it. What was planned for later moves up. */
export function prepareGoal(subject: Subject, catalogue: HaloCatalogue, index: number, newId: NewId): Sheet {
  const roadmap = roadmapOf(subject, catalogue)
  const stage = roadmap.stages[index]
  if (!stage) return subject.sheet
  const lacking = goalsTowards({ ...subject, sheet: stage.before }, catalogue, stage.goal, newId).slice(0, -1)
  const sheet = withGoals(subject.sheet, goalsOf(roadmap).toSpliced(index, 0, ...lacking))
  return withGoals(sheet, goalsOf(roadmapOf({ ...subject, sheet }, catalogue)))
}

/** Each track's places are filled from its lowest step up, however they were shuffled or thinned. */
function inTrackOrder(places: Goal[], ordered: Goal[]): Goal[] {
  const tracks = groupedBy(ordered, trackOf)
  return places.map((place) => ({ ...(tracks.get(trackOf(place))?.shift() ?? place), uid: place.uid }))
}

export function moveGoal(sheet: Sheet, roadmap: Roadmap, from: number, to: number): Sheet {
  const goals = goalsOf(roadmap)
  const moved = goals[from]
  if (!moved || !goals[to]) return sheet
  return withGoals(sheet, inTrackOrder(goals.toSpliced(from, 1).toSpliced(to, 0, moved), goals))
}

/** A score or a skill then ends one step lower. A rank is named, so the ones above it stay. */
export function removeGoal(sheet: Sheet, roadmap: Roadmap, index: number): Sheet {
  const goals = goalsOf(roadmap)
  const others = goals.toSpliced(index, 1)
  return withGoals(sheet, goals[index]?.kind === 'rank' ? others : inTrackOrder(others, goals))
}
