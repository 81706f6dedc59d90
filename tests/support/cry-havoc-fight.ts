import { loadGameMessages, translatorFor } from '@/locales/translator'
import { addFighters, newFight } from '@/core/fight/setup'
import { replay } from '@/core/dice/step'
import { carryOut } from '@/core/action/plan'
import { meleeOf } from '@/games/cry-havoc/rules/fight/engagement'
import { planMelee } from '@/games/cry-havoc/rules/fight/melee'
import { planOrder } from '@/games/cry-havoc/rules/fight/orders'
import { planEndTurn } from '@/games/cry-havoc/rules/fight/end-turn'
import { planShot, shotOf } from '@/games/cry-havoc/rules/fight/shot'
import { fightRules, type HavocFight } from '@/games/cry-havoc/rules/fight/state'
import { planByHand, planStart } from '@/games/cry-havoc/rules/fight/turns'
import { planVolley } from '@/games/cry-havoc/rules/fight/volley'
import { figure, rules as usualRules } from './cry-havoc-figures'

const TURN_RULES = /\.(outOfTurn|hasAttacked|hasShot)$/
const PLAIN_VOLLEY = { hexes: null, range: 'medium', ticks: [], extra: 0, hits: null }

await loadGameMessages('cry-havoc')
export const { say } = translatorFor('en')

/** `many('a', 2, 'archer')` is `{ a1: 'archer', a2: 'archer' }`. */
export const many = (stem, count, sheet) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${stem}${index + 1}`, sheet]))

/** A started fight, red to play. Each side maps names to a profile's id or a sheet. Lists of names are "a b c". */
export class Table {
  fight: HavocFight
  /** What the last action logged. */
  said = ''
  /** Unless this is set, figures act whenever they like, and as often. */
  keepsTurns = false

  constructor(
    red,
    blue,
    public rules = usualRules,
  ) {
    const sides = ['red', 'blue'].map((id) => ({ id, name: id, friendly: false }))
    let fight = newFight(
      { game: 'cry-havoc', campaignId: 'c', missionId: null, name: 'f', seed: 1, sides },
      fightRules,
    )
    for (const [side, figures] of Object.entries({ red, blue })) {
      for (const [name, sheet] of Object.entries(figures)) {
        const recruit = { name, sheet: typeof sheet === 'string' ? figure(sheet) : sheet }
        fight = addFighters(fight, side, [recruit], fightRules, () => name)
      }
    }
    this.fight = planStart({ fight, rules }, 'en').play().fight
  }

  get = (name) => this.fight.fighters.find((it) => it.name === name.replace('_', ' '))!
  ids = (names = '') => names.split(' ').flatMap((name) => (name ? this.get(name).id : []))
  status = (name) => this.get(name).status
  state = (name) => this.get(name).sheet.state
  owed = () => this.fight.flow.owed.map(({ kind, ids }) => [kind, ids.length])

  timed = (plan) =>
    this.keepsTurns ? plan : { ...plan, unmet: plan.unmet.filter(({ key }) => !TURN_RULES.test(key)) }
  melee = (attackers, defenders, { support = '', ...rest } = {}) =>
    this.timed(
      planMelee(
        this,
        meleeOf(this.ids(attackers), this.ids(defenders), { supportIds: this.ids(support), ...rest }),
      ),
    )
  shot = (shooter, target, rest = {}) => this.timed(planShot(this, shotOf(shooter, target, rest)))
  volley = (company, targets, rest = {}) =>
    this.timed(
      planVolley(this, {
        ...PLAIN_VOLLEY,
        companyIds: this.ids(company),
        targetIds: this.ids(targets),
        ...rest,
      }),
    )
  order = (id, actors, targets = '', rest = {}) =>
    this.timed(planOrder(this, id, { actorIds: this.ids(actors), targetIds: this.ids(targets), ...rest }))

  take({ fight, reports }) {
    this.fight = fight
    this.said = reports.flatMap(({ events }) => events.map(({ message }) => say(message))).join(' ')
    return this
  }

  /** Fails unless the action takes exactly these dice. */
  play(plan, dice: number[] = [], overruled = false) {
    const progress = replay(carryOut(plan, this.fight, overruled), dice)
    if (!progress.done) throw new Error(`It wants a die: ${say(progress.need.purpose)}`)
    if (dice.length > 0 && replay(carryOut(plan, this.fight, overruled), dice.slice(0, -1)).done)
      throw new Error('A die is left over')
    return this.take(progress.result)
  }

  do = (id, actors, targets = '', rest = {}, dice: number[] = []) =>
    this.play(this.order(id, actors, targets, rest), dice)
  set = (names, status, state = {}) => this.play(planByHand(this, this.ids(names), 'set', status, state))
  endTurn = () => this.play(planEndTurn(this))
  nextRound = () => this.endTurn().endTurn()
}

export const values = (plan) => plan.numbers.map(({ value }) => value)
export const unmet = (plan) => plan.unmet.map(say).join(' ')
export const odds = (plan) =>
  Object.fromEntries(plan.odds.map(({ label, chance }) => [say(label), +chance.toFixed(6)]))
