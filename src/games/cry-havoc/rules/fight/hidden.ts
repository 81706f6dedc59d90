import type { Hiding } from '@/core/game/game'
import type { Rules } from '@/games/cry-havoc/rules/ruleset'
import { MoveBuilder } from './move-builder'
import { playingSide, type HavocFighter, type HavocFight } from './state'
import { passTurn } from './turns'

export function forgetHidden(shown: HavocFight, { whole, gone, campaign }: Hiding<Rules>): HavocFight {
  const stays = (id: string): boolean => !gone.has(id)
  const known = (id: string | null): string | null => (id !== null && stays(id) ? id : null)
  const forgetful = ({ status, ...figure }: HavocFighter): HavocFighter => ({
    ...figure,
    status: {
      ...status,
      felledBy: known(status.felledBy),
      loaderId: known(status.loaderId),
      masterId: known(status.masterId),
      clingsTo: known(status.clingsTo),
      guardIds: status.guardIds.filter(stays),
      dive: status.dive && stays(status.dive.targetId) ? status.dive : null,
    },
  })
  const { played, sideId, duel, duelWinners, duelRefusers, owed } = shown.flow
  const fight: HavocFight = {
    ...shown,
    fighters: shown.fighters.map(forgetful),
    opening: shown.opening.map(forgetful),
    flow: {
      played: played.filter(stays),
      sideId: known(sideId),
      duel: duel?.every(stays) ? duel : null,
      duelWinners: duelWinners.filter(stays),
      duelRefusers: duelRefusers.filter(stays),
      owed: owed
        .map((it) => ({ ...it, ids: it.ids.filter(stays) }))
        .filter(({ causeId, ids }) => stays(causeId) && ids.length > 0),
    },
  }
  const playing = playingSide(whole as HavocFight)
  const isHiddenTurn = fight.phase === 'running' && !fight.fighters.some((it) => it.sideId === playing)
  if (!isHiddenTurn || fight.fighters.length === 0) return fight
  const builder = new MoveBuilder({ fight, rules: campaign.ruleset })
  passTurn(builder)
  return builder.fight
}
