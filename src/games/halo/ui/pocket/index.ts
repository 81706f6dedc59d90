import LogActions from '@/games/halo/ui/play/LogActions.vue'
import { usualScreens, type GameScreens } from '@/ui/features/workspace/games'
import PocketSheet from './PocketSheet.vue'

export const pocketScreens: GameScreens = { ...usualScreens, sheet: PocketSheet, logActions: LogActions }
