import { run } from '@/core/dice/step'
import { attacksWith, inTheOpen, weaponOf } from '@/games/halo/rules/fight/attack/attack'
import { lostTo, resolveAttack } from '@/games/halo/rules/fight/attack/resolve'
import { shieldPoints } from '@/games/halo/rules/pools'
import { arenaOf } from './fight'
import { armor, item, scriptedDice, starter } from './halo'
import { fighter } from './play'

/** Dexterity and Force bonuses of 4, with these weapons in hand: starter ids, or entries. */
export function armed(...weapons) {
  const items = weapons.map((it) => item(typeof it === 'string' ? starter(it) : it, { quantity: 3 }))
  return fighter({ dexterity: 47, strength: 42 }, { items }).sheet
}

/** The book's unggoy: armour 6 and bonuses of 3, so AC 9, touch 3 and soak 9. It has 100 PV unless told otherwise. */
export function unggoy({ items = [], ...details } = {}) {
  return fighter({}, { items: [starter('unggoy-combat-armor'), ...items], ...details }).sheet
}

/** The book's lekgolo: heavy armour 10 and an Endurance bonus of 6, so AC 12, touch 2 and soak 16. */
export function lekgolo(bonus = 10) {
  return fighter({ endurance: 65 }, { items: [armor('heavy', bonus)], traits: ['massive'] }).sheet
}

/** The plainest attack with a sheet's first weapon. */
export function plainAttack(sheet) {
  return attacksWith(weaponOf(sheet, { weaponUid: sheet.build.items[0]?.uid ?? null }))[0]
}

/** One attack with exactly these dice, summed up for its first strike. */
export function attackWith(attacker, sheet, faces, { attack = {}, target = {}, amend, arena: changes } = {}) {
  const arena = arenaOf(changes)
  const targets = [{ ...inTheOpen(sheet), ...target }]
  const step = resolveAttack(
    attacker,
    { ...plainAttack(attacker), ...attack },
    targets,
    arena,
    amend && (() => amend),
  )
  const dice = scriptedDice(...faces)
  let rolls = 0
  const result = run(step, (sides) => (rolls++, dice(sides)))
  if (rolls !== faces.length) throw new Error(`${rolls} dice were rolled, not ${faces.length}`)
  const [after] = result.targets
  const [{ verdict, exchange }] = result.strikes
  return {
    ...after.state,
    result,
    after,
    verdict,
    bonus: exchange.check.value,
    armorClass: exchange.defence.value,
    lost: lostTo({ before: sheet, after }, arena),
    shield: shieldPoints({ sheet: after, rules: arena.rules }).current,
  }
}
