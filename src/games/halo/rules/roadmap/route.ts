import { meets } from '@/games/halo/rules/advancement/eligibility'
import { offerOf, offers, type Offer } from '@/games/halo/rules/advancement/offers'
import type { Prerequisite, Requirement } from '@/games/halo/rules/advancement/prerequisite'
import type { HaloCatalogue } from '@/games/halo/rules/entries'
import type { Sheet, Subject } from '@/games/halo/rules/sheet'

/** Past this many tasks, the best way found so far is taken (H163). */
const SEARCH_BUDGET = 20_000

/** `within` lists the talents that wait for it, which is how a circle is noticed. */
type Task = { need: Prerequisite; within: readonly string[] } | { take: Offer }

interface Route {
  sheet: Sheet
  purchases: Offer[]
  cost: number
  /** How many needs XP cannot meet. */
  gaps: number
  /** What is left to do, the next task last. */
  tasks: Task[]
}

/** None of the three ever falls as a route goes on, so one that is behind can be dropped. */
const compare = (a: Route, b: Route): number =>
  a.gaps - b.gaps || a.cost - b.cost || a.purchases.length - b.purchases.length

/** The sheet with what an offer gives, and nothing paid. */
export function granted(sheet: Sheet, offer: Offer): Sheet {
  return offer.grant(sheet, () => `planned-${offer.gain.id}`)
}

/** The lowest rank on the way to this one. */
function nextRank(subject: Subject, catalogue: HaloCatalogue, id: string): Offer | undefined {
  const ladder = offers(subject, catalogue, 'rank').flatMap((offer) =>
    offer.entry?.kind === 'rank' ? { ...offer.entry, offer } : [],
  )
  const wanted = ladder.find((rank) => rank.id === id)
  const below = ladder.filter(({ faction, grade }) => faction === wanted?.faction && grade < wanted.grade)
  return (below.toSorted((a, b) => a.grade - b.grade || a.cost - b.cost)[0] ?? wanted)?.offer
}

function nextOffer(subject: Subject, catalogue: HaloCatalogue, { kind, id }: Requirement): Offer | undefined {
  if (kind === 'species' || kind === 'career') return undefined
  return kind === 'rank' ? nextRank(subject, catalogue, id) : offerOf(subject, catalogue, { kind, id })
}

/**
 * The purchases that meet all the needs for the least XP, each after what it requires. Every choice is tried against
 * the whole, so what serves twice is paid once. What XP cannot buy is avoided if possible, and otherwise left unmet.
 */
export function cheapestRoute(
  { sheet: start, rules }: Subject,
  catalogue: HaloCatalogue,
  needs: readonly Prerequisite[],
): Offer[] {
  let budget = SEARCH_BUDGET
  const tasksFor = (list: readonly Prerequisite[], within: readonly string[]): Task[] =>
    list.map((need) => ({ need, within })).reverse()

  /** The ways to go on once the task is done, the most promising first. */
  function advance(route: Route, task: Task): Route[] {
    const { sheet, tasks } = route
    const then = (...next: Task[]): Route => ({ ...route, tasks: [...tasks, ...next] })
    if ('take' in task) {
      const { take } = task
      const [purchases, cost] = [[...route.purchases, take], route.cost + take.cost.value]
      return [{ ...route, sheet: granted(sheet, take), purchases, cost }]
    }
    const { need, within } = task
    if (meets(sheet, need, catalogue)) return [route]
    if ('of' in need) {
      if (need.kind === 'all') return [then(...tasksFor(need.of, within))]
      return byPromise(route, tasksFor(need.of, within).reverse()).map((way) => then(way))
    }
    const isCircle = need.kind === 'talent' && within.includes(need.id)
    const take = isCircle ? undefined : nextOffer({ sheet, rules }, catalogue, need)
    if (!take) return [{ ...route, gaps: route.gaps + 1 }]
    if (take.entry?.kind !== 'talent') return [then(task, { take })]
    return [then({ take }, ...tasksFor(take.entry.prerequisites, [...within, need.id]))]
  }

  /** By what each costs alone, so that the first route found is already a good one. */
  function byPromise(route: Route, ways: Task[]): Task[] {
    if (budget <= 0) return ways
    const tried = ways.map((way) => ({ way, alone: best({ ...route, tasks: [way] }) }))
    return tried.sort((a, b) => compare(a.alone, b.alone)).map(({ way }) => way)
  }

  function best(from: Route): Route {
    let found: Route | undefined
    const open = [from]
    for (let route = open.pop(); route && (!found || budget > 0); route = open.pop()) {
      budget--
      if (found && compare(route, found) >= 0) continue
      const task = route.tasks.at(-1)
      if (task) open.push(...advance({ ...route, tasks: route.tasks.slice(0, -1) }, task).reverse())
      else found = route
    }
    return found ?? from
  }

  return best({ sheet: start, purchases: [], cost: 0, gaps: 0, tasks: tasksFor(needs, []) }).purchases
}
