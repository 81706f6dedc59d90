// What the editors of effects and abilities offer.
import { listedOfKind } from '@/core/catalogue/pack'
import { EFFECT_TARGETS, type EffectTarget } from '@/games/halo/rules/effect'
import { CHARACTERISTICS, WEAPON_CATEGORIES } from '@/games/halo/rules/vocabulary'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useGame } from '@/ui/features/workspace/use-game'
import { choicesOf, say, sortedBy, t } from '@/ui/kit/i18n'
import type { Choice } from '@/ui/kit/SelectField.vue'
import { useOwnSkills } from './own-skills'

export function useSubjects(): (target: EffectTarget) => Choice<string | undefined>[] {
  const campaign = useCampaign()
  const ownSkills = useOwnSkills()
  return (target) => {
    const subject = EFFECT_TARGETS[target]
    const any = subject?.endsWith('?') ? [{ value: undefined, text: t('halo.effect.any') }] : []
    if (subject === null) return []
    if (subject === 'skill') {
      const skills = [...listedOfKind(campaign.catalogue, 'skill'), ...ownSkills()]
      const byId = new Map(skills.map(({ entry }) => [entry.id, { value: entry.id, text: say(entry.name) }]))
      return sortedBy([...byId.values()], ({ text }) => text)
    }
    return subject === 'weaponCategory?'
      ? [...any, ...choicesOf(WEAPON_CATEGORIES, 'halo.weaponCategory')]
      : [...any, ...choicesOf(CHARACTERISTICS, 'halo.characteristic')]
  }
}

/** The library's conditions, and the one already chosen even if it is not among them. */
export function useConditions(): (chosen?: string) => Choice<string>[] {
  const { catalogue } = useGame('halo')
  return (chosen) => {
    const listed = listedOfKind(catalogue.value, 'condition').map(({ entry }) => entry.id)
    const ids = [...new Set([...listed, ...(chosen ? [chosen] : [])])]
    const choices = ids.map((value) => ({
      value,
      text: say(catalogue.value.get(value)?.entry.name ?? value),
    }))
    return sortedBy(choices, ({ text }) => text)
  }
}
