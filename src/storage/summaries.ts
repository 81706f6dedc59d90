import { APP_VERSION } from '@/formats/app-version'
import { hashOf } from '@/rules/core/hash'
import type { Ruleset } from '@/rules/core/pack'
import type { Campaign, Character } from '@/rules/core/records'
import { loadedGame } from '@/rules/games'
import type { Summary } from './database'

const stamps = new WeakMap<Ruleset, string>()

export function stampOf({ ruleset }: Campaign): string {
  const stamp = stamps.get(ruleset) ?? `${APP_VERSION}/${hashOf(ruleset)}`
  stamps.set(ruleset, stamp)
  return stamp
}

export function summarize(id: string, character: Character, campaign: Campaign): Summary {
  const { campaignId, name, player, portraitId } = character
  const glance = loadedGame(character.game).glance(character.sheet, campaign.ruleset)
  return { id, campaignId, name, player, portraitId, ...glance, stamp: stampOf(campaign) }
}
