// The distances of a morale test.
import { event, type RuleEvent } from '@/core/dice/log'
import { areEnemies } from '@/core/fight/fighters'
import { msg } from '@/core/i18n/message'
import { minBy } from 'es-toolkit/array'
import { isArmor, isFighting, isSteady } from '@/games/skirmish/rules/fight/figures'
import type { SkirmishFight, SkirmishFighter } from '@/games/skirmish/rules/fight/state'
import { around, baseOf, enemiesOf, type Neighbour } from './measure'
import { isInSight } from './obstacles'

/** In centimetres, as printed. */
const REACH = { enemyClose: 30, armorClose: 50, nearArmor: 20, leader: 20 }

export interface Surroundings {
  enemyClose: boolean
  armorClose: boolean
  nearArmor: string[]
  leaderless: string[]
  facts: RuleEvent[]
}

/** What the map says of a group. An enemy is identified if it is in sight, and a hidden one counts for nothing. */
export function surroundingsOf(fight: SkirmishFight, members: readonly SkirmishFighter[]): Surroundings {
  const placed = members.filter(isFighting).flatMap((member) => {
    const base = baseOf(fight, member)
    if (!base) return []
    const enemies = around(fight, base, enemiesOf(fight, member)).filter(({ fighter }) => !fighter.hidden)
    const leaders = fight.fighters.filter(
      (it) => it.sheet.profile.entry.rank !== 'private' && isSteady(it) && !areEnemies(fight, member, it),
    )
    return {
      member,
      enemyClose: enemies.find((it) => it.gap <= REACH.enemyClose && isInSight(fight, base, it.base)),
      armorClose: enemies.find((it) => it.gap <= REACH.armorClose && isArmor(it.fighter)),
      // Of a leader who is not on the map, only the table can say that he is far.
      isLed:
        leaders.some((it) => !baseOf(fight, it)) ||
        around(fight, base, leaders).some(({ gap }) => gap <= REACH.leader),
    }
  })
  function nearest(reason: 'enemyClose' | 'armorClose'): RuleEvent[] {
    const pairs = placed.flatMap(({ member, [reason]: enemy }) => (enemy ? { ...enemy, member } : []))
    const pair = minBy(pairs, ({ gap }: Neighbour) => gap)
    if (!pair) return []
    const figures = { enemy: pair.fighter.name, name: pair.member.name, cm: pair.gap }
    return [event(msg(`skirmish.map.${reason}`, figures), 'book:Moral')]
  }
  const [enemy, armor] = [nearest('enemyClose'), nearest('armorClose')]
  return {
    enemyClose: enemy.length > 0,
    armorClose: armor.length > 0,
    nearArmor: placed
      .filter(({ armorClose }) => armorClose && armorClose.gap <= REACH.nearArmor)
      .map(({ member }) => member.id),
    leaderless: placed.filter(({ isLed }) => !isLed).map(({ member }) => member.id),
    facts: [...enemy, ...armor],
  }
}
