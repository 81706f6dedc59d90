import type { Squad } from '@/core/campaign/cast'
import { msg, type Label, type MessageKey } from '@/core/i18n/message'
import { changeSquad, disbandSquad } from '@/core/campaign/organisation'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { nameOf, t } from '@/ui/kit/i18n'
import type { Choice } from '@/ui/kit/SelectField.vue'
import { useCampaigns } from './campaigns'

export interface SquadEdits {
  change(what: Label, changes: Partial<Squad>): void
  disband(): void
}

export function useSquadEdits(squad: () => Squad): SquadEdits {
  const campaign = useCampaign()
  const campaigns = useCampaigns()
  return {
    change(what, changes) {
      const { id, name } = { ...squad(), ...changes }
      campaigns.edit(msg('history.edit', { what, name }), changeSquad(campaign.current, id, changes))
    },
    disband() {
      const { id, name } = squad()
      campaigns.edit(msg('squad.disbanded', { name }), disbandSquad(campaign.current, id), {
        offerUndo: true,
      })
    },
  }
}

/** The open campaign's squads, after the choice of none. */
export function squadChoices(none: MessageKey = 'cast.noSquad'): Choice<string | null>[] {
  const squads = useCampaign().current.squads.map((it) => ({ value: it.id, text: nameOf(it) }))
  return [{ value: null, text: t(none) }, ...squads]
}
