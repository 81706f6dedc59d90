import { partition } from 'es-toolkit/array'
import { isAllowed } from '@/core/action/plan'
import { abilitiesOf, extraOf, ofKind } from '@/games/halo/rules/abilities/held'
import { planMove } from '@/games/halo/rules/fight/turn-plans'
import type { Attack, Target } from '@/games/halo/rules/fight/attack/attack'
import { attackUnmet, exchangeOf, type Exchange } from '@/games/halo/rules/fight/attack/exchange'
import { canDamage, hasAftermath } from '@/games/halo/rules/fight/attack/resolve'
import { actionsLost, LIMBS } from '@/games/halo/rules/handicaps'
import type { Cover } from '@/games/halo/rules/play/blow'
import { withState, type Handicap, type Sheet, type State } from '@/games/halo/rules/sheet'
import {
  fullyLoaded,
  keyOfConditions,
  keyOfHandicaps,
  knownBlow,
  woundsCount,
  type Body,
  type Harm,
  type KnownBlow,
} from './body'
import type { Kit } from './kit'
import type { Memory } from './memory'
import type { Option } from './options'

/** How a target stands to its attacker: at a distance, in melee with it, or in melee with somebody else. */
export type Range = 'apart' | 'engaged' | 'intoMelee'

export interface Mark {
  body: Body
  hero: boolean
  cover: Cover
  aware: boolean
}

/** What each shot reads of an exchange, kept in one place. */
export interface Shot extends KnownBlow, Pick<Exchange, 'hitsFrom' | 'sticksFrom' | 'second'> {
  missMatters: boolean
}

/** What is known of a form's attacks, by option. */
interface Attacks {
  allowed: (boolean | undefined)[]
  shots: ((Shot | undefined)[] | undefined)[]
}

/** What the forms of one figure share. */
interface Known {
  forms: Map<string, Form>
  attacks: Map<string, Attacks>
  shots: Map<string, Shot>
}

const isOnLeg = ({ part }: Handicap): boolean => LIMBS[part] === 'leg'

const HURT_LEG = { part: 'leftLeg', severity: 'light' } as const

function keyOfForm(state: Pick<State, 'handicaps' | 'conditions' | 'hitPointsLost'>): string {
  return `${keyOfHandicaps(state.handicaps)} ${keyOfConditions(state.conditions)} ${state.hitPointsLost}`
}

/** The part of a sheet that decides how well it attacks: handicaps, conditions, and a first wound. */
export class Form {
  readonly actionsLost: number
  private readonly next: (Form | undefined)[] = []
  private readonly allowed: Attacks['allowed']
  private readonly shots: Attacks['shots']
  private readonly hasExtras: boolean
  private readonly charges = new Map<Kit, boolean>()

  private constructor(
    readonly sheet: Sheet,
    private readonly memory: Memory,
    private readonly known: Known,
  ) {
    this.actionsLost = actionsLost(sheet)
    this.hasExtras = ofKind(abilitiesOf(sheet), 'extra').length > 0
    const { handicaps, conditions, hitPointsLost } = sheet.state
    // It attacks as well on a hurt leg.
    const key = keyOfForm({ handicaps: handicaps.filter((it) => !isOnLeg(it)), conditions, hitPointsLost })
    const { allowed, shots } = memory.once(known.attacks, key, (): Attacks => ({ allowed: [], shots: [] }))
    this.allowed = allowed
    this.shots = shots
  }

  static of(sheet: Sheet, memory: Memory): Form {
    return new Form(fullyLoaded(sheet), memory, { forms: new Map(), attacks: new Map(), shots: new Map() })
  }

  after(harm: Harm): Form {
    return harm.mark === 0 ? this : (this.next[harm.mark] ?? this.learnForm(harm))
  }

  /** False if wounds rule it out. */
  allows({ number, attack }: Option): boolean {
    const { sheet, memory } = this
    return (this.allowed[number] ??= attackUnmet({ sheet, rules: memory.arena.rules }, attack).length === 0)
  }

  extraActions(kit: Kit, engaged: boolean): number {
    return this.hasExtras ? extraOf(this.carrying(kit), 'action', engaged) : 0
  }

  private carrying({ bearer: { sheet } }: Kit): Sheet {
    return { build: sheet.build, state: { ...this.sheet.state, items: sheet.state.items } }
  }

  /** Whether the tracker would let it run at an enemy, carrying this kit (I.3.2, I.5.1). */
  canCharge(kit: Kit): boolean {
    let allowed = this.charges.get(kit)
    if (allowed === undefined) {
      const sheet = this.carrying(kit)
      const { id } = kit.bearer
      const fight = kit.alone({ ...kit.bearer, sheet })
      this.charges.set(
        kit,
        (allowed = isAllowed(planMove(fight, id, 'halfMove', 'fast', this.memory.arena.rules))),
      )
    }
    return allowed
  }

  shot(option: Option, target: Mark, range: Range): Shot {
    const shots = (this.shots[option.number] ??= [])
    // A guard belongs to one model of figure, and so to one cover.
    const slot =
      target.body.guard * 6 + (target.aware ? 3 : 0) + (range === 'apart' ? 0 : range === 'engaged' ? 1 : 2)
    return (shots[slot] ??= this.learnShot(option, target, range))
  }

  private learnForm({ body, handicaps: added, mark }: Harm): Form {
    const { conditions } = body.sheet.state
    // Nobody measures distances here, so all that a hurt leg changes is the right to charge.
    const [legs, others] = partition([...this.sheet.state.handicaps, ...added], isOnLeg)
    const handicaps = [...others, ...legs.slice(0, 1).map((it) => ({ ...it, ...HURT_LEG }))]
    const hitPointsLost = this.sheet.state.hitPointsLost || Number(woundsCount(body.sheet))
    const changes = { handicaps, conditions, hitPointsLost }
    const form = this.memory.once(
      this.known.forms,
      keyOfForm(changes),
      () => new Form(withState(this.sheet, changes), this.memory, this.known),
    )
    this.next[mark] = form
    return form
  }

  private learnShot(option: Option, { body, hero, cover, aware }: Mark, range: Range): Shot {
    const { sheet, memory } = this
    const attack: Attack =
      range === 'intoMelee' ? { ...option.attack, circumstances: [range] } : option.attack
    const target: Target = { sheet: body.sheet, hero, cover, aware, engaged: range === 'engaged' }
    const { blow, hitsFrom, sticksFrom, second } = exchangeOf(
      { sheet, rules: memory.arena.rules },
      attack,
      target,
    )
    memory.size++
    const { damageNumber, aftermathNumber } = knownBlow(blow, body.shielded, memory)
    const missMatters = canDamage(blow, 'miss') || hasAftermath(blow, 'miss')
    const shot = { blow, damageNumber, aftermathNumber, hitsFrom, sticksFrom, second, missMatters }
    // Most forms shoot alike, and one object for each way stays in the processor's cache.
    const key = `${body.shielded} ${damageNumber} ${aftermathNumber} ${hitsFrom} ${sticksFrom}`
    return second ? shot : memory.once(this.known.shots, key, () => shot)
  }
}
