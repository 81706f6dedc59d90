import type { Label } from '@/core/i18n/message'
import type { Character } from '@/core/character/character'
import { openCharacter } from '@/ui/features/character/context'
import { useWorkspace } from '@/ui/features/workspace/workspace'

/** Edits a character that the roster knows only by its summary. */
export async function quickEdit(
  id: string,
  label: Label,
  change: (character: Character) => Partial<Character>,
): Promise<void> {
  const { data } = useWorkspace()
  await data.load([id])
  const character = data.get('character', id)
  if (character) openCharacter(id).edit(label, change(character))
}
