import { xor } from 'es-toolkit/array'
import { computed, watch, type ComputedRef, type WritableComputedRef } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { together, type PartyPlan } from '@/core/action/together'
import type { Campaign } from '@/core/campaign/campaign'
import { LOG_LENGTH } from '@/core/dice/log'
import { msg, type Label } from '@/core/i18n/message'
import { isInPlay, membersOf, type Group } from '@/core/campaign/organisation'
import type { Character } from '@/core/character/character'
import type { HaloPlan } from '@/games/halo/rules/play/plans'
import type { Sheet, Subject } from '@/games/halo/rules/sheet'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { nameOf } from '@/ui/kit/i18n'
import { useRoster } from '@/ui/features/workspace/roster'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { useGame } from '@/ui/features/workspace/use-game'

/** One test for all must fit in the log. */
export const MAX_PARTY = LOG_LENGTH

export interface Member extends Subject {
  id: string
  character: Character<Sheet>
}

type Ticks = NonNullable<Campaign['party']>

interface Party {
  /** `players`, `cast` or a squad's id, as the address gives it. */
  groupId: WritableComputedRef<string>
  group: ComputedRef<Group>
  /** How many the group has, shown or not. */
  size: ComputedRef<number>
  members: ComputedRef<Member[]>
  /** The members whom an action concerns. */
  present: ComputedRef<Member[]>
  togglePresence(member: Member): void
}

export function useParty(): Party {
  const campaign = useCampaign()
  const { rules, findCharacter } = useGame('halo')
  const roster = useRoster()
  const { data } = useWorkspace()
  const route = useRoute()
  const router = useRouter()
  const { ticks, tick } = useTicks()

  const group = computed((): Group => {
    const squad = campaign.current.squads.find(({ id }) => id === route.query.group)
    if (squad) return { kind: 'squad', squad }
    const { mission } = campaign
    return mission && route.query.group === 'cast' ? { kind: 'cast', mission } : { kind: 'players' }
  })
  const groupId = computed({
    get: () => (group.value.kind === 'squad' ? group.value.squad.id : group.value.kind),
    set: (id) => void router.replace({ query: { group: id } }),
  })
  const everyone = computed(() => membersOf(group.value, roster.byName).filter(isInPlay))
  const ids = computed(() => everyone.value.slice(0, MAX_PARTY).map(({ id }) => id))
  watch(ids, (wanted) => data.load(wanted), { immediate: true })

  const members = computed(() =>
    ids.value.flatMap((id): Member[] => {
      const character = findCharacter(id)
      if (character?.campaignId !== campaign.id) return []
      return [{ id, character, sheet: character.sheet, rules: rules.value }]
    }),
  )
  const present = computed(() => members.value.filter(({ id }) => !ticks.value.absentIds.includes(id)))

  function togglePresence({ id, character }: Member): void {
    const label = msg('halo.party.present', { name: nameOf(character) })
    tick(label, { absentIds: xor(ticks.value.absentIds, [id]) })
  }

  return { groupId, group, size: computed(() => everyone.value.length), members, present, togglePresence }
}

/** One plan for each member, as one step. */
export const planForAll = (
  title: Label,
  members: readonly Member[],
  planOf: (member: Member) => HaloPlan,
): PartyPlan<Sheet> =>
  together(
    title,
    members.map((member) => [member.id, planOf(member)]),
  )

/** The party screen's ticks, which are kept with the campaign. */
export function useTicks(): { ticks: ComputedRef<Ticks>; tick(label: Label, changes: Partial<Ticks>): void } {
  const campaign = useCampaign()
  const { commit } = useWorkspace()
  const ticks = computed(() => campaign.current.party ?? { absentIds: [], secretRolls: false })

  function tick(label: Label, changes: Partial<Ticks>): void {
    const data = { ...campaign.current, party: { ...ticks.value, ...changes } }
    commit({ label, put: [{ id: campaign.id, type: 'campaign', data }] })
  }

  return { ticks, tick }
}
