import { fighterOf } from '@/core/fight/fighters'
import { isMessage, type Label, type MessageKey } from '@/core/i18n/message'
import { isAllowed, preview } from '@/core/action/plan'
import { weaponOf } from '@/games/halo/rules/fight/attack/attack'
import { attackUnmet } from '@/games/halo/rules/fight/attack/exchange'
import { weaponUnmet } from '@/games/halo/rules/fight/budget'
import type { FightingPlan, HaloFight, HaloFighter, TurnAction } from '@/games/halo/rules/fight/state'
import { fightRules } from '@/games/halo/rules/fight/fight-rules'
import { planHandling, type Handling } from '@/games/halo/rules/fight/turn-plans'
import { coolWeapons, spendShot, unlockWeapons } from '@/games/halo/rules/play/firing'
import { restedState, type Build, type Sheet } from '@/games/halo/rules/sheet'
import type { Memory } from './memory'
import type { Option } from './options'

/** What a weapon needs before it can be used. */
export interface Preparation {
  deed: Handling
  action: TurnAction
  kit: Kit
}

export type Readiness = 'ready' | 'cooling' | 'useless' | Preparation

/** What the kits of one figure share. */
interface Armoury {
  fight: HaloFight
  memory: Memory
  kits: Map<string, Kit>
  builds: Map<string, Build>
}

const areAll = (unmet: Label[], key: MessageKey): boolean =>
  unmet.every((it) => isMessage(it) && it.key === key)

/** The part of a sheet that using weapons changes: ammunition, heat, and what is in hand. */
export class Kit {
  private readonly readiness: (Readiness | undefined)[] = []
  private readonly fired: (Kit | undefined)[] = []
  private cooled: Kit | undefined
  private unlocked: Kit | undefined

  private constructor(
    readonly bearer: HaloFighter,
    private readonly armoury: Armoury,
  ) {}

  static of(fight: HaloFight, fighter: HaloFighter, memory: Memory): Kit {
    const sheet = {
      build: fighter.sheet.build,
      state: { ...restedState(), items: fighter.sheet.state.items },
    }
    const status = { ...fightRules.newStatus(), installed: fighter.status.installed }
    return new Kit({ ...fighter, sheet, status }, { fight, memory, kits: new Map(), builds: new Map() })
  }

  readinessFor(option: Option): Readiness {
    return (this.readiness[option.number] ??= this.examine(option))
  }

  afterShot({ number, attack }: Option): Kit {
    const known = this.fired[number]
    if (known) return known
    const { sheet } = this.bearer
    const weapon = weaponOf(sheet, attack)
    return (this.fired[number] = weapon ? this.with(spendShot(sheet, weapon, attack.mode).sheet) : this)
  }

  afterRound(): Kit {
    return (this.unlocked ??= this.with(unlockWeapons(this.bearer).sheet))
  }

  afterTurn(): Kit {
    return (this.cooled ??= this.with(
      coolWeapons({ sheet: this.bearer.sheet, rules: this.armoury.memory.arena.rules }).sheet,
    ))
  }

  /** A fight to ask for a figure's plans in, at the start of its turn. `Budget` says whether it still has the action. */
  alone(fighter: HaloFighter): HaloFight {
    return {
      ...this.armoury.fight,
      fighters: [fighter],
      flow: { ...fightRules.newFlow(), current: [fighter.id] },
    }
  }

  private examine({ attack }: Option): Readiness {
    const { bearer, armoury } = this
    const { id, sheet } = bearer
    const weapon = weaponOf(sheet, attack)
    if (!weapon) return 'ready'
    const unmet = attackUnmet({ sheet, rules: armoury.memory.arena.rules }, attack)
    const isEmpty = unmet.length > 0
    if (isEmpty && areAll(unmet, 'halo.obstacle.overheated')) return 'cooling'
    const { rules } = armoury.memory.arena
    const planTo = (deed: Handling): FightingPlan => planHandling(this.alone(bearer), id, deed, weapon, rules)
    if (isEmpty && !(areAll(unmet, 'halo.obstacle.rounds') && isAllowed(planTo('reload')))) return 'useless'
    const isInHand = weaponUnmet(bearer, weapon).length === 0
    if (isInHand && !isEmpty) return 'ready'

    const deed = isInHand ? 'reload' : weapon.place === 'equipped' ? 'install' : 'draw'
    const done = fighterOf(preview(planTo(deed)).fight, id)
    const [action = 'misc'] = done.status.actions
    return { deed, action, kit: this.with(done.sheet, done.status.installed) }
  }

  private with({ build, state }: Sheet, installed = this.bearer.status.installed): Kit {
    const { bearer, armoury } = this
    const { memory, kits, builds } = armoury
    const grip = build.items.map(({ place }) => place).join()
    const supplies = build.items.map(({ uid }) => Object.values(state.items[uid] ?? {}).join()).join(' ')
    return memory.once(kits, `${grip} ${installed} ${supplies}`, () => {
      // Derived figures are kept per build, so one grip has one build.
      const sheet = { build: memory.once(builds, grip, () => build), state }
      return new Kit({ ...bearer, sheet, status: { ...bearer.status, installed } }, armoury)
    })
  }
}
