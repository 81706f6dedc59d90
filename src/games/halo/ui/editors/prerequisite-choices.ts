import { listedOfKind } from '@/core/catalogue/pack'
import type { Text } from '@/core/i18n/text'
import {
  GROUP_KINDS,
  isGroup,
  PREREQUISITE_LIMITS,
  REQUIREMENT_KINDS,
  type Prerequisite,
  type Requirement,
} from '@/games/halo/rules/advancement/prerequisite'
import { CHARACTERISTICS } from '@/games/halo/rules/vocabulary'
import { useGame } from '@/ui/features/workspace/use-game'
import { choicesOf, dotted, say, sortedBy } from '@/ui/kit/i18n'
import { useOwnSkills } from './own-skills'

interface Choice<Value> {
  value: Value
  text: string
}

export interface PrerequisiteChoices {
  nameOf(id: string): Text
  kindsFor(prerequisite: Prerequisite, depth: number): Choice<Prerequisite['kind']>[]
  subjectsFor(requirement: Requirement): Choice<string>[]
  /** A group keeps what it is made from. */
  turnedInto(kind: Prerequisite['kind'], prerequisite: Prerequisite): Prerequisite
}

export const FIRST_PREREQUISITE: Requirement = { kind: 'score', id: 'agility', min: 40 }

export function usePrerequisiteChoices(): PrerequisiteChoices {
  const { catalogue } = useGame('halo')
  const ownSkills = useOwnSkills()
  const nameOf = (id: string): Text =>
    (ownSkills().find(({ entry }) => entry.id === id) ?? catalogue.value.get(id))?.entry.name ?? id

  function subjectsOf(kind: Requirement['kind']): Choice<string>[] {
    if (kind === 'score') return choicesOf(CHARACTERISTICS, 'halo.characteristic')
    if (kind === 'rank') {
      const ranks = listedOfKind(catalogue.value, 'rank').map(({ entry }) => entry)
      const upwards = ranks.toSorted((a, b) => a.grade - b.grade)
      return sortedBy(upwards, ({ faction }) => nameOf(faction ?? '')).map(({ id, name, faction }) => ({
        value: id,
        text: dotted(faction ? [name, nameOf(faction)] : [name]),
      }))
    }
    const known = [...listedOfKind(catalogue.value, kind), ...(kind === 'skill' ? ownSkills() : [])]
    const ids = [...new Set(known.map(({ entry }) => entry.id))]
    return sortedBy(ids, nameOf).map((value) => ({ value, text: say(nameOf(value)) }))
  }

  function kindsFor({ kind: own }: Prerequisite, depth: number): Choice<Prerequisite['kind']>[] {
    const isListed = (kind: Requirement['kind']): boolean =>
      kind === 'score' || kind === own || listedOfKind(catalogue.value, kind).length > 0
    const groups = depth < PREREQUISITE_LIMITS.depth ? GROUP_KINDS : []
    return choicesOf([...REQUIREMENT_KINDS.filter(isListed), ...groups], 'halo.prerequisite.kind')
  }

  function subjectsFor({ kind, id }: Requirement): Choice<string>[] {
    const listed = subjectsOf(kind)
    return listed.some(({ value }) => value === id) ? listed : [{ value: id, text: id }, ...listed]
  }

  function turnedInto(kind: Prerequisite['kind'], prerequisite: Prerequisite): Prerequisite {
    if (kind === 'any' || kind === 'all')
      return { kind, of: isGroup(prerequisite) ? prerequisite.of : [prerequisite] }
    const id = subjectsOf(kind)[0]?.value
    if (kind === 'score' || id === undefined) return FIRST_PREREQUISITE
    return kind === 'skill' ? { kind, id, min: 1 } : { kind, id }
  }

  return { nameOf, kindsFor, subjectsFor, turnedInto }
}
