import { FileText, Flag, Map as MapIcon, Swords, User, Users } from '@lucide/vue'
import type { Component } from 'vue'
import { useRouter, type RouteLocationRaw } from 'vue-router'
import type { Field, Place } from '@/storage/search/documents'
import { nameOf, say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { gameScreens } from '@/ui/features/workspace/games'
import { useWorkspace } from '@/ui/features/workspace/workspace'

export const PLACE_ICONS: Record<Place['kind'], Component> = {
  character: User,
  mission: Flag,
  squad: Users,
  fight: Swords,
  page: FileText,
  map: MapIcon,
}

export const placeName = ({ name }: Place): string => nameOf({ name: say(name) })

/** Empty for a page, which has one text. */
export function fieldName({ kind }: Place, field: Field): string {
  if (field === 'text') return ''
  if (field === 'tags') return t('cast.tags')
  if (field === 'briefing') return t('mission.briefing')
  if (field === 'notes' && kind === 'mission') return t('mission.notes')
  if (field === 'player' || field === 'story' || field === 'notes' || field === 'gmNotes')
    return t(`character.${field}`)
  return t(`persona.${field}`)
}

export type Address = Pick<Place, 'kind' | 'id' | 'campaignId'>

export function usePlaces(): {
  /** The name of its campaign, if that is not the open one. */
  homeOf(place: Place): string
  /** Opens it in its own campaign, and a character on the tab that shows that field. */
  open(place: Address, field?: Field): Promise<void>
  routeTo(place: Address): RouteLocationRaw
} {
  const router = useRouter()
  const campaign = useCampaign()
  const { data } = useWorkspace()

  function routeTo({ kind, id, campaignId }: Address, field?: Field): RouteLocationRaw {
    const { game } = data.get('campaign', campaignId) ?? campaign.current
    if (kind === 'character') return { name: kind, params: { id, tab: field && gameScreens(game).storyTab } }
    if (kind === 'fight') return { name: kind, params: { id } }
    if (kind === 'squad') return { ...campaign.ui.squads.to, query: { open: id } }
    return { name: 'campaign', params: { section: `${kind}s` }, query: { open: id } }
  }

  async function open(place: Address, field?: Field): Promise<void> {
    // A sheet or a fight brings its campaign with it.
    if (place.campaignId !== campaign.id && place.kind !== 'character' && place.kind !== 'fight') {
      await router.push({ name: 'roster' })
      await campaign.open(place.campaignId)
    }
    await router.push(routeTo(place, field))
  }

  const homeOf = ({ campaignId }: Place): string =>
    campaignId === campaign.id ? '' : say(data.get('campaign', campaignId)?.name ?? '')
  return { homeOf, open, routeTo }
}
