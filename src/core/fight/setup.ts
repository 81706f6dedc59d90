import { restarted } from '@/core/echo/state'
import {
  MAX_FIGHTERS,
  MAX_SIDES,
  withFighter,
  type Fight,
  type Fighter,
  type FightRules,
  type Side,
} from './fight'
import { hashOf } from '@/core/data/hash'
import { msg, Refusal } from '@/core/i18n/message'
import type { Character } from '@/core/character/character'
import type { NewId } from '@/core/data/zod'
import { loadedGame } from '@/core/game/registry'
import { newMapInPlay } from '@/core/map/placement'
import { emptied, withoutLostSeats } from './seats'

type FighterOf<F extends Fight> = F['fighters'][number]

/** What it takes to start a game's fight and its fighters afresh. */
export type Blanks<F extends Fight = Fight> = Pick<
  FightRules<unknown, never, FighterOf<F>['status'], F['flow']>,
  'newStatus' | 'newFlow'
>

/** A figure about to join a fight. */
export interface Recruit<Sheet = unknown>
  extends
    Pick<Fighter<Sheet>, 'name' | 'sheet'>,
    Partial<Pick<Fighter, 'characterId' | 'portraitId' | 'hero' | 'hidden' | 'groupId' | 'leads'>> {
  /** On one side, the copies of one template form a minion group. */
  templateId?: string
}

export function newFight<Sheet, Status, Flow>(
  details: Pick<Fight, 'game' | 'campaignId' | 'missionId' | 'name' | 'seed' | 'sides'>,
  blanks: Blanks<Fight<Sheet, Status, Flow>>,
): Fight<Sheet, Status, Flow> {
  const flow = blanks.newFlow()
  return {
    ...details,
    level: null,
    phase: 'prepared',
    steps: 0,
    round: 0,
    fighters: [],
    opening: [],
    flow,
    log: [],
  }
}

export function recruitFrom<Sheet>(id: string, character: Character<Sheet>): Recruit<Sheet> {
  const { name, sheet, portraitId, role } = character
  return { name, sheet, portraitId, characterId: id, hero: role === 'player' }
}

/** Those who have left count too, so that a number is never given twice. */
export function namesTaken({ fighters, opening }: Fight): string[] {
  return [...fighters, ...opening].map(({ name }) => name)
}

const NUMBERED = /^(.* )(\d+)$/

/**
 * Until the fight starts, hidden copies take the last numbers: an "Unggoy 3" in sight would tell the players
 * that there is an "Unggoy 2".
 */
function hiddenLast<F extends Fight>(fight: F): F {
  if (fight.phase !== 'prepared') return fight
  const series = new Map<string, { id: string; name: string; number: number; hidden: boolean }[]>()
  for (const { id, name, hidden, groupId, characterId } of fight.fighters) {
    const [, stem, number] = NUMBERED.exec(name) ?? []
    if (!stem || groupId === null || characterId !== null) continue
    series.set(stem, [...(series.get(stem) ?? []), { id, name, number: Number(number), hidden }])
  }
  const names = new Map<string, string | undefined>()
  for (const copies of series.values()) {
    copies.sort((a, b) => a.number - b.number)
    const inSightFirst = copies.toSorted((a, b) => Number(a.hidden) - Number(b.hidden))
    inSightFirst.forEach(({ id }, index) => names.set(id, copies[index]?.name))
  }
  return { ...fight, fighters: fight.fighters.map((it) => ({ ...it, name: names.get(it.id) ?? it.name })) }
}

const groupOn = (sideId: string, templateId: string): string => hashOf([sideId, templateId])

/** A character who is already there is passed over. Reinforcements join the opening as they are now. */
export function addFighters<F extends Fight>(
  fight: F,
  sideId: string,
  recruits: readonly Recruit<FighterOf<F>['sheet']>[],
  blanks: Blanks<F>,
  newId: NewId,
): F {
  const present = new Set(fight.fighters.flatMap(({ characterId }) => characterId ?? []))
  const joining = recruits
    .filter(({ characterId }) => !characterId || !present.has(characterId))
    .map(({ templateId, ...recruit }): Fighter => ({
      id: newId(),
      sideId,
      characterId: null,
      portraitId: null,
      hero: false,
      hidden: false,
      groupId: templateId ? groupOn(sideId, templateId) : null,
      ...recruit,
      status: blanks.newStatus(),
    }))
  const fighters = [...fight.fighters, ...joining]
  const opening = fight.phase === 'prepared' ? fight.opening : [...fight.opening, ...joining]
  if (Math.max(fighters.length, opening.length) > MAX_FIGHTERS)
    throw new Refusal(msg('fight.tooMany', { max: MAX_FIGHTERS }))
  return hiddenLast({ ...fight, fighters, opening })
}

/** Two figures alone, whose ids are `attacker` and `target`, for odds that depend on no fight. */
export function facingOff<F extends Fight>(
  game: string,
  sheets: Record<'attacker' | 'target', FighterOf<F>['sheet']>,
  blanks: Blanks<F>,
): F {
  const sides = Object.keys(sheets).map((id) => ({ id, name: id, friendly: false }))
  const empty = newFight({ game, campaignId: '', missionId: null, name: '', seed: 0, sides }, blanks) as F
  return Object.entries(sheets).reduce(
    (fight, [id, sheet]) => addFighters(fight, id, [{ name: id, sheet }], blanks, () => id),
    empty,
  )
}

/** Opens the first round, and remembers each fighter as it stands. */
export function begun<F extends Fight>(fight: F): F {
  return { ...fight, phase: 'running', round: 1, opening: fight.fighters }
}

export function removeFighter<F extends Fight>(fight: F, id: string): F {
  const radiusOf = ({ sheet }: Fighter): number => loadedGame(fight.game).maps?.radiusOf(sheet) ?? 0
  return { ...fight, fighters: emptied(fight, id, radiusOf).fighters.filter((it) => it.id !== id) }
}

export function setHidden<F extends Fight>(fight: F, ids: readonly string[], hidden: boolean): F {
  const fighters = fight.fighters.map((it) => (ids.includes(it.id) ? { ...it, hidden } : it))
  return hiddenLast({ ...fight, fighters })
}

/** A minion leaves its group behind. */
export function changeSideOf<F extends Fight>(fight: F, id: string, sideId: string): F {
  return withFighter<Fight>(fight, id, { sideId, groupId: null }) as F
}

export function addSide<F extends Fight>(fight: F, side: Side): F {
  if (fight.sides.length >= MAX_SIDES) throw new Refusal(msg('fight.tooManySides', { max: MAX_SIDES }))
  return { ...fight, sides: [...fight.sides, side] }
}

export function changeSide<F extends Fight>(fight: F, id: string, changes: Partial<Side>): F {
  return { ...fight, sides: fight.sides.map((side) => (side.id === id ? { ...side, ...changes } : side)) }
}

/** Its fighters go with it. */
export function removeSide<F extends Fight>(fight: F, id: string): F {
  const sides = fight.sides.filter((side) => side.id !== id)
  const stays = ({ sideId }: Fighter): boolean => sideId !== id
  const { fighters } = fight.fighters.reduce(
    (left, it) => (stays(it) ? left : removeFighter(left, it.id)),
    fight,
  )
  return { ...fight, sides, fighters, opening: withoutLostSeats(fight.opening.filter(stays)) }
}

/**
 * The fight as it was prepared, reinforcements included, at its level, with other dice. Players' characters come
 * as they now are. Any other character comes as a copy of what it was, since the first fight may have killed it.
 */
export function replayOf<F extends Fight>(fight: F, seed: number, blanks: Blanks<F>): F {
  if (fight.phase === 'prepared') return { ...fight, seed }
  const isFirstArrival = (fighter: Fighter, index: number): boolean =>
    fighter.characterId === null ||
    fight.opening.findIndex(({ characterId }) => characterId === fighter.characterId) === index
  const fighters = fight.opening
    .filter(isFirstArrival)
    .map((it) => (it.hero ? it : { ...it, characterId: null }))
  const { game, campaignId, missionId, level, name, sides } = fight
  const fresh = newFight({ game, campaignId, missionId, name, sides, seed }, blanks)
  return {
    ...fight,
    ...fresh,
    level,
    fighters: withoutLostSeats(fighters),
    review: undefined,
    ...(fight.map && { map: newMapInPlay(fight.map.id) }),
    ...(fight.echo && { echo: restarted(fight.echo) }),
  }
}
