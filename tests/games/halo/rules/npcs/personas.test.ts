import { describe, expect, it } from 'vitest'
import { withHiding } from '@/core/catalogue/hiding'
import { catalogueOf } from '@/core/catalogue/pack'
import { lineKeysOf, PERSONA_LINES } from '@/core/character/persona'
import { PersonaDealer } from '@/core/character/persona-dealer'
import { seededDice } from '@/core/dice/step'
import { newCharacter } from '@/core/records/records'
import { blankEntry } from '@/games/halo/rules/blank-entries'
import { editableTemplate } from '@/games/halo/rules/npcs/generate'
import { suggestionsFor } from '@/games/halo/rules/npcs/suggestions'
import { templateFrom } from '@/games/halo/rules/npcs/templates'
import { starterPack } from '@/games/halo/rules/starter'
import { catalogue } from '@tests/support/halo'
import { generate, ready, rules, some, template } from '@tests/support/npcs'

const personas = { catalogue, takenKeys: [] }
const distinct = (list) => new Set(list).size
const secretsOf = (id, from = catalogue) =>
  suggestionsFor(template(id).sheet, from, 'en').secret.map(({ text }) => text.en)

describe('an occupation', () => {
  it('comes from the template, in the campaign’s language', () => {
    expect(some('scientist', 1)[0].persona.occupation).toBe('Scientist')
    expect(some('smuggler', 1, { language: 'fr', naming: 'names' })[0].persona.occupation).toBe(
      'Contrebandier',
    )
    expect(some('warthog', 1, { personas })[0].persona).toBeUndefined()
  })

  it('survives a copy of the template, and is the name of a template that has none', () => {
    const copy = editableTemplate(template('colonist'), { campaignId: 'c', rules, language: 'en', taken: [] })
    const bare = { ...newCharacter('halo', 'c', copy.sheet), name: 'Docker 2' }
    const made = [{ ...copy, name: 'Renamed' }, bare].map(
      (it) => generate([{ template: templateFrom('own', it), count: 1 }])[0],
    )
    expect(made.map(({ persona }) => persona.occupation)).toEqual(['Colonist', 'Docker'])
  })
})

describe('the tables', () => {
  const people = ready.templates.filter(({ sheet }) => sheet.build.species.entry.givenNames.length > 0)

  it.each(people.map(({ id }) => id))('give 30 of %s no line twice', (id) => {
    const npcs = some(id, 30, { personas })
    for (const line of PERSONA_LINES) expect(distinct(npcs.map(({ persona }) => persona[line]))).toBe(30)
  })

  it('have as many lines in each language, and none twice', () => {
    const tables = starterPack().entries.filter(({ kind }) => kind === 'personaTable')
    for (const { lines } of tables) expect(lines.fr.split('\n')).toHaveLength(lines.en.split('\n').length)
    const all = tables.flatMap(({ lines }) => `${lines.fr}\n${lines.en}`.split('\n'))
    expect(distinct(all)).toBe(all.length)
  })

  it('fit the species and the faction', () => {
    expect(secretsOf('unggoy')).toContain('Collects human music')
    expect(secretsOf('marine')).not.toContain('Collects human music')
    expect(secretsOf('flood-human')).not.toContain('Is blackmailing a superior')
  })

  it('pass over what the campaign has, even in the other language', () => {
    const first = some('colonist', 15, { personas, language: 'fr' })
    const takenKeys = first.map(({ persona }) => lineKeysOf(persona))
    const second = some('colonist', 15, { personas: { catalogue, takenKeys } })
    const inEnglish = some('colonist', 15, { personas })
    expect(distinct([...inEnglish, ...second].map(({ persona }) => persona.secret))).toBe(30)
  })

  it('are extended, replaced and hidden by a pack', () => {
    const table = (id) => ({
      ...blankEntry('personaTable', id, 'Mine'),
      gives: 'secret',
      lines: 'One\n\nTwo',
    })
    const stacked = (id) =>
      catalogueOf([
        ['starter', starterPack()],
        ['mine', { ...starterPack(), entries: [table(id)] }],
      ])
    expect(secretsOf('marine', stacked('more'))).toEqual([...secretsOf('marine'), 'One', 'Two'])
    expect(secretsOf('marine', stacked('secrets-anyone'))).not.toContain('Is blackmailing a superior')
    expect(
      secretsOf('marine', withHiding(stacked('more'), { kinds: ['personaTable'], entries: {} })),
    ).toEqual(['One', 'Two'])
  })

  it('never reroll into the same line', () => {
    const offered = ['a', 'b'].map((text) => ({ text, weight: 1 }))
    for (let seed = 0; seed < 20; seed++)
      expect(new PersonaDealer([], 'en').deal(offered, seededDice(seed), 'a')).toBe('b')
  })
})

it('repeats no first name or surname while another is free', () => {
  const taken = ['Zoltán Abara', 'Sgt zoltan HAUGEN']
  const names = some('colonist', 38, { naming: 'names', taken }).map(({ name }) => name.split(' '))
  expect([0, 1].map((part) => distinct(names.map((it) => it[part])))).toEqual([38, 38])
  expect(names.flat().filter((it) => ['Zoltán', 'Abara', 'Haugen'].includes(it))).toEqual([])
})
