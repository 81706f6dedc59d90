import type { Casting, Squad } from '@/core/campaign/cast'

export interface Part<Member> {
  /** Null for those in no squad, who come last. */
  squad: Squad | null
  members: Member[]
}

/** Squad by squad, in the campaign's order, each with its leader first. */
export function bySquad<Member extends { id: string }>(
  members: readonly Member[],
  squads: readonly Squad[],
  castingOf: (member: Member) => Pick<Casting, 'squadId'>,
): Part<Member>[] {
  const parts = new Map<string | null, Part<Member>>(
    squads.map((squad) => [squad.id, { squad, members: [] }]),
  )
  const others: Part<Member> = { squad: null, members: [] }
  for (const member of members) {
    const part = parts.get(castingOf(member).squadId) ?? others
    if (part.squad?.leaderId === member.id) part.members.unshift(member)
    else part.members.push(member)
  }
  return [...parts.values(), others].filter((part) => part.members.length > 0)
}
