import { describe, expect, it } from 'vitest'
import { charactersPost } from '@/formats/post/character'
import { fightPost, rollPost } from '@/formats/post/log'
import { writePost } from '@/formats/post/write'
import { translatorFor } from '@/locales/translator'
import { ignore, term } from '@/core/explain/explained'
import { event } from '@/core/dice/log'
import { msg } from '@/core/i18n/message'
import { fightFor, gmCopy } from '@/core/secrets/players-view'
import { fightOf } from '@tests/support/fight'
import { sheetOf } from '@tests/support/halo'
import { campaignRecord, characterRecord } from '@tests/support/records'

const [en, fr] = [translatorFor('en'), translatorFor('fr')]
const roll = {
  ...{ sides: 20, face: 12, total: 15, target: 14, success: true, typed: false },
  terms: [
    term('Dexterity', 4, 'house'),
    ignore(term('Scope', 2, 'house'), 'Too near'),
    term('Dark', -1, 'user'),
  ],
}

describe('a character', () => {
  const texts = { story: 'From Harvest', notes: 'Owes Noor', gmNotes: 'A traitor' }
  const james = gmCopy([campaignRecord(), characterRecord('james', texts)])

  it('is its stat block, in the language asked for', () => {
    const post = writePost(charactersPost(james, [], en), 'bbcode')
    expect(post).toMatch(/^\[b\]\[u\]James Okafor\[\/u\]\[\/b\]\n/)
    expect(post).toMatch(/\[b\]Defence:\[\/b\] .*AC\s10 /)
    expect(writePost(charactersPost(james, [], fr), 'markdown')).toMatch(/\*\*Défense\u00a0:\*\* .*CA\s10 /)
  })

  it('has only the free text asked for', () => {
    const having = (parts) => {
      const post = writePost(charactersPost(james, parts, en), 'text')
      return Object.keys(texts).filter((part) => post.includes(texts[part]))
    }
    for (const parts of [[], ['story'], ['notes', 'gmNotes']]) expect(having(parts)).toEqual(parts)
  })
})

describe('a roll', () => {
  const textOf = (changes) =>
    writePost(rollPost({ characterName: 'James', title: 'Aim', roll, events: [], ...changes }, en), 'text')

  it('adds up, without the terms that did not count', () => {
    expect(textOf({ events: [event('Spotted', 'house')] })).toBe(
      'James · Aim\nD20 (12) +4 (Dexterity) −1 (Dark) = 15 · Success against 14\n- Spotted',
    )
  })

  it('owns up to a die that was typed in, and gives no verdict without a target', () => {
    expect(
      textOf({ roll: { ...roll, terms: [], total: 12, typed: true, target: null, success: null } }),
    ).toBe('James · Aim\nD20 rolled at the table (12) = 12')
  })
})

describe('a fight’s log', () => {
  const entry = (round, fighterIds, title, more = {}) => ({
    ...{ step: 0, round, fighterIds, title, roll: null, events: [], secret: false },
    ...more,
  })
  const hurt = { roll, events: [event('873 HP left', 'house')] }
  const aiding = msg('halo.tracker.aids', { name: 'lurker' })
  const log = [
    entry(1, ['james'], 'Climb', { roll, events: [event('Up', 'house'), event(aiding, 'house')] }),
    entry(1, ['james', 'zuka'], 'Rifle', hurt),
    entry(1, ['james'], 'Notice', { roll, secret: true }),
    entry(2, ['zuka', 'james'], 'Needler', hurt),
    entry(2, ['zuka'], msg('halo.attack.lost', { lost: 873 })),
    entry(3, ['lurker'], 'Creeps'),
    entry(3, ['zuka'], aiding),
  ].toReversed()
  const fight = fightOf(
    {
      marines: { james: sheetOf() },
      covenant: { zuka: sheetOf(), lurker: { sheet: sheetOf(), hidden: true } },
    },
    { name: 'Ambush', log },
  )
  const textOf = (options) =>
    writePost(
      fightPost(
        fightFor(options.secrets, fight, campaignRecord().data),
        { round: null, numbers: false, secrets: false, ...options },
        en,
      ),
      'text',
    )

  it('runs from the first round, and keeps the GM’s side of the screen', () => {
    expect(textOf({}).split('\n\n')).toEqual([
      'Round 1\n=======',
      'james · Climb\nD20 (12) +4 (Dexterity) −1 (Dark) = 15 · Success against 14\n- Up',
      'james · Rifle\nD20 (12) → 15 · Success',
      'Round 2\n=======',
      'zuka · Needler\nD20 (12) · Success',
    ])
  })

  it('gives the numbers without the secrets, and the secrets without the numbers', () => {
    expect(textOf({ numbers: true })).toMatch(/Needler\n.*against 14\n- 873 HP left\n\nzuka · −873 HP$/)
    expect(textOf({ numbers: true })).not.toMatch(/lurker|Notice|Ambush/)
    expect(textOf({ secrets: true })).toMatch(/^Ambush.*Notice · Secret.*lurker · Creeps/s)
    expect(textOf({ secrets: true })).not.toContain('873')
  })

  it('can be one round, and is empty if all of that round is secret', () => {
    expect(textOf({ round: 2 })).toBe('Round 2\n=======\n\nzuka · Needler\nD20 (12) · Success')
    expect(textOf({ round: 3 })).toBe('')
  })
})
