import type { GameUi } from '@/ui/features/workspace/games'
import { partyCommands } from './party/commands'
import { entryPresenter } from './presenter'
import { referenceTopics } from './reference'
import { screens } from './screens'

export const haloUi: GameUi = {
  ...screens,
  commands: partyCommands,
  reference: referenceTopics,
  entries: entryPresenter,
}
