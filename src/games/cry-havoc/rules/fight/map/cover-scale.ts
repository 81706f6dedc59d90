import type { Strength } from '@/core/map/map'

/** A map's five strengths, on the game's scale of +1 to +3. House figures. */
export const coverOfStrength = (strength: Strength): number => ({ 1: 1, 2: 1, 3: 2, 4: 3, 5: 3 })[strength]
