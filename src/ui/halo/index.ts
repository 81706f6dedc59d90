import type { GameUi } from '@/ui/games'
import { entryPresenter } from './presenter'
import { referenceTopics } from './reference'
import { screens } from './screens'

export const haloUi: GameUi = { ...screens, reference: referenceTopics, entries: entryPresenter }
