import { inject, type InjectionKey } from 'vue'
import type { OwnedSkill } from '@/games/halo/rules/sheet'

/** On a sheet, an effect can also point at a skill that only this character has. */
export const OWN_SKILLS: InjectionKey<() => OwnedSkill[]> = Symbol('own skills')

export function useOwnSkills(): () => OwnedSkill[] {
  return inject(OWN_SKILLS, () => [], false)
}
