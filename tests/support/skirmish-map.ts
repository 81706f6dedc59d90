import { sighted } from '@/games/skirmish/rules/fight/map/line-of-fire'
import { planAttack } from '@/games/skirmish/rules/fight/resolve'
import { box, feature, mapOf, placed } from '@tests/support/maps'
import { rules, say, soldier, table } from '@tests/support/skirmish-fight'

// A soldier's base is 2.5 cm across, and a large vehicle's 8.
export const on = (phase, figures, places, ...features) =>
  placed(table(phase, ...figures), mapOf(features, { game: 'skirmish', width: 150, height: 80 }), places)
export const obstacle = (x, height, material = 'sandbags') =>
  feature('cover', [x, 0, x, 80], { strength: 1, height, material })
export const ground = (going, ...corners) => feature('ground', box(...corners), { going })

export const seen = (fight, weaponUid = 'rifle', stated = {}, targetId = 'b') =>
  sighted(fight, { attackerId: 'a', targetId, weaponUid }, rules, stated)
export const planOf = (fight, ...rest) => planAttack(fight, seen(fight, ...rest).attack, rules)
export const unmet = (plan) => plan.unmet.map((it) => say(it))
export const duel = (x, ...features) =>
  on('firstFire', [soldier('a'), soldier('b')], { a: [10, 40], b: [x, 40] }, ...features)
