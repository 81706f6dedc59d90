import type { Card, Condition, Deed, Either, Row } from '@/core/echo/deck'

/*
 * These cards are under ECHO's own licence (Creative Commons: attribution, share-alike), not the code's.
 * The system is by DV8, from an idea by Crusher100.
 *
 * The text prints none of its 18 cards, so these are ours. Each deck is made of sets of cards that share
 * the 16 situations out between them: whatever a figure's situation, it matches one card of each set.
 * A General row is played blind, so it offers a move and a shot, or a choice.
 */

const [yes, no] = [true, false]

const or = (first: Deed[], second: Deed[]): Either => ({ either: [first, second] })

function card(asked: Partial<Record<Condition, boolean>>, echo: Row, general: Row, hero: Row): Card {
  return { conditions: { E: null, C: null, H: null, O: null, ...asked }, echo, general, hero }
}

// prettier-ignore
export const BALANCED_CARDS: Card[] = [
  // Cover and a target: the firefight.
  card({ C: yes, H: yes }, ['ranged'], ['advance', 'contact', 'ranged'], ['groupUnit', 'ranged', 'advance']),
  card({ C: yes, H: no }, ['advance', 'changeLevel', 'contact', 'ranged'], [or(['charge'], ['takeCover', 'ranged'])], ['groupHalf', 'advance', 'ranged']),
  card({ C: no, H: yes }, ['takeCover', 'ranged'], ['objective', 'ranged'], [or(['killHero'], ['ranged', 'takeCover'])]),
  card({ C: no, H: no }, ['run'], [or(['melee'], ['ranged', 'takeCover'])], ['groupUnit', 'advance', 'ranged', 'burn']),
  // Friends and a target: numbers make bold.
  card({ E: yes, H: yes }, ['groupHalf', 'ranged', 'advance'], [or(['charge'], ['advance', 'ranged'])], ['groupUnit', or(['charge'], ['advance', 'ranged'])]),
  card({ E: yes, H: no }, ['groupUnit', 'advance', 'contact', 'ranged'], ['ranged', 'takeCover'], ['groupSight', 'objective', 'ranged']),
  card({ E: no, H: yes }, ['ranged', 'regroup'], [or(['run'], ['advance', 'ranged'])], [or(['killHero'], ['advance', 'ranged']), 'recycle']),
  card({ E: no, H: no }, ['regroup'], [or(['melee'], ['objective', 'ranged'])], ['advance', 'changeLevel', 'ranged', 'keepPile']),
  // A target and an objective: the mission comes first.
  card({ H: yes, O: yes }, ['objective', or(['melee'], ['ranged'])], ['advance', 'changeLevel', 'ranged'], ['groupHalf', or(['charge'], ['objective', 'ranged'])]),
  card({ H: yes, O: no }, [or(['charge'], ['ranged', 'advance'])], ['objective', 'contact', 'ranged'], ['ranged', 'killHero']),
  card({ H: no, O: yes }, ['objective', 'changeLevel'], [or(['charge'], ['ranged', 'takeCover'])], ['groupUnit', 'objective', 'ranged', 'burn']),
  card({ H: no, O: no }, ['run', 'contact'], [or(['regroup'], ['takeCover', 'ranged'])], ['groupSight', 'advance', 'contact', 'ranged']),
  // Friends and cover: holding a position.
  card({ E: yes, C: yes }, ['groupHalf', or(['ranged'], ['support'])], ['advance', or(['melee'], ['ranged'])], ['groupSight', or(['ranged'], ['run']), 'keepPile']),
  card({ E: yes, C: no }, ['groupHalf', 'takeCover', 'ranged'], ['objective', 'ranged'], ['groupHalf', or(['killHero'], ['advance', 'ranged'])]),
  card({ E: no, C: yes }, [or(['ranged'], ['regroup'])], ['advance', 'contact', 'ranged'], [or(['support', 'ranged'], ['charge']), 'recycle']),
  card({ E: no, C: no }, [or(['takeCover', 'ranged'], ['regroup'])], [or(['support'], ['advance', 'ranged'])], ['ranged', or(['charge'], ['run'])]),
  // The objective alone.
  card({ O: yes }, ['groupHalf', 'objective', 'ranged'], [or(['charge'], ['advance', 'ranged'])], ['groupUnit', 'takeCover', 'ranged']),
  card({ O: no }, [or(['run'], ['objective', 'ranged'])], ['ranged', or(['objective'], ['takeCover'])], [or(['killHero'], ['objective', 'ranged']), 'burn']),
]

// prettier-ignore
export const AGGRESSIVE_CARDS: Card[] = [
  // Friends and a target: the pack.
  card({ E: yes, H: yes }, ['groupUnit', 'charge'], ['advance', or(['melee'], ['ranged'])], ['groupSight', or(['charge'], ['run'])]),
  card({ E: yes, H: no }, ['groupUnit', 'run'], [or(['charge'], ['advance', 'ranged'])], ['groupUnit', or(['killHero'], ['run']), 'burn']),
  card({ E: no, H: yes }, ['ranged', 'charge'], [or(['charge'], ['run'])], ['ranged', 'killHero']),
  card({ E: no, H: no }, ['run', 'changeLevel'], ['ranged', 'advance'], ['groupHalf', 'advance', 'ranged', 'recycle']),
  // Cover is a place to attack from.
  card({ C: yes, H: yes }, ['ranged', 'advance'], [or(['charge'], ['run'])], ['groupUnit', 'ranged', 'charge']),
  card({ C: yes, H: no }, ['advance', 'contact', 'ranged'], [or(['charge'], ['advance', 'ranged'])], [or(['killHero'], ['run']), 'keepPile']),
  card({ C: no, H: yes }, ['charge'], ['advance', 'changeLevel', 'ranged'], ['groupHalf', 'killHero']),
  card({ C: no, H: no }, ['run'], ['advance', or(['melee'], ['ranged'])], ['groupSight', 'advance', 'ranged']),
  // An objective is taken by clearing it.
  card({ H: yes, O: yes }, [or(['charge'], ['objective', 'ranged'])], [or(['killHero'], ['advance', 'ranged'])], ['groupUnit', 'objective', or(['melee'], ['ranged'])]),
  card({ H: yes, O: no }, [or(['killHero'], ['charge'])], ['objective', 'ranged'], [or(['killHero'], ['charge']), 'burn']),
  card({ H: no, O: yes }, ['objective', 'contact', 'ranged'], [or(['charge'], ['run'])], ['groupHalf', or(['charge'], ['advance', 'ranged'])]),
  card({ H: no, O: no }, ['run'], ['ranged', or(['charge'], ['advance'])], ['groupUnit', 'advance', 'changeLevel', 'ranged']),
  // Finer cases, with a target and then without.
  card({ E: yes, C: yes, H: yes }, ['groupHalf', 'ranged', 'charge'], [or(['charge'], ['advance', 'ranged'])], ['groupSight', 'ranged', 'advance', 'recycle']),
  card({ E: yes, C: no, H: yes }, ['groupHalf', 'killHero'], ['advance', 'ranged'], ['groupUnit', or(['charge'], ['run'])]),
  card({ E: no, H: yes }, [or(['charge'], ['takeCover', 'ranged'])], [or(['charge'], ['objective', 'ranged'])], ['advance', 'changeLevel', or(['melee'], ['ranged'])]),
  card({ E: no, H: no, O: yes }, ['objective', 'ranged'], [or(['killHero'], ['run'])], ['ranged', or(['charge'], ['run']), 'keepPile']),
  card({ E: no, H: no, O: no }, [or(['run'], ['regroup'])], ['advance', or(['melee'], ['ranged'])], ['groupHalf', or(['killHero'], ['run'])]),
  card({ E: yes, H: no }, ['groupSight', 'advance', 'ranged'], [or(['charge'], ['advance', 'ranged'])], ['groupSight', or(['charge'], ['advance', 'ranged']), 'burn']),
]

// prettier-ignore
export const CAUTIOUS_CARDS: Card[] = [
  // Cover and a target: shoot from shelter, or find some.
  card({ C: yes, H: yes }, ['ranged'], ['takeCover', 'ranged'], ['groupUnit', 'takeCover', 'ranged']),
  card({ C: yes, H: no }, ['advance', 'contact', 'ranged'], ['ranged', 'takeCover'], ['groupHalf', 'advance', 'contact', 'ranged']),
  card({ C: no, H: yes }, ['takeCover', 'ranged'], [or(['ranged'], ['objective', 'contact'])], ['groupSight', 'ranged', 'takeCover', 'keepPile']),
  card({ C: no, H: no }, ['takeCover', 'changeLevel'], [or(['melee'], ['takeCover', 'ranged'])], ['groupUnit', 'objective', 'contact', 'ranged']),
  // Friends and cover: nobody stays alone.
  card({ E: yes, C: yes }, ['groupHalf', or(['ranged'], ['support'])], [or(['regroup'], ['takeCover', 'ranged'])], ['groupSight', or(['ranged'], ['advance', 'contact'])]),
  card({ E: yes, C: no }, ['groupUnit', 'takeCover', 'ranged'], ['advance', 'contact', 'ranged'], ['regroup', 'ranged', 'recycle']),
  card({ E: no, C: yes }, [or(['ranged'], ['regroup'])], ['takeCover', or(['ranged'], ['support'])], ['advance', 'changeLevel', 'ranged', 'burn']),
  card({ E: no, C: no }, [or(['takeCover'], ['regroup'])], [or(['ranged'], ['advance', 'contact'])], [or(['charge'], ['takeCover', 'ranged'])]),
  // An objective is approached when nobody is watching.
  card({ H: yes, O: yes }, ['ranged', or(['objective'], ['takeCover'])], [or(['objective', 'contact'], ['takeCover'])], ['groupHalf', 'objective', 'ranged']),
  card({ H: yes, O: no }, ['ranged', 'takeCover'], ['objective', 'contact', 'ranged'], ['groupUnit', 'ranged', 'takeCover', 'burn']),
  card({ H: no, O: yes }, ['objective'], [or(['regroup'], ['ranged', 'takeCover'])], ['groupUnit', or(['objective'], ['takeCover']), 'ranged']),
  card({ H: no, O: no }, ['objective', 'contact'], ['takeCover', or(['melee'], ['ranged'])], [or(['killHero'], ['advance', 'contact', 'ranged'])]),
  // Finer cases, in cover and then in the open.
  card({ C: yes, H: yes, O: yes }, ['groupUnit', 'ranged'], ['takeCover', 'changeLevel', 'ranged'], ['groupSight', 'takeCover', 'ranged', 'recycle']),
  card({ C: yes, H: yes, O: no }, [or(['melee'], ['ranged'])], [or(['regroup'], ['objective', 'contact'])], ['groupHalf', or(['charge'], ['ranged', 'takeCover'])]),
  card({ C: yes, H: no }, [or(['support'], ['objective', 'contact'])], ['ranged', or(['takeCover'], ['regroup'])], ['support', 'ranged', 'takeCover', 'keepPile']),
  card({ E: yes, C: no, H: no }, ['groupHalf', 'advance', 'contact'], [or(['ranged'], ['takeCover'])], ['groupUnit', 'advance', 'contact', 'ranged']),
  card({ E: no, C: no, H: no }, ['regroup'], ['advance', 'contact', 'ranged'], ['takeCover', 'changeLevel', 'ranged', 'burn']),
  card({ C: no, H: yes }, ['groupHalf', 'ranged', 'takeCover'], [or(['ranged'], ['regroup'])], ['groupSight', 'objective', 'contact', 'ranged']),
]
