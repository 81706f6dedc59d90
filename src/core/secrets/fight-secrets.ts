import { undrawn } from '@/core/echo/state'
import type { Fight, FightEntry, Fighter } from '@/core/fight/fight'
import type { Game } from '@/core/game/game'
import { hashOf } from '@/core/data/hash'
import { msg, someParam, withTexts, type Label } from '@/core/i18n/message'
import { closingGaps } from '@/core/i18n/numbering'
import { withoutFeatureNames } from '@/core/map/feature-name'
import type { Campaign } from '@/core/campaign/campaign'
import { withoutLostSeats } from '@/core/fight/seats'

/** Each figure as it last was, those who have left the table included. */
function everyone({ opening, fighters }: Fight): Fighter[] {
  return [...new Map([...opening, ...fighters].map((it) => [it.id, it])).values()]
}

export const hiddenFigures = (fight: Fight): Fighter[] => everyone(fight).filter(({ hidden }) => hidden)

/**
 * The characters that a fight hides. A closed fight goes on hiding an NPC that it never revealed, until
 * another fight has it in sight.
 */
export function hiddenCharacterIds(fights: readonly Fight[]): Set<string> {
  const figures = fights.flatMap((fight) => {
    const latest = new Map([...fight.opening, ...fight.fighters].map((it) => [it.characterId, it]))
    return [...latest.values()].map((it) => ({ ...it, isOver: fight.phase === 'closed' }))
  })
  const seen = new Set(figures.flatMap(({ hidden, characterId }) => (hidden ? [] : characterId)))
  return new Set(
    figures
      .filter(
        ({ hidden, isOver, hero, characterId }) => hidden && !(isOver && (hero || seen.has(characterId))),
      )
      .flatMap(({ characterId }) => characterId ?? []),
  )
}

/** Gives the name under which the players know a figure. */
export function renamer(fight: Fight): (name: string) => string {
  const namesOf = (hidden: boolean): string[] =>
    everyone(fight).flatMap((it) => (it.hidden === hidden ? it.name : []))
  return closingGaps(namesOf(true), namesOf(false))
}

/** The hidden figures, and the sides made of them alone. */
function hiddenIds(fight: Fight): Set<string> {
  const figures = everyone(fight)
  const sides = fight.sides.filter(({ id }) => {
    const members = figures.filter(({ sideId }) => sideId === id)
    return members.length > 0 && members.every(({ hidden }) => hidden)
  })
  return new Set([...hiddenFigures(fight), ...sides].map(({ id }) => id))
}

/** Tells whether a label holds a name that only something hidden bears, now or as it joined. */
function secretNameTest(fight: Fight, gone: ReadonlySet<string>): (label: Label) => boolean {
  if (gone.size === 0) return () => false
  const named = [...fight.opening, ...fight.fighters, ...fight.sides].filter(({ name }) => name !== '')
  const secret = new Set(named.flatMap(({ id, name }) => (gone.has(id) ? hashOf(name) : [])))
  for (const { id, name } of named) if (!gone.has(id)) secret.delete(hashOf(name))
  return (label) => someParam(label, (it) => typeof it !== 'number' && secret.has(hashOf(it)))
}

/** An event for which `reword` has no words goes. A term stays, since the sum must still add up. */
function rewordedEntry(
  { title, events, roll, ...entry }: FightEntry,
  reword: (label: Label) => Label | null,
): FightEntry {
  const vaguely = (label: Label): Label => reword(label) ?? msg('sharing.circumstances')
  return {
    ...entry,
    title: vaguely(title),
    events: events.flatMap((it) => {
      const message = reword(it.message)
      return message === null ? [] : { ...it, message }
    }),
    roll: roll && {
      ...roll,
      terms: roll.terms.map((it) => ({
        ...it,
        label: vaguely(it.label),
        ...(it.ignored && { ignored: vaguely(it.ignored) }),
      })),
    },
  }
}

/** The players' screen asks for the whole log at every step. */
const plainEntries = new WeakMap<FightEntry, FightEntry>()

function withPlainFeatures(entry: FightEntry): FightEntry {
  const plain = plainEntries.get(entry) ?? rewordedEntry(entry, withoutFeatureNames)
  plainEntries.set(entry, plain)
  return plain
}

function publicLog(fight: Fight, gone: ReadonlySet<string>, rename: (name: string) => string): FightEntry[] {
  const shown = new Set(everyone(fight).flatMap(({ id }) => (gone.has(id) ? [] : id)))
  const betrays = secretNameTest(fight, gone)
  const entries = fight.log
    .filter(
      ({ secret, fighterIds, title }) =>
        !secret && fighterIds.every((id) => shown.has(id)) && !betrays(title),
    )
    .map(withPlainFeatures)
  if (gone.size === 0) return entries
  return entries.map((entry) => rewordedEntry(entry, (it) => (betrays(it) ? null : withTexts(it, rename))))
}

/** A step of which nothing is left was never played. */
function recounted(whole: Fight, log: FightEntry[]): Pick<Fight, 'log' | 'steps'> {
  const left = new Set(log.map(({ step }) => step))
  const lost = [...new Set(whole.log.map(({ step }) => step))].filter((step) => !left.has(step))
  const counted = (step: number): number => step - lost.filter((it) => it < step).length
  return { log: log.map((it) => ({ ...it, step: counted(it.step) })), steps: counted(whole.steps) }
}

/** The fight as it would stand if its hidden figures had never existed, and its secret entries never been written. */
export function withoutHidden(game: Game, whole: Fight, campaign: Campaign): Fight {
  const gone = hiddenIds(whole)
  const stays = ({ id }: { id: string }): boolean => !gone.has(id)
  const rename = renamer(whole)
  const log = recounted(whole, publicLog(whole, gone, rename))
  if (gone.size === 0) return { ...whole, ...log }

  const sideNow = new Map(whole.fighters.map(({ id, sideId }) => [id, sideId]))
  const inSight = (figures: Fighter[]): Fighter[] =>
    withoutLostSeats(figures.filter(stays)).map((it) => ({
      ...it,
      name: rename(it.name),
      sideId: gone.has(it.sideId) ? (sideNow.get(it.id) ?? it.sideId) : it.sideId,
    }))
  const shown: Fight = {
    ...whole,
    ...log,
    sides: whole.sides.filter(stays),
    fighters: inSight(whole.fighters),
    opening: inSight(whole.opening),
    ...(whole.echo && { echo: undrawn(whole.echo, gone) }),
  }
  return game.forgetHidden(shown, { whole, gone, campaign })
}
