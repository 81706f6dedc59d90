import type { Hiding } from '@/core/game/game'
import { findFighter } from '@/core/fight/fighters'
import { msg } from '@/core/i18n/message'
import type { SkirmishFight, SkirmishFighter } from './state'

/** A phase has no turn to pass on: those who have yet to act are simply fewer. */
export function forgetHidden(fight: SkirmishFight, { whole, gone }: Hiding): SkirmishFight {
  const known = (id: string | null): string | null => (id !== null && gone.has(id) ? null : id)
  const forgetful = ({ status, ...fighter }: SkirmishFighter): SkirmishFighter => ({
    ...fighter,
    status: { ...status, shotAt: known(status.shotAt), rangedOn: known(status.rangedOn) },
  })
  const { contacts, blasts } = fight.flow
  return {
    ...fight,
    fighters: fight.fighters.map(forgetful),
    opening: fight.opening.map(forgetful),
    flow: {
      ...fight.flow,
      contacts: contacts.filter((pair) => pair.every(known)),
      blasts: blasts.map((it) => {
        if (known(it.struckId) === it.struckId) return it
        // A vehicle that blows up gives its name to the blast.
        const isNamed = it.name === findFighter(whole, it.struckId)?.name
        return { ...it, struckId: null, name: isNamed ? msg('skirmish.blast.own') : it.name }
      }),
    },
  }
}
