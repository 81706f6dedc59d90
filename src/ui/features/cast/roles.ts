import type { Role } from '@/core/campaign/cast'
import { t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'

/** A role's name, or nothing in a game that has no roles. */
export const roleWords = (role: Role): string[] =>
  useCampaign().roles.includes(role) ? [t(`cast.role.${role}`)] : []
