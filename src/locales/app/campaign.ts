import type { MessageTable } from '@/locales/table'

export const campaignMessages = {
  'campaign.missions': ['Missions', 'Missions'],
} satisfies MessageTable
