import type { Translator } from '@/locales/translator'
import { counts } from '@/core/explain/explained'
import type { Fight, FightEntry } from '@/core/fight/fight'
import { titleGivesAway } from '@/core/secrets/fight-projection'
import type { Report, Roll } from '@/core/dice/log'
import type { Cleared, ClearedRoll } from '@/core/secrets/players-view'
import type { Line, Passage, Post } from './post'

/** How much of a roll is told: all of it, all but its terms and the number to reach, or only the die. */
type Detail = 'all' | 'total' | 'face'

function rollLine(roll: Roll, detail: Detail, { t, say, signed }: Translator): Line {
  const { sides, face, total, target, success } = roll
  const die = `${t(roll.typed ? 'log.typedDie' : 'log.die', { sides })} (${face})`
  const terms = roll.terms.filter(counts).map(({ amount, label }) => `${signed(amount)} (${say(label)})`)
  const sum = { all: [die, ...terms, '=', say(total)], total: [die, '→', say(total)], face: [die] }[detail]
  const verdict =
    detail === 'all' && target !== null
      ? t(`log.verdict.${success}`, { target })
      : success !== null && t(success ? 'fight.players.success' : 'fight.players.failure')
  return { text: [sum.join(' '), verdict].filter(Boolean).join(' · ') }
}

function reportPassage(name: string, report: Report, detail: Detail, words: Translator): Passage {
  const { title, roll, events, secret } = report
  const heading = [name, words.say(title), secret && words.t('log.secret')].filter(Boolean).join(' · ')
  return {
    lines: [{ lead: heading }, ...(roll ? [rollLine(roll, detail, words)] : [])],
    bullets: events.map(({ message }) => words.say(message)),
  }
}

/** One entry of the dice log, with the terms that counted. */
export function rollPost(entry: ClearedRoll, words: Translator): Post {
  return [reportPassage(entry.characterName.trim(), entry, 'all', words)]
}

export interface FightPostOptions {
  /** Null for every round. */
  round: number | null
  /** The modifiers, defences and wounds of those who are no player's character. */
  numbers: boolean
  /** It is the GM's copy, headed by the fight's name. */
  secrets: boolean
}

/** A fight's log, oldest first. Unless asked, it tells nothing of the enemy that the players' screen hides. */
export function fightPost(
  fight: Cleared<Fight>,
  { round, numbers, secrets }: FightPostOptions,
  words: Translator,
): Post {
  const fighters = new Map([...fight.opening, ...fight.fighters].map((it) => [it.id, it]))

  function passagesOf(entry: FightEntry): Passage[] {
    const concerned = entry.fighterIds.map((id) => fighters.get(id))
    const [actor] = concerned
    const name = actor ? actor.name.trim() || words.t('character.unnamed') : ''
    if (numbers || concerned.every((it) => it?.hero)) return [reportPassage(name, entry, 'all', words)]
    const title = titleGivesAway(fight, entry) ? '' : entry.title
    if (title === '' && !entry.roll) return []
    return [reportPassage(name, { ...entry, title, events: [] }, actor?.hero ? 'total' : 'face', words)]
  }

  const entries = fight.log.toReversed().filter((it) => round === null || it.round === round)
  const body = [...new Set(entries.map((it) => it.round))].flatMap((number): Post => {
    const passages = entries.filter((it) => it.round === number).flatMap(passagesOf)
    const heading =
      number > 0 && passages.length > 0 ? [{ title: words.t('fight.round', { round: number }) }] : []
    return [...heading, ...passages]
  })
  return secrets && body.length > 0 ? [{ title: words.say(fight.name) }, ...body] : body
}
