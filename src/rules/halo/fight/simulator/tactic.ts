import { withFighter } from '@/rules/core/fight'
import { isMessage, type Label, type MessageKey } from '@/rules/core/message'
import { run, type Dice } from '@/rules/core/step'
import { drawWeapon, installWeapon, reloadWeapon } from '@/rules/halo/fight/actions'
import { isMelee, weaponOf, type Attack } from '@/rules/halo/fight/attack/attack'
import { attackObstacles } from '@/rules/halo/fight/attack/exchange'
import { resolveAttack } from '@/rules/halo/fight/attack/resolve'
import { actionObstacles, spendAttack, weaponObstacles, type Action } from '@/rules/halo/fight/budget'
import { areEnemies, fighterOf, findFighter, isFighting } from '@/rules/halo/fight/figures'
import { areEngaged, engage, isEngaged, owedCounters } from '@/rules/halo/fight/melee'
import type { Arena, HaloFight, HaloFighter } from '@/rules/halo/fight/state'
import { reloadObstacles } from '@/rules/halo/play/firing'
import type { Build, Item } from '@/rules/halo/sheet'
import { preferencesIn } from './preferences'

const only = (obstacles: Label[], key: MessageKey): boolean =>
  obstacles.every((it) => isMessage(it) && it.key === key)

/**
 * How every figure plays (H141). It only chooses: what an action costs and what it does come from the tracker's
 * rules and from the attack resolver. The simulator's `tactic` message says the same in words.
 */
export class Tactic {
  private readonly preferences
  private readonly builds = new Map<string, Build>()

  constructor(
    start: HaloFight,
    private readonly arena: Arena,
  ) {
    this.preferences = preferencesIn(start, arena)
  }

  /** One figure's turn, with the counter-actions that it draws. */
  playTurn(start: HaloFight, id: string, dice: Dice): HaloFight {
    let fight = start
    for (let next = this.act(fight, id, dice); next; next = this.act(fight, id, dice)) fight = next
    return fight
  }

  private may(fight: HaloFight, id: string, action: Action): boolean {
    return actionObstacles(fight, id, action, this.arena.rules).length === 0
  }

  /** The fight after one more action; null once the figure has nothing useful left. */
  private act(fight: HaloFight, id: string, dice: Dice): HaloFight | null {
    if (!this.may(fight, id, 'attack')) return null
    const { rules } = this.arena
    const fighter = fighterOf(fight, id)
    const engaged = isEngaged(fight, id, rules)
    const target = this.targetOf(fight, fighter, engaged, dice)
    if (!target) return null
    let isCooling = false
    for (const attack of this.preferences(fighter, target, engaged)) {
      const weapon = weaponOf(fighter.sheet, attack)
      const obstacles = attackObstacles({ sheet: fighter.sheet, rules }, attack)
      if (obstacles.length > 0) {
        isCooling ||= only(obstacles, 'halo.obstacle.overheated')
        const canReload = weapon && only(obstacles, 'halo.obstacle.rounds')
        if (!canReload || reloadObstacles(fighter.sheet, weapon).length > 0) continue
      }
      if (isMelee(weapon) && !engaged && isCooling) return null
      if (weapon && weaponObstacles(fighter, weapon).length > 0) return this.ready(fight, fighter, weapon)
      if (weapon && obstacles.length > 0)
        return this.may(fight, id, 'misc') ? reloadWeapon(fight, id, weapon).fight : null
      if (isMelee(weapon) && !engaged) return this.charge(fight, fighter, target)
      return this.counter(this.strike(fight, fighter, attack, target, dice), dice)
    }
    return null
  }

  /** The same enemy until it falls, then one drawn among those that can be harmed. */
  private targetOf(
    fight: HaloFight,
    fighter: HaloFighter,
    engaged: boolean,
    dice: Dice,
  ): HaloFighter | undefined {
    const suits = (other: HaloFighter): boolean =>
      areEnemies(fight, fighter, other) &&
      isFighting(other, this.arena.rules) &&
      (!engaged || areEngaged(fight, fighter.id, other.id)) &&
      this.preferences(fighter, other, engaged).length > 0
    const last = fighter.status.last && findFighter(fight, fighter.status.last.targetId)
    if (last && suits(last)) return last
    const enemies = fight.fighters.filter(suits)
    return enemies[enemies.length > 1 ? dice(enemies.length) - 1 : 0]
  }

  /** Takes a weapon in hand, or sets it up. */
  private ready(fight: HaloFight, { id }: HaloFighter, weapon: Item<'weapon'>): HaloFight | null {
    const isFixed = weapon.entry.category === 'fixed' && weapon.place === 'equipped'
    if (!this.may(fight, id, isFixed ? 'prolonged' : 'misc')) return null
    const next = (isFixed ? installWeapon : drawWeapon)(fight, id, weapon).fight
    // Derived figures are kept per build, so the same grip must give the same build in every fight.
    const { build, state } = fighterOf(next, id).sheet
    const grip = `${id} ${build.items.map(({ place }) => place).join()}`
    const known = this.builds.get(grip) ?? build
    this.builds.set(grip, known)
    return withFighter(next, id, { sheet: { build: known, state } })
  }

  /** With no distances to go by, closing in takes what is left of the turn. */
  private charge(fight: HaloFight, { id }: HaloFighter, target: HaloFighter): HaloFight | null {
    if (!this.may(fight, id, 'halfMove')) return null
    const engaged = engage(fight, id, target.id)
    return { ...engaged, flow: { ...engaged.flow, current: fight.flow.current.filter((it) => it !== id) } }
  }

  private strike(
    fight: HaloFight,
    fighter: HaloFighter,
    chosen: Attack,
    target: HaloFighter,
    dice: Dice,
  ): HaloFight {
    const engaged = areEngaged(fight, fighter.id, target.id)
    const intoMelee = !engaged && isEngaged(fight, target.id, this.arena.rules)
    const attack: Attack = intoMelee ? { ...chosen, circumstances: ['intoMelee'] } : chosen
    const { cover, aware } = target.status
    const facing = { sheet: target.sheet, hero: target.hero, cover, aware, engaged }
    const result = run(resolveAttack(fighter.sheet, attack, [facing], this.arena), dice)
    const spent = spendAttack(fight, fighter.id, target.id)
    const last = { weaponUid: attack.weaponUid, mode: attack.mode, targetId: target.id }
    const fighters = spent.fighters.map((it) => {
      if (it.id === fighter.id) return { ...it, sheet: result.attacker, status: { ...it.status, last } }
      return it.id === target.id ? { ...it, sheet: result.targets[0] ?? it.sheet } : it
    })
    return { ...spent, fighters }
  }

  /** A defender strikes back with the best of what it holds (I.4.6). */
  private counter(fight: HaloFight, dice: Dice): HaloFight {
    const { rules } = this.arena
    const owed = owedCounters(fight, rules).at(-1)
    if (!owed) return fight
    const [defender, attacker] = [fighterOf(fight, owed.defenderId), fighterOf(fight, owed.attackerId)]
    const attack = this.preferences(defender, attacker, true).find((it) => {
      const weapon = weaponOf(defender.sheet, it)
      if (weapon && weaponObstacles(defender, weapon).length > 0) return false
      return attackObstacles({ sheet: defender.sheet, rules }, it).length === 0
    })
    return attack ? this.strike(fight, defender, attack, attacker, dice) : fight
  }
}
