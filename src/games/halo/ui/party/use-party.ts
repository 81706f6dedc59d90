import { computed, reactive, watch, type ComputedRef, type WritableComputedRef } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { LOG_LENGTH, type Report } from '@/core/dice/log'
import { msg, type Label } from '@/core/i18n/message'
import { isInPlay, membersOf, type Group } from '@/core/campaign/organisation'
import type { AnyRecord } from '@/core/records/records'
import type { Character } from '@/core/character/character'
import type { Sheet, Subject } from '@/games/halo/rules/sheet'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useLog } from '@/ui/features/dice/log'
import { usePreferences } from '@/ui/features/workspace/preferences'
import { useRoster } from '@/ui/features/workspace/roster'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { useGame } from '@/ui/features/workspace/use-game'

/** One test for all must fit in the log. */
export const MAX_PARTY = LOG_LENGTH

export interface Member extends Subject {
  id: string
  character: Character<Sheet>
}

/** What an action does to one member: a new sheet, a line in the log, or both. */
export interface Effect {
  member: Member
  sheet?: Sheet
  report?: Report
}

interface Party {
  /** `players`, `cast` or a squad's id, as the address gives it. */
  groupId: WritableComputedRef<string>
  group: ComputedRef<Group>
  /** How many the group has, shown or not. */
  size: ComputedRef<number>
  members: ComputedRef<Member[]>
  absent: Set<string>
  /** The members whom an action concerns. */
  present: ComputedRef<Member[]>
}

export function useParty(): Party {
  const campaign = useCampaign()
  const { rules, findCharacter } = useGame('halo')
  const roster = useRoster()
  const { data } = useWorkspace()
  const route = useRoute()
  const router = useRouter()
  const absent = reactive(new Set<string>())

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
  const present = computed(() => members.value.filter(({ id }) => !absent.has(id)))

  return { groupId, group, size: computed(() => everyone.value.length), members, absent, present }
}

/** One commit, and so one undo step, however many it concerns. */
export function applyToParty(what: Label, effects: readonly Effect[], besides: AnyRecord[] = []): void {
  const log = useLog()
  const entries = effects.flatMap(({ member, report }) =>
    report && (report.roll || report.events.length > 0)
      ? log.entryFor(member.id, member.character.name, report)
      : [],
  )
  const changed = effects.flatMap(({ member: { id, character }, sheet }): AnyRecord[] =>
    sheet ? [{ id, type: 'character', data: { ...character, sheet } }] : [],
  )
  const put = [...changed, ...besides, ...(entries.length > 0 ? [log.including(...entries)] : [])]
  const workspace = useWorkspace()
  const commit = changed.length > 0 ? workspace.commitWithUndoOffer : workspace.commit
  commit({ label: msg('history.edit', { what, name: msg('roster.count', { count: effects.length }) }), put })
  if (entries.length > 0) usePreferences().chosen.logOpen = true
}
