import { areEnemies } from '@/core/fight/fighters'
import { hashOf } from '@/core/data/hash'
import { everyAbility, ofKind } from '@/games/halo/rules/abilities/held'
import { timesLeft } from '@/games/halo/rules/fight/budget'
import {
  TURN_ACTIONS,
  type Arena,
  type HaloFight,
  type HaloFighter,
  type Status,
  type TurnAction,
} from '@/games/halo/rules/fight/state'
import { setShieldPoints } from '@/games/halo/rules/health'
import type { Cover } from '@/games/halo/rules/play/blow'
import { conditionNamed } from '@/games/halo/rules/play/conditions'
import type { Sheet } from '@/games/halo/rules/sheet'
import { Body, fullyLoaded, type Harm } from './body'
import { Form } from './form'
import { Kit } from './kit'
import { Memory } from './memory'
import { optionsOf, ranked, type Option } from './options'
import { isFriendly } from '@/simulator/rules/camps'

/** The actions taken so far in a turn, and what the tracker's budget still allows after them. */
export class Budget {
  /** By action and situation: in melee or not, and with how many actions lost and gained. */
  private readonly next: (Budget | null | undefined)[] = []

  constructor(private readonly done: readonly TurnAction[]) {}

  /** Null if the action is not allowed. */
  after(action: TurnAction, engaged: boolean, lost: number, extra: number): Budget | null {
    const { done } = this
    const slot = (extra * 4 + lost * 2 + Number(engaged)) * TURN_ACTIONS.length + TURN_ACTIONS.indexOf(action)
    let next = this.next[slot]
    if (next === undefined) {
      next = timesLeft({ done, engaged, lost, extra }, action) > 0 ? new Budget([...done, action]) : null
      this.next[slot] = next
    }
    return next
  }
}

/** What figures that start alike have in common. */
class Model {
  readonly body: Body
  readonly form: Form
  readonly kit: Kit
  private readonly options: Option[]
  private readonly rankings: (Option[] | undefined)[] = []

  constructor(
    fight: HaloFight,
    private readonly fighter: HaloFighter,
    private readonly number: number,
    private readonly memory: Memory,
  ) {
    this.body = Body.of(fighter, memory)
    this.form = Form.of(fighter.sheet, memory)
    this.kit = Kit.of(fight, fighter, memory)
    this.options = optionsOf(fighter.sheet)
  }

  /** Ranked once, between the two as they started: with the target's shield up or down, in melee or not. */
  optionsAgainst({ model, body }: SimulatedFighter, engaged: boolean): readonly Option[] {
    const slot = model.number * 4 + (body.shielded ? 2 : 0) + (engaged ? 1 : 0)
    return (this.rankings[slot] ??= this.rank(model.fighter, body.shielded, engaged))
  }

  private rank({ sheet: whole, hero, status }: HaloFighter, shielded: boolean, engaged: boolean): Option[] {
    const { arena } = this.memory
    const sheet = shielded ? whole : setShieldPoints({ sheet: whole, rules: arena.rules }, 0)
    const target = { sheet, hero, cover: status.cover, aware: true, engaged }
    return ranked(fullyLoaded(this.fighter.sheet), this.options, target, arena)
  }
}

/** A fighter during one simulated fight. It changes in place; the tracker's rules can read it as any fighter. */
export class SimulatedFighter implements HaloFighter {
  readonly id: string
  readonly sideId: string
  readonly name: string
  readonly characterId = null
  readonly portraitId = null
  readonly hero: boolean
  readonly hidden = false
  readonly groupId: string | null
  readonly cover: Cover
  enemies: SimulatedFighter[] = []

  status: Status
  sheet: Sheet
  body: Body
  form: Form
  kit: Kit
  fighting = false
  aware = true
  surprised = false
  target: SimulatedFighter | undefined = undefined
  /** The same list for all who are in one melee. */
  melee: readonly string[] | undefined = undefined

  constructor(
    private readonly fighter: HaloFighter,
    readonly model: Model,
    readonly friendly: boolean,
  ) {
    this.id = fighter.id
    this.sideId = fighter.sideId
    this.name = fighter.name
    this.hero = fighter.hero
    this.groupId = fighter.groupId
    this.status = fighter.status
    this.cover = fighter.status.cover
    this.sheet = fighter.sheet
    this.body = model.body
    this.form = model.form
    this.kit = model.kit
  }

  /** Back to how it stood before the first die. */
  reset(): void {
    const { model } = this
    const { status } = this.fighter
    this.status = status
    this.form = model.form
    this.kit = model.kit
    this.become(model.body)
    this.surprised = status.surprised
    this.aware = status.aware
    this.target = status.last ? this.enemies.find(({ id }) => id === status.last?.targetId) : undefined
  }

  take(harm: Harm): void {
    this.form = this.form.after(harm)
    this.become(harm.body)
  }

  private become(body: Body): void {
    this.body = body
    this.sheet = body.sheet
    this.fighting = body.conscious && this.status.withdrawn === null
  }
}

/** A fight's figures in its own order, and what is remembered of them. */
export interface Cast {
  figures: SimulatedFighter[]
  memory: Memory
}

export function castOf(fight: HaloFight, arena: Arena): Cast {
  const inflicts = ofKind(
    fight.fighters.flatMap(({ sheet }) => everyAbility(sheet)),
    'inflict',
  )
  const memory = new Memory(
    arena,
    inflicts.map(({ ability }) => conditionNamed(arena.catalogue, ability.condition)),
    inflicts.some(({ ability }) => ability.resist),
  )
  const models = new Map<string, Model>()
  const figures = fight.fighters.map((fighter) => {
    const { sheet, hero, status } = fighter
    const key = hashOf([sheet, hero, status.cover, status.installed])
    const model = memory.once(models, key, () => new Model(fight, fighter, models.size, memory))
    return new SimulatedFighter(fighter, model, isFriendly(fight, fighter))
  })
  for (const figure of figures) figure.enemies = figures.filter((other) => areEnemies(fight, figure, other))
  return { figures, memory }
}
