import { diceFor } from '@/core/fight/fight'
import { msg, Refusal } from '@/core/i18n/message'
import { numbered } from '@/core/i18n/numbering'
import { die, type Dice, type Step } from '@/core/dice/step'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import type { NewId } from '@/core/data/zod'
import { MAX_SOLO_FIGURES, type Solo } from '@/core/echo/solo'
import { remembering, restarted, without } from '@/core/echo/state'
import type { Table } from './table'

export function soloTable({ seed, figures }: Solo): Table {
  return {
    seed,
    round: null,
    turn: '',
    figures: figures
      .filter(({ down }) => !down)
      .map(({ id, name }) => ({
        id,
        name,
        sideId: 'echo',
        hero: false,
        able: true,
        known: {},
        abilities: {},
        facesHero: true,
      })),
  }
}

const HERO_MARK = /^\s*[*★]|[*★]\s*$/g
const COPIES = /^(.+?)(?:\s+|(?<=[*★]))[x×]\s*(\d+)$/i
const unstarred = (text: string): string => text.replace(HERO_MARK, '').trim()

/** One figure a line. A star, before or after its name or its count, marks a hero, and "Orc x3" gives three, numbered. */
export function enlisted(solo: Solo, list: string, newId: NewId): Solo {
  let { figures, echo } = solo
  for (const [index, written] of list.split(/\r\n?|\n/).entries()) {
    const bare = unstarred(written)
    if (bare === '') continue
    const [, stem = bare, copies] = COPIES.exec(bare) ?? []
    const name = unstarred(stem) || stem
    const [line, count] = [index + 1, Number(copies ?? 1)]
    if (name.length > MAX_NAME_LENGTH)
      throw new Refusal(msg('echo.solo.longName', { line, max: MAX_NAME_LENGTH }))
    if (count === 0) throw new Refusal(msg('echo.solo.noCopies', { line }))
    if (figures.length + count > MAX_SOLO_FIGURES)
      throw new Refusal(msg('echo.solo.tooMany', { line, max: MAX_SOLO_FIGURES }))
    const taken = figures.map((it) => it.name)
    const names = count === 1 && !taken.includes(name) ? [name] : numbered(Array(count).fill(name), taken)
    for (const each of names) {
      const id = newId()
      figures = [...figures, { id, name: each, down: false }]
      if (bare !== written.trim() || name !== stem) echo = remembering(echo, id, { hero: true })
    }
  }
  return { ...solo, figures, echo }
}

export function dismissed(solo: Solo, ids: readonly string[]): Solo {
  const figures = solo.figures.filter(({ id }) => !ids.includes(id))
  return { ...solo, figures, echo: without(solo.echo, new Set(ids)) }
}

export function setDown(solo: Solo, id: string, down: boolean): Solo {
  return { ...solo, figures: solo.figures.map((it) => (it.id === id ? { ...it, down } : it)) }
}

/** Everyone is back on their feet. */
export function newGame({ figures, echo }: Solo, seed: number): Solo {
  return { seed, figures: figures.map((it) => ({ ...it, down: false })), echo: restarted(echo) }
}

/** For a game with no test of command, ECHO 2.5 leaves it to chance: ours is 4 or more on a D6. */
export function* evenChance(): Step<boolean> {
  return (yield* die(6, msg('echo.command.evenChance'))) >= 4
}

/** Undoing a test and making it again gives the same die. */
export const soloDice = ({ seed, echo }: Solo): Dice => diceFor({ seed, steps: echo.pile.turned })
