import type { OpenCharacter } from '@/ui/features/character/context'
import { useOpenSheet, type OpenSheet } from '@/ui/features/character/open-sheet'

export const useSheet = (character?: OpenCharacter): OpenSheet<'halo'> => useOpenSheet('halo', character)
