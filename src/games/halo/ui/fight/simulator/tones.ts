import type { MissionLevel } from '@/games/halo/rules/vocabulary'

/** The colour token of each level. Its name is always written beside it. */
export const LEVEL_TONES: Record<MissionLevel, string> = {
  easy: 'good',
  normal: 'shield',
  heroic: 'warn',
  legendary: 'bad',
}
