import { msg } from '@/core/i18n/message'
import { isAlive } from './figure'
import type { Rules, TableKey } from './ruleset'
import type { Sheet, Subject } from './sheet'
import { allMet, checkNeeds, type Need, type Prerequisite } from './tactics'

/** A place in a formation, and how many must fill it. */
interface Post {
  needs: readonly Need[]
  headcount?: Extract<TableKey, `headcount.${string}`>
  /** One who holds another post may hold this one too. */
  shared?: boolean
}

const LED: Post = { needs: ['leader'], shared: true }

/** Each formation's ways of being formed. The posts of the rank and file come first. */
const FORMATION_POSTS = {
  shieldWall: [[{ needs: ['regular', 'targe', 'onFoot'], headcount: 'headcount.shieldWall' }]],
  pikes: [[{ needs: ['pike', 'onFoot'], headcount: 'headcount.pikes' }]],
  counterCharge: [
    [{ needs: ['regularOrElite', 'polearmOrPike', 'onFoot'], headcount: 'headcount.counterCharge' }, LED],
  ],
  spearWall: [
    [
      { needs: ['elite', 'targe', 'onFoot'], headcount: 'headcount.shieldWall' },
      { needs: ['elite', 'polearmOrPike', 'onFoot'], headcount: 'headcount.secondRank' },
      LED,
    ],
  ],
  orderlyRetreat: [[{ needs: ['regular'] }, LED], [{ needs: ['elite'] }]],
  volley: [[{ needs: ['regular', 'shooter'], headcount: 'headcount.volley' }, LED]],
  staff: [[{ needs: ['musician'] }, { needs: ['standardBearer'] }, { needs: ['leader'] }]],
} satisfies Record<string, [Post[], ...Post[][]]>

export type Formation = keyof typeof FORMATION_POSTS
export const FORMATIONS = Object.keys(FORMATION_POSTS) as Formation[]

const waysOf = (formation: Formation): Post[][] => FORMATION_POSTS[formation]

/** The list with the fewest unmet; the first of equals. */
export function nearest(lists: Prerequisite[][]): Prerequisite[] {
  const missing = (list: Prerequisite[]): number => list.filter(({ met }) => !met).length
  return lists.reduce((best, list) => (missing(list) < missing(best) ? list : best))
}

/** What one figure needs to stand in a formation, in the post that suits it best. Leading it is not standing in it. */
export function memberPrerequisites(formation: Formation, subject: Subject): Prerequisite[] {
  const posts = waysOf(formation)
    .flat()
    .filter(({ shared }) => !shared)
  return nearest(posts.map(({ needs }) => checkNeeds(needs, subject)))
}

/** How many places of each post are filled when nobody takes two. A figure moves over if that frees its place. */
function filled(wanted: number[], candidates: number[][]): number[] {
  const postOf = new Map<number, number>()
  function fill(post: number, tried: Set<number>): boolean {
    return (candidates[post] ?? []).some((figure) => {
      const held = postOf.get(figure)
      if (held === post || tried.has(figure)) return false
      tried.add(figure)
      if (held !== undefined && !fill(held, tried)) return false
      postOf.set(figure, post)
      return true
    })
  }
  return wanted.map((places, post) => {
    let count = 0
    while (count < places && fill(post, new Set())) count += 1
    return count
  })
}

function checkPosts(posts: Post[], subjects: Subject[], rules: Rules): Prerequisite[] {
  const wanted = posts.map(({ headcount }) => (headcount ? rules.tables[headcount].value : 1))
  const candidates = posts.map(({ needs }) =>
    subjects.flatMap((subject, index) => (allMet(checkNeeds(needs, subject)) ? [index] : [])),
  )
  const counts = filled(
    wanted,
    candidates.map((list, index) => (posts[index]?.shared ? [] : list)),
  )
  return posts.map(({ needs, shared }, index) => {
    const places = wanted[index] ?? 1
    const count = Math.min(places, (shared ? candidates[index]?.length : counts[index]) ?? 0)
    const who = needs.map((need) => msg(`cry-havoc.need.${need}`))
    return { label: msg('cry-havoc.sheet.post', { who, count, places }), met: count >= places }
  })
}

/** Whether some of these figures, their leader among them, can form it. The dead do not count. */
export function formationPrerequisites(
  formation: Formation,
  sheets: readonly Sheet[],
  rules: Rules,
): Prerequisite[] {
  const subjects = sheets.filter(isAlive).map((sheet) => ({ sheet, rules }))
  return nearest(waysOf(formation).map((posts) => checkPosts(posts, subjects, rules)))
}
