import {
  armsOf,
  attacksWith,
  isMelee,
  type Attack,
  type Target,
} from '@/games/halo/rules/fight/attack/attack'
import { oddsOf, worthOf } from '@/games/halo/rules/fight/attack/odds'
import type { Arena } from '@/games/halo/rules/fight/state'
import type { Sheet } from '@/games/halo/rules/sheet'

/** One way for a figure to attack. */
export interface Option {
  /** Its place among the figure's options. */
  number: number
  attack: Attack
  melee: boolean
  /** A blade that is not already in hand, or bare hands: no reason to charge while a firearm works. */
  lastResort: boolean
}

/** Grenades are left out, since their worth depends on where everybody stands. */
export function optionsOf(sheet: Sheet): Option[] {
  return armsOf(sheet)
    .filter((weapon) => weapon?.entry.category !== 'thrown')
    .flatMap((weapon) => {
      const melee = isMelee(weapon)
      return attacksWith(weapon).map((attack) => ({
        attack,
        melee,
        lastResort: melee && weapon?.place !== 'equipped',
      }))
    })
    .map((option, number) => ({ number, ...option }))
}

/** The options that can harm a target, the best first by their exact odds. */
export function ranked(sheet: Sheet, options: readonly Option[], target: Target, arena: Arena): Option[] {
  const isPutOff = ({ lastResort }: Option): number => Number(lastResort && !target.engaged)
  return options
    .map((option) => ({ option, worth: worthOf(oddsOf(sheet, option.attack, target, arena)) }))
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => isPutOff(a.option) - isPutOff(b.option) || b.worth - a.worth)
    .map(({ option }) => option)
}
