import { withFighter } from '@/core/fight/fight'
import { fighterOf, fightReport, withStatus } from '@/core/fight/fighters'
import { event } from '@/core/dice/log'
import { msg, type Label } from '@/core/i18n/message'
import { armsNeeded } from '@/games/halo/rules/attacks'
import { changeItem } from '@/games/halo/rules/build'
import type { Outcome } from '@/games/halo/rules/health'
import { itemsOfKind } from '@/games/halo/rules/items'
import { withoutStatus } from '@/games/halo/rules/play/conditions'
import { reload } from '@/games/halo/rules/play/firing'
import type { Item } from '@/games/halo/rules/sheet'
import { spend, type Action } from './budget'
import { disengage, engage } from './melee'
import type { HaloFight, HaloMove, Status } from './state'

type Weapon = Item<'weapon'>
const HANDS = 2

/** Spends an action, on something that changes the figure's sheet or that only the table keeps track of. */
export function act(
  fight: HaloFight,
  id: string,
  action: Action | 'free',
  title: Label,
  outcome?: Outcome,
): HaloMove {
  const spent = action === 'free' ? fight : spend(fight, id, action)
  return {
    fight: outcome ? withFighter(spent, id, { sheet: outcome.sheet }) : spent,
    reports: [fightReport([fighterOf(fight, id)], title, outcome?.events)],
  }
}

export function reloadWeapon(fight: HaloFight, id: string, weapon: Weapon): HaloMove {
  const title = msg('halo.tracker.reloads', { weapon: weapon.entry.name })
  return act(fight, id, 'misc', title, reload(fighterOf(fight, id).sheet, weapon))
}

/** Takes a weapon in hand, and puts away any that there is no hand left for (H107). */
export function drawWeapon(fight: HaloFight, id: string, weapon: Weapon): HaloMove {
  let { sheet } = fighterOf(fight, id)
  let hands = armsNeeded(weapon.entry)
  for (const { uid, place, entry } of itemsOfKind(sheet, 'weapon')) {
    if (uid === weapon.uid || place !== 'equipped' || entry.category === 'thrown') continue
    if (hands + armsNeeded(entry) > HANDS) sheet = changeItem(sheet, uid, { place: 'carried' })
    else hands += armsNeeded(entry)
  }
  sheet = changeItem(sheet, weapon.uid, { place: 'equipped' })
  return act(fight, id, 'misc', msg('halo.tracker.draws', { weapon: weapon.entry.name }), {
    sheet,
    events: [],
  })
}

export function installWeapon(fight: HaloFight, id: string, weapon: Weapon): HaloMove {
  const sheet = changeItem(fighterOf(fight, id).sheet, weapon.uid, { place: 'equipped' })
  const title = msg('halo.tracker.installs', { weapon: weapon.entry.name })
  const events = [event(msg('halo.tracker.event.arc'), 'book:I.5.1')]
  return act(withStatus(fight, id, { installed: weapon.uid }), id, 'prolonged', title, { sheet, events })
}

/** What getting rid of each condition takes (H108). */
export const REMEDIES = { prone: 'misc', burning: 'prolonged' } as const

export function shakeOff(fight: HaloFight, id: string, status: keyof typeof REMEDIES): HaloMove {
  const sheet = withoutStatus(fighterOf(fight, id).sheet, status)
  return act(fight, id, REMEDIES[status], msg(`halo.tracker.remedy.${status}`), { sheet, events: [] })
}

export function joinMelee(fight: HaloFight, id: string, enemyId: string): HaloMove {
  const enemy = fighterOf(fight, enemyId)
  const title = msg('halo.tracker.engages', { name: enemy.name })
  return { fight: engage(fight, id, enemyId), reports: [fightReport([fighterOf(fight, id), enemy], title)] }
}

/** Surrendering or leaving the field costs no action; null takes up the fight again (H110). */
export function withdraw(fight: HaloFight, ids: readonly string[], withdrawn: Status['withdrawn']): HaloMove {
  const title = msg(`halo.tracker.${withdrawn ?? 'backInFight'}`)
  const after = ids.reduce(
    (so, id) => withStatus(withdrawn ? disengage(so, id) : so, id, { withdrawn }),
    fight,
  )
  return { fight: after, reports: ids.map((id) => fightReport([fighterOf(fight, id)], title)) }
}
