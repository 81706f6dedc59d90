import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { SAMPLE_NAMES, sampleFile } from '../../scripts/samples'
import { shellWith } from '../support/cli'

const example = (name) => readFileSync(`resources/examples/${name}.matricule`)
const sample = example('ambush')
const simulate = (file, ...args) => shellWith({ 'a.matricule': file }).run('simulate', 'a.matricule', ...args)

function edited(change) {
  const file = JSON.parse(sample.toString())
  return JSON.stringify({ ...file, records: change(file.records) })
}

describe('simulate', () => {
  it.each(SAMPLE_NAMES)('has a sample %s that is up to date: `npm run example` remakes it', async (name) => {
    const made = new TextDecoder().decode(await sampleFile(name))
    expect(JSON.parse(example(name).toString())).toEqual(JSON.parse(made))
  })

  it('gives the same figures for the same seed', async () => {
    const play = async (seed) =>
      JSON.parse((await simulate(sample, '--runs', '5', '--seed', seed, '--json')).out)
    const first = await play('7')
    expect(first).toMatchObject({ name: 'Ambush at the ford', runs: 5, seed: 7, ground: 'map' })
    expect(first.fighters).toHaveLength(12)
    expect(first.winRate + first.lossRate + first.undecidedRate).toBeCloseTo(1)
    expect(await play('7')).toEqual(first)
    expect((await play('8')).fighters).not.toEqual(first.fighters)
  })

  it('states its thresholds and what it ignores, in either language', async () => {
    const { out } = await simulate(sample, '--runs', '5', '--ground', 'none')
    expect(out).toMatch(/4 player characters against 8 enemies[^]+Ignored: Terrain[^]+Heroic: at least 45%/)
    expect((await simulate(sample, '--runs', '5', '--lang', 'fr')).out).toContain('Embuscade au gué')
  })

  it.each(['cry-havoc', 'skirmish'])(
    'says how even the %s sample is, and where its figures fall',
    async (name) => {
      const json = JSON.parse((await simulate(example(name), '--runs', '2', '--json')).out)
      expect(json).toMatchObject({ ground: 'map', runs: 2, evenness: { isSure: false } })
      expect(json.evenness.share).toBe(json.winRate / (json.winRate + json.lossRate))
      expect(json.falls.length).toBeGreaterThan(0)
      expect(json.fighters[0]).not.toHaveProperty('meanHpLoss')
    },
  )

  it('plays each side as it is told, by its name in either language', async () => {
    const args = ['--runs', '1', '--ground', 'table', '--play', 'hold', '--play', 'covenant=Agressif']
    expect((await simulate(sample, ...args)).out).toMatch(
      /no scenery[^]+Marines: Hold:[^]+Covenant: ECHO: Aggressive:/,
    )
  })

  it('reads a character’s own sheet rather than the fight’s copy', async () => {
    const file = edited((records) => {
      records.find(({ type }) => type === 'character').data.sheet.state.hitPointsLost = 999
      return records
    })
    expect((await simulate(file, '--runs', '5')).out).toContain('3 player characters')
  })

  it.each(
    [
      [sample, ['--runs', '0'], /^--runs: /],
      [sample, ['--seed', 'x'], /^--seed: /],
      [example('skirmish'), ['--ground', 'none'], /--ground: “none”.*map, table/],
      [sample, ['--play', 'Flood=hold'], /--play: “Flood”.*Marines, Covenant/],
      [sample, ['--play', 'sly'], /--play: “sly”.*steady, assault, hold, balanced/],
      [sample, ['--play', 'hold', '--ground', 'none'], /--play needs a ground/],
      [sample, ['--fight', 'Siege'], /a\.matricule.*“Siege”.*Ambush at the ford/],
      [
        edited((records) => records.filter(({ type }) => type !== 'fight')),
        [],
        /a\.matricule.*holds no fight/,
      ],
    ].map(([file, args, error]) => [args, error, file]),
  )('refuses %j with %s', async (args, error, file) => {
    expect(await simulate(file, ...args)).toEqual({ code: 1, out: '', error: expect.stringMatching(error) })
  })
})
