import type { GameUi } from '@/ui/features/workspace/games'
import { entryPresenter } from './presenter'
import { referenceTopics } from './reference/topics'
import { screens } from './screens'

export const skirmishUi: GameUi = { ...screens, reference: referenceTopics, entries: entryPresenter }
