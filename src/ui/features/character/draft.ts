import { computed } from 'vue'
import { msg, type Label } from '@/core/i18n/message'
import { companionId, newCharacter } from '@/core/records/records'
import type { Character } from '@/core/character/character'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import type { EditExtras, OpenCharacter } from './context'

/** The campaign's loaded draft, edited as a character is. Nothing is stored before the first change. */
export function openDraft<Choices>(blank: Choices): OpenCharacter<Choices> {
  const workspace = useWorkspace()
  const campaign = useCampaign()
  const id = companionId('draft', campaign.id)
  const fresh = newCharacter(campaign.game.id, campaign.id, blank)
  const character = computed(
    () => (workspace.data.get('draft', id) as Character<Choices> | undefined) ?? fresh,
  )

  function edit(what: Label, changes: Partial<Character<Choices>>, { put = [] }: EditExtras = {}): void {
    workspace.commit({
      label: msg('history.edit', { what, name: msg('command.newCharacter') }),
      put: [{ id, type: 'draft', data: { ...character.value, ...changes } }, ...put],
    })
  }

  return { id, character, edit }
}
