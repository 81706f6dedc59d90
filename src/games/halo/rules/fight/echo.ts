import { fightReport } from '@/core/fight/fighters'
import { msg, type Label } from '@/core/i18n/message'
import type { Engagement, GameEcho } from '@/echo/rules/in-fight'
import type { Option } from '@/echo/rules/ranking'
import { commandCheck } from '@/games/halo/rules/checks'
import { isMachine } from '@/games/halo/rules/machines'
import { distance } from '@/games/halo/rules/movement'
import { chanceOfSuccess, rollCheck } from '@/games/halo/rules/rolls'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Item, Sheet } from '@/games/halo/rules/sheet'
import { weaponTraitsOf } from '@/games/halo/rules/weapon-traits'
import { armsOf, attacksWith, isBlast, isMelee, weaponName, weaponOf, type Attack } from './attack/attack'
import { attackUnmet } from './attack/exchange'
import { oddsOf } from './attack/odds'
import { situationOf } from './attack/orders'
import { weaponUnmet } from './budget'
import { isFighting } from './figures'
import { aidUnmet, firstAidCheck, medicalItems } from './first-aid'
import { usualCover } from './map/cover'
import { opponentsOf } from './melee'
import { playOrder, type Arena, type HaloFight, type HaloFighter } from './state'
import { joinTurn } from './turns'
import { steeredBy, takesTurns } from './vehicles/crew'
import { armed } from './vehicles/mounted'

/** An attack, or first aid with an item or with none. */
export type Preset = { attack: Attack } | { itemUid: string | null }

/** House rule. */
const COMMAND_DIFFICULTY = 10

/** Each faction's lowest ranks give 0 or 1; those who lead a unit, 2 or more. */
const leadsByRank = ({ sheet }: HaloFighter): boolean => (sheet.build.rank?.entry.commandBonus ?? 0) >= 2

/** On a side with no such rank: the one ranked figure, if any, who came better at command than all the others. */
function chiefOf({ opening }: HaloFight, sideId: string, rules: Rules): string | undefined {
  const ranked = opening.filter((it) => it.sideId === sideId && it.sheet.build.rank)
  if (ranked.some(leadsByRank)) return undefined
  const [best, next] = ranked
    .map(({ id, sheet }) => ({ id, command: commandCheck({ sheet, rules }).value }))
    .sort((a, b) => b.command - a.command)
  return best && next && best.command > next.command ? best.id : undefined
}

export function nameOfAttack(sheet: Sheet, attack: Attack): Label {
  const weapon = weaponName(sheet, attack)
  if (!attack.mode) return weapon
  const way = attack.twice ? msg('halo.attack.twice') : msg(`halo.fireMode.${attack.mode}`)
  return msg('echo.option.way', { weapon, way })
}

export function effectsOf(weapon: Item<'weapon'> | null): Label[] {
  if (!weapon) return []
  const { entry } = weapon
  return [
    ...(entry.damageTypes.includes('incendiary') ? [msg('halo.damageType.incendiary')] : []),
    ...weaponTraitsOf(entry).map(({ label }) => label),
    ...(entry.armorReduction > 0 ? [msg('halo.field.armorReduction')] : []),
  ]
}

/** A weapon that must first be drawn or set up counts only when none is ready. */
function attacksOpenTo(fighter: HaloFighter, inMelee: boolean, { rules }: Arena): Attack[] {
  const { sheet } = fighter
  const usable = armsOf(sheet)
    .filter((weapon) => isMelee(weapon) === inMelee)
    .flatMap(attacksWith)
    .filter((attack) => attackUnmet({ sheet, rules }, attack).length === 0)
  const ready = usable.filter((attack) => {
    const weapon = weaponOf(sheet, attack)
    return !weapon || weaponUnmet(fighter, weapon).length === 0
  })
  const isArmed = ready.some((attack) => {
    const weapon = weaponOf(sheet, attack)
    return weapon && weapon.entry.category !== 'thrown'
  })
  return isArmed ? ready : usable
}

function attackOptions(
  fight: HaloFight,
  fighter: HaloFighter,
  target: HaloFighter,
  { action, caught }: Engagement,
  arena: Arena,
): Option<Preset>[] {
  return attacksOpenTo(fighter, action === 'melee', arena).map((way) => {
    const order = { ...way, attackerId: fighter.id, targetId: target.id }
    const { attack, targets } = situationOf(fight, order, arena.rules)
    const { hit, hitPoints, shieldPoints } = oddsOf(fighter.sheet, attack, targets[0], arena)
    const weapon = weaponOf(fighter.sheet, way)
    return {
      label: nameOfAttack(fighter.sheet, way),
      targets: isBlast(weapon) ? caught : 1,
      area: isBlast(weapon),
      size: hit > 0 ? (hitPoints + shieldPoints) / hit : 0,
      reliability: hit,
      effects: effectsOf(weapon),
      preset: { attack: way },
    }
  })
}

export function aidOptions(
  fighter: HaloFighter,
  patient: HaloFighter,
  arena: Arena,
): Option<{ itemUid: string | null }>[] {
  const { hitPointsLost, bleeds } = patient.sheet.state
  const difficulty = arena.rules.tables['damage.firstAidDifficulty'].value
  return [...medicalItems(fighter.sheet), null]
    .filter((item) => aidUnmet(patient, item, arena.rules).length === 0)
    .map((item) => ({
      label: item?.entry.name ?? firstAidCheck(fighter, arena).label,
      targets: 1,
      size: Math.min(item?.entry.heals ?? 0, hitPointsLost),
      reliability: item ? 1 : chanceOfSuccess(firstAidCheck(fighter, arena), difficulty),
      effects: Math.min(item?.entry.stopsBleeds ?? 1, bleeds) > 0 ? [msg('halo.field.stopsBleeds')] : [],
      preset: { itemUid: item?.uid ?? null },
    }))
}

export function haloEcho(fight: HaloFight, arena: Arena): GameEcho<HaloFight, Preset> {
  const { rules } = arena
  const { current } = fight.flow
  function canRun(fighter: HaloFighter): boolean {
    const { sheet, seat } = steeredBy(fight, fighter)
    return !seat && distance({ sheet, rules }, 'fast').value > 0
  }
  const chiefs = fight.sides.map(({ id }) => chiefOf(fight, id, rules))
  return {
    turn: current[0] ?? '',
    playing: current,
    initiative: playOrder(fight),
    sizeLabel: msg('echo.size.halo'),
    isFighting: (fighter) => isFighting(fighter, rules),
    isHero: (fighter) => leadsByRank(fighter) || chiefs.includes(fighter.id),
    read: (fighter) => ({
      able:
        isFighting(fighter, rules) &&
        takesTurns(fight, fighter) &&
        (current.includes(fighter.id) ||
          !(fighter.status.surprised || fight.flow.played.includes(fighter.id))),
      known: {
        C: usualCover(fight, fighter, rules) > 0 || fighter.seat !== undefined,
        ...(opponentsOf(fight, fighter.id, rules).length > 0 && { H: true }),
      },
      engaged: opponentsOf(fight, fighter.id, rules).length > 0,
      abilities: {
        move: fighter.status.heldBy === null && !steeredBy(fight, fighter).seat,
        run: canRun(fighter),
        charge: canRun(fighter),
        ranged: attacksOpenTo(armed(fight, fighter.id), false, arena).length > 0,
        support: !isMachine(fighter.sheet),
      },
    }),
    command(hero) {
      const check = commandCheck({ sheet: hero.sheet, rules })
      const label = msg('echo.command.against', { test: check.label, difficulty: COMMAND_DIFFICULTY })
      return {
        label,
        chance: chanceOfSuccess(check, COMMAND_DIFFICULTY),
        *roll() {
          const roll = yield* rollCheck(check, COMMAND_DIFFICULTY)
          return {
            fight,
            reports: [fightReport([hero], check.label, [], roll)],
            passed: roll.success === true,
          }
        },
      }
    },
    quarryOf: ({ id, status }) => opponentsOf(fight, id, rules)[0]?.id ?? status.last?.targetId,
    options: (fighter, target, engagement) =>
      engagement.action === 'support'
        ? aidOptions(fighter, target, arena)
        : attackOptions(fight, armed(fight, fighter.id), target, engagement, arena),
    join: (ids) => joinTurn(fight, ids, arena),
  }
}
