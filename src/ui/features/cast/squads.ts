import type { Squad } from '@/core/campaign/cast'
import { msg, type Label } from '@/core/i18n/message'
import { changeSquad, disbandSquad } from '@/core/campaign/organisation'
import { useCampaign } from '@/ui/features/workspace/campaign'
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
