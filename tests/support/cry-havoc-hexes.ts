import { centreOfHex, hexAt } from '@/core/map/grid'
import { withPlace } from '@/core/map/placement'
import { meleeOf } from '@/games/cry-havoc/rules/fight/engagement'
import { fieldOf } from '@/games/cry-havoc/rules/fight/map/field'
import { planMeleeOnMap, readMelee } from '@/games/cry-havoc/rules/fight/map/melee'
import { planOrderOnMap, readOrder } from '@/games/cry-havoc/rules/fight/map/orders'
import { routeTo } from '@/games/cry-havoc/rules/fight/map/route'
import { planShotOnMap, readShot } from '@/games/cry-havoc/rules/fight/map/shooting'
import { shotOf } from '@/games/cry-havoc/rules/fight/shot'
import { cell } from '@/games/cry-havoc/rules/maps/on-hexes'
import { Table } from './cry-havoc-fight'
import { figure } from './cry-havoc-figures'
import { mapOf, placed } from './maps'

/** Figures stand at `[column, row, facing]`. Odd rows are half a hex to the right. */
export class Hexes extends Table {
  constructor(red, blue, places, features = []) {
    super(red, blue)
    const map = mapOf(features, { game: 'cry-havoc', width: 60, height: 20, grid: { kind: 'hex', size: 1 } })
    this.fight = placed(this.fight, map, {})
    for (const [name, place] of Object.entries(places)) this.put(name, ...place)
  }

  put(name, column, row, facing = 0) {
    this.fight = withPlace(this.fight, this.get(name).id, { ...centreOfHex(cell(column, row), 1), facing })
    return this
  }
  where(name) {
    const { q, r } = hexAt(this.get(name).place, 1)
    return [q + Math.floor(r / 2), r]
  }
  route(name, column, row) {
    const field = fieldOf(this)
    return routeTo(field, field.placed(this.get(name)), cell(column, row))
  }
  go = (name, column, row, dice = []) => this.play(this.route(name, column, row).plan, dice)
  stated = (attackers, defenders, { support = '', ...rest } = {}) =>
    meleeOf(this.ids(attackers), this.ids(defenders), { supportIds: this.ids(support), ...rest })
  strike = (attackers, defenders, rest = {}, waived = []) =>
    this.timed(planMeleeOnMap(this, this.stated(attackers, defenders, rest), waived))
  ticks = (attackers, defenders, rest = {}) => idsIn(readMelee(this, this.stated(attackers, defenders, rest)))
  fire = (shooter, target, rest = {}, waived = []) =>
    planShotOnMap(this, shotOf(shooter, target, rest), waived)
  aim = (shooter, target) => idsIn(readShot(this, shotOf(shooter, target)))
  told = (actors, targets) => ({ actorIds: this.ids(actors), targetIds: this.ids(targets) })
  bid = (id, actors, targets = '') => this.timed(planOrderOnMap(this, id, this.told(actors, targets)))
  facts = (id, actors, targets = '') => idsIn(readOrder(this, id, this.told(actors, targets)))
}
const idsIn = ({ found }) => found.map(({ id }) => id)

export const walker = figure('raider', { movement: 8 })
export const duel = (red, places, features = [], blue = walker) =>
  new Hexes({ a: red }, { b: blue }, places, features)
