import type { Action } from '@/ui/kit/action'

/** A character's menu, fetched with all that it can start when it is first opened. */
export const menuFor = async (id: string): Promise<Action[]> =>
  (await import('@/ui/features/character/menu')).characterMenu(id)
