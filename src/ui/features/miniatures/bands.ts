import { defineStore } from 'pinia'
import { computed, ref, watchEffect, type ComputedRef } from 'vue'
import type { BandRules, ReadyFigure } from '@/core/campaign/bands'
import type { Squad } from '@/core/campaign/cast'
import type { Game } from '@/core/game/game'
import { msg } from '@/core/i18n/message'
import { numbered } from '@/core/i18n/numbering'
import { isInPlay } from '@/core/campaign/organisation'
import { newCharacter, type RecordOf } from '@/core/records/records'
import type { Character } from '@/core/character/character'
import { compareText, say } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'
import { useWorkspace } from '@/ui/features/workspace/workspace'

export interface BandMember<Sheet = unknown> extends Character<Sheet> {
  id: string
}

export function bandRulesOf({ id, bands }: Game): BandRules {
  if (!bands) throw new TypeError(`The game "${id}" has the miniatures' screens but no band rules`)
  return bands
}

/** A squad's figures in play, read whole, its leader first. */
export function useBandMembers(squad: () => Squad | undefined): ComputedRef<BandMember[]> {
  const { data } = useWorkspace()
  const roster = useRoster()
  const ids = computed(() =>
    roster.byName.flatMap((it) => (it.squadId && it.squadId === squad()?.id ? it.id : [])),
  )
  watchEffect(() => data.load(ids.value))
  return computed(() => {
    const rank = ({ id }: BandMember): number => Number(id !== squad()?.leaderId)
    return ids.value
      .flatMap((id) => {
        const character = data.get('character', id)
        return character ? { ...character, id } : []
      })
      .filter((it) => it.squadId === squad()?.id && isInPlay(it))
      .sort((a, b) => rank(a) - rank(b) || compareText(a.name, b.name))
  })
}

/** Makes figures and bands. Each deed is one commit. */
export const useBands = defineStore('bands', () => {
  const workspace = useWorkspace()
  const campaign = useCampaign()
  const roster = useRoster()
  /** The profile picker is open, for this squad. */
  const enlisting = ref<{ squadId: string | null } | null>(null)
  /** The band that its screen last showed. */
  const shownId = ref<string | null>(null)

  function recordsOf(
    figures: readonly ReadyFigure[],
    squadId: string | null,
    taken: string[],
  ): RecordOf<'character'>[] {
    const names = numbered(
      figures.map(({ name }) => say(name)),
      taken,
    )
    return figures.map(({ id = newId(), sheet }, index) => ({
      id,
      type: 'character',
      data: {
        ...newCharacter(campaign.game.id, campaign.id, sheet),
        name: names[index] ?? '',
        role: 'npc',
        squadId,
      },
    }))
  }

  function enlist(figures: readonly ReadyFigure[], squadId: string | null): void {
    const put = recordsOf(
      figures,
      squadId,
      roster.byName.map(({ name }) => name),
    )
    const name = put.length > 1 ? msg('fight.count', { count: put.length }) : put[0]?.data.name
    if (name !== undefined) workspace.commit({ label: msg('history.added', { name }), put })
  }

  async function addReadyMade(): Promise<void> {
    await campaign.ready()
    const squads = [...campaign.current.squads]
    const taken = roster.byName.map(({ name }) => name)
    const characters = bandRulesOf(campaign.game)
      .readyMade(campaign.catalogue, newId)
      .flatMap((band) => {
        const id = newId()
        const members = recordsOf(band.figures, id, taken)
        const [name = ''] = numbered(
          [say(band.name)],
          squads.map((it) => it.name),
        )
        squads.push({
          id,
          name,
          leaderId: members[0]?.id ?? null,
          ...(band.budget && { budget: band.budget }),
        })
        taken.push(...members.map(({ data }) => data.name))
        return members
      })
    workspace.commit({
      label: msg('bands.readyMade'),
      put: [{ id: campaign.id, type: 'campaign', data: { ...campaign.current, squads } }, ...characters],
    })
  }

  return { enlisting, shownId, enlist, addReadyMade }
})
