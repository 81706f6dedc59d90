import type { NumberRange } from '@/core/catalogue/fields'
import type { Ruleset } from '@/core/explain/ruleset'

/** The switches of docs/games/rulings.md. Each is off unless a campaign turns it on. */
export const RULE_OPTIONS = [
  'armorWearsOnWoundOnly',
  'secondTestStaysTouch',
  'meleeHitsOnTie',
  'soakMelee',
  'throwWithDexterity',
] as const
export type RuleOption = (typeof RULE_OPTIONS)[number]

const COUNT = { min: 0, max: 999 }
const POSITIVE = { min: 1, max: 999 }
const MODIFIER = { min: -40, max: 40 }
const DIFFICULTY = { min: 0, max: 40 }
const FACE = { min: 0, max: 20 }
const FEW = { min: 0, max: 50 }
const SCORE = { min: 0, max: 100 }
const SHIFT = { min: -100, max: 100 }
const FACTOR = { min: 0, max: 999, decimals: true }
const SLOWING = { min: 1, max: 99, decimals: true }

/** Every number that a pack can set, with what it accepts. The part before the dot is its table. */
export const TABLE_RANGES = {
  'profile.hitPoints': POSITIVE,
  'profile.fatePoints': { min: 0, max: 20 },
  'profile.lightArmorStealth': MODIFIER,
  'movement.base': COUNT,
  'movement.slow': FACTOR,
  'movement.medium': FACTOR,
  'movement.fast': FACTOR,
  'movement.crawl': FACTOR,
  'load.base': COUNT,
  'load.carry': FACTOR,
  'load.lift': FACTOR,
  'load.push': FACTOR,
  'load.overloadPenalty': MODIFIER,
  'fatigue.weakenedStep': POSITIVE,
  'fatigue.exhaustedStep': POSITIVE,
  'fatigue.weakenedPenalty': MODIFIER,
  'fatigue.exhaustedPenalty': MODIFIER,
  'fatigue.easeOff': COUNT,
  'fatigue.rest': COUNT,
  'fatigue.sleepHours': POSITIVE,
  'fatigue.climb': COUNT,
  'fatigue.climbWithGear': COUNT,
  'fire.salvoAttack': MODIFIER,
  'fire.salvoDamage': MODIFIER,
  'fire.burstAttack': MODIFIER,
  'fire.burstDamage': MODIFIER,
  'fire.suppressionAttack': MODIFIER,
  'fire.suppressionDamage': MODIFIER,
  'attack.aim': MODIFIER,
  'attack.longRange': MODIFIER,
  'attack.moving': MODIFIER,
  'attack.movingTarget': MODIFIER,
  'attack.intoMelee': MODIFIER,
  'attack.smallTarget': MODIFIER,
  'attack.largeTarget': MODIFIER,
  'attack.heavyPointBlank': MODIFIER,
  'attack.fromBehind': MODIFIER,
  'attack.charge': MODIFIER,
  'map.longRange': SCORE,
  'map.coverDistance': FACTOR,
  'map.rearArc': { min: 0, max: 360 },
  'map.melee': FACTOR,
  'map.rough': SLOWING,
  'map.difficult': SLOWING,
  'map.vault': FACTOR,
  'map.climb': FACTOR,
  'map.suppression': FACTOR,
  'map.scatter': { min: 2, max: 100 },
  'vehicle.openCover': { min: 0, max: 10 },
  'vehicle.wreckDice': { min: 0, max: 10 },
  'vehicle.wreckDie': { min: 2, max: 100 },
  'damage.knockOutDifficulty': DIFFICULTY,
  'damage.unstickDifficulty': DIFFICULTY,
  'damage.firstAidDifficulty': DIFFICULTY,
  'damage.headshot': { min: 1, max: 10 },
  'support.difficulty': DIFFICULTY,
  'support.desperate': MODIFIER,
  'support.specialOperation': MODIFIER,
  'support.poorComms': MODIFIER,
  'support.busyElsewhere': MODIFIER,
  'support.scarce': MODIFIER,
  'support.hardToReach': MODIFIER,
  'support.unofficial': MODIFIER,
  'dropPod.difficulty': DIFFICULTY,
  'dropPod.scatter': COUNT,
  'dropPod.faultUpTo': FACE,
  'dropPod.offCourseUpTo': FACE,
  'dropPod.jammedUpTo': FACE,
  'dropPod.hardLandingUpTo': FACE,
  'dropPod.offCourse': COUNT,
  'dropPod.jammed': COUNT,
  'dropPod.hardLanding': COUNT,
  'dropPod.crash': COUNT,
  'creation.points': COUNT,
  'creation.pointsOnOne': SCORE,
  'creation.dice': { min: 1, max: 10 },
  'creation.diceBonus': SCORE,
  'creation.skillLevels': COUNT,
  'creation.highestSkill': { min: 1, max: 4 },
  'creation.talents': FEW,
  'creation.items': FEW,
  'award.mission': COUNT,
  'award.easy': FACTOR,
  'award.normal': FACTOR,
  'award.heroic': FACTOR,
  'award.legendary': FACTOR,
  'cost.scoreStep': { min: 1, max: 100 },
  'cost.score': COUNT,
  'cost.skill': COUNT,
  'cost.advancedSkill': COUNT,
  'npc.recruitScores': SHIFT,
  'npc.recruitHitPoints': SHIFT,
  'npc.veteranScores': SHIFT,
  'npc.veteranHitPoints': SHIFT,
  'npc.eliteScores': SHIFT,
  'npc.eliteHitPoints': SHIFT,
  'npc.slightVariation': FEW,
  'npc.wideVariation': FEW,
} satisfies Record<string, NumberRange>
export type TableKey = keyof typeof TABLE_RANGES

export type Rules = Ruleset<RuleOption, TableKey>
