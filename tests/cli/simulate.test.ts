import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { sampleFile } from '../../scripts/samples'
import { shellWith } from '../support/cli'

const sample = readFileSync('resources/examples/ambush.matricule')
const simulate = (file, ...args) => shellWith({ 'a.matricule': file }).run('simulate', 'a.matricule', ...args)

function edited(change) {
  const file = JSON.parse(sample.toString())
  return JSON.stringify({ ...file, records: change(file.records) })
}

describe('simulate', () => {
  it('has a sample that is up to date: `npm run example` remakes it', async () => {
    expect(JSON.parse(sample.toString())).toEqual(JSON.parse(new TextDecoder().decode(await sampleFile('ambush'))))
  })

  it('gives the same figures for the same seed', async () => {
    const play = async (seed) =>
      JSON.parse((await simulate(sample, '--runs', '50', '--seed', seed, '--json')).out)
    const first = await play('7')
    expect(first).toMatchObject({ name: 'Ambush at the ford', runs: 50, seed: 7 })
    expect(first.fighters).toHaveLength(12)
    expect(first.winRate + first.lossRate + first.undecidedRate).toBeCloseTo(1)
    expect(await play('7')).toEqual(first)
    expect((await play('8')).fighters).not.toEqual(first.fighters)
  })

  it('states its thresholds and what it ignores, in either language', async () => {
    const { out } = await simulate(sample, '--runs', '5')
    expect(out).toMatch(/4 player characters against 8 enemies[^]+Heroic: at least 45%[^]+Ignored: Terrain/)
    expect((await simulate(sample, '--runs', '5', '--lang', 'fr')).out).toContain('Embuscade au gué')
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
