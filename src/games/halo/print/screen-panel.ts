export const SCREEN_PANELS = ['combat', 'wounds', 'field', 'armory'] as const
export type ScreenPanel = (typeof SCREEN_PANELS)[number]
